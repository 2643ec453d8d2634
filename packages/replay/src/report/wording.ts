import { format, type Report, type WriteGroup } from "./report.ts";

// The sentences that the text and the page share.

export function count(amount: number, noun: string): string {
  return `${format(amount)} ${noun}${amount === 1 ? "" : "s"}`;
}

export function headline({ runs, diverged, unfinished, liveCalls }: Report): string {
  const asides = [
    unfinished > 0 && ` ${format(unfinished)} had not ended, and went as far as history does.`,
    liveCalls > 0 && ` ${count(liveCalls, "call")} ran live.`,
  ];
  const verdict = diverged > 0 ? `${format(diverged)} diverged` : "none diverged";
  return `Replayed ${count(runs, "run")}: ${verdict}.${asides.filter(Boolean).join("")}`;
}

const FATES = {
  appears: "would appear",
  vanishes: "would vanish",
  changes: "would change",
  unknown: "past the point where the replay stopped",
};

export function describeWrites({ count: amount, kind, task, change, path }: WriteGroup): string {
  return `${count(amount, kind)} of ${task} at \`${path}\` ${FATES[change]}`;
}

export function describeTokens({ was, now, unansweredCalls }: Report["tokens"]): string {
  const difference = `${now > was ? "+" : "-"}${format(Math.abs(now - was))}`;
  const figures = now === was ? `${format(now)}, as before` : `${format(now)}, was ${format(was)} (${difference})`;
  const unknown = ` History has no answer to ${count(unansweredCalls, "model call")}, whose cost is unknown.`;
  return `Tokens: ${figures}.${unansweredCalls > 0 ? unknown : ""}`;
}

export function describeNotice({ workflow, message, runs }: Report["notices"][number]): string {
  return `In ${count(runs, "run")} of ${workflow}: ${message}.`;
}

export function listIds(runIds: string[], runs: number, most: number): string {
  const shown = runIds.slice(0, most);
  return shown.join(", ") + (runs > shown.length ? `, and ${format(runs - shown.length)} more` : "");
}
