import type { Report } from "./report.ts";
import { describeNotice, describeTokens, describeWrites, headline, listIds } from "./wording.ts";

/** Each group names `maxIds` of its runs: 10. */
export function reportToText(report: Report, { maxIds = 10 }: { maxIds?: number } = {}): string {
  const groups = report.groups.map(({ workflow, summary, reason, runIds, runs }) => [
    `${workflow}: ${summary}`,
    reason?.was && `  was:  ${reason.was}`,
    reason?.now && `  now:  ${reason.now}`,
    `  runs: ${listIds(runIds, runs, maxIds)}`,
  ]);
  const writes = report.writes.flatMap((write) => [
    `${write.workflow}: ${describeWrites(write)}`,
    ...write.examples.map(({ runId, detail }) => `  ${runId}: ${detail}`),
  ]);
  const noWrites = report.diverged > 0 && "No write would appear, vanish or change.";
  const paragraphs = [
    [headline(report)],
    ...groups,
    writes.length > 0 ? writes : [noWrites],
    [describeTokens(report.tokens), ...report.notices.map(describeNotice)],
  ];
  return paragraphs
    .map((lines) => lines.flatMap((line) => (line ? escapeControls(line) : [])).join("\n"))
    .filter(Boolean)
    .join("\n\n");
}

/** Recorded text must not steer a terminal. */
function escapeControls(line: string): string {
  return line.replace(/[\p{Cc}\p{Bidi_Control}]/gu, (mark) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, "0")}`);
}
