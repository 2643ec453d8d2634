import type { Group, Report, WriteGroup } from "./report.ts";
import { count, describeNotice, describeTokens, describeWrites, headline, listIds } from "./wording.ts";

const STYLE = `
:root { color-scheme: light dark; font: 16px/1.5 system-ui, sans-serif }
body { max-width: 60rem; margin: 2rem auto; padding: 0 1rem; overflow-wrap: anywhere }
h1 { font-size: 1.5rem } h2 { font-size: 1.15rem; margin-top: 2rem } h3 { font-size: 1rem; margin: 0 0 .5rem }
section { border: 1px solid #8885; border-left: 4px solid #d9534f; border-radius: 4px; margin: 1rem 0; padding: .75rem 1rem }
section.unknown { border-left-color: #888 }
code { background: #8882; border-radius: 3px; padding: 0 .25em }
dl { display: grid; grid-template-columns: auto 1fr; gap: .25rem 1rem; margin: 0 } dd { margin: 0 }
dt, small { opacity: .75 } summary { cursor: pointer; margin-top: .5rem }`;

/** One page, without scripts, that loads nothing. */
export function reportToHtml(report: Report): string {
  const { groups, writes, tokens, notices } = report;
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>PTC replay</title>
<style>${STYLE}</style>
<h1>${text(headline(report))}</h1>
${groups.length > 0 ? `<h2>Where runs first diverge</h2>\n${groups.map(groupSection).join("\n")}` : ""}
<h2>Writes</h2>
${writes.map(writeSection).join("\n") || "<p>No write would appear, vanish or change.</p>"}
<h2>Models and notices</h2>
${[describeTokens(tokens), ...notices.map(describeNotice)].map((line) => `<p>${prose(line)}</p>`).join("\n")}
</html>
`;
}

function groupSection({ workflow, summary, reason, runIds, runs }: Group): string {
  const reasons = terms([
    ["Was", reason?.was],
    ["Now", reason?.now],
  ]);
  const ids = `<details><summary>${count(runs, "run")}</summary>${text(listIds(runIds, runs, Infinity))}</details>`;
  return `<section><small>${text(workflow)}</small><h3>${prose(summary)}</h3>${reasons}${ids}</section>`;
}

function writeSection(write: WriteGroup): string {
  const examples = terms(write.examples.map(({ runId, detail }) => [runId, detail]));
  return `<section class="${text(write.change)}"><small>${text(write.workflow)}</small><h3>${prose(describeWrites(write))}</h3>${examples}</section>`;
}

function terms(pairs: [string, string | undefined][]): string {
  const rows = pairs.map(([term, meaning]) => (meaning ? `<dt>${text(term)}</dt><dd>${text(meaning)}</dd>` : ""));
  return `<dl>${rows.join("")}</dl>`;
}

function prose(sentence: string): string {
  return text(sentence).replace(/`([^`]+)`/g, "<code>$1</code>");
}

function text(raw: string): string {
  return raw.replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`);
}
