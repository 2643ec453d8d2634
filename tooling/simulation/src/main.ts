import { writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { parseArgs } from "node:util";
import { generateCase } from "./cases/case.ts";
import type { Core } from "./harness/setting.ts";
import { simulate } from "./harness/simulate.ts";
import { brokenRule, report } from "./report.ts";
import { shrink } from "./shrink.ts";
import { Tally } from "./tally.ts";

const { values: flags } = parseArgs({
  options: {
    seed: { type: "string" },
    from: { type: "string", default: "1" },
    cases: { type: "string", default: "3000" },
    core: { type: "string" },
    save: { type: "string" },
    "keep-going": { type: "boolean" },
    "no-shrink": { type: "boolean" },
  },
});

const first = wholeNumber(flags.seed ? "seed" : "from");
const count = flags.seed ? 1 : wholeNumber("cases");
const core: Core = await import(flags.core ? pathToFileURL(resolve(flags.core)).href : "@ptc/core");
const tally = new Tally();

for (let seed = first; seed < first + count; seed++) {
  const result = await simulate(core, generateCase(seed));
  tally.add(result);
  if (!brokenRule(result)) continue;
  process.exitCode = 1;
  if (flags["keep-going"]) {
    console.error(`Seed ${seed}: ${result.ledger.violations[0]}`);
    continue;
  }
  const shown = flags["no-shrink"] ? result : await shrink(core, result);
  if (flags.save) writeFileSync(flags.save, JSON.stringify(shown.plan));
  console.error(report(shown));
  console.error(`\nRun it again with --seed ${seed}; add --no-shrink to see the whole case.`);
  break;
}
console.log(JSON.stringify(tally, null, 2));

function wholeNumber(flag: "seed" | "from" | "cases"): number {
  const text = flags[flag] ?? "";
  if (/^\d{1,15}$/.test(text)) return Number(text);
  console.error(`--${flag} takes a whole number, such as 3000, not "${text}".`);
  process.exit(2);
}
