import * as core from "@ptc/core";
import { fromExactJson } from "@ptc/core/internal";
import { expect, test } from "vitest";
import { generateCase } from "../../../tooling/simulation/src/cases/case.ts";
import { Compiler } from "../../../tooling/simulation/src/harness/compile.ts";
import { Services } from "../../../tooling/simulation/src/harness/services.ts";
import { simulate } from "../../../tooling/simulation/src/harness/simulate.ts";
import { replay, reportToText } from "../src/index.ts";

const [FIRST, COUNT] = [Number(process.env.REPLAY_SEED ?? 1), Number(process.env.REPLAY_SEEDS ?? 150)];
/** A cancel and a timeout that overtake a failure on its way to a routine, and a retry after a `try` has recovered. */
const RARE = [1959, 7418, 6772];

/** Policies and routines' steps are code, so they run. Any other call of a service is noted. */
function servicesFor(reached) {
  const setting = { ledger: { consultations: [], journal: () => [] }, timeline: { sleep: async () => {} } };
  const own = {
    reach: (call) => call(),
    random: Math.random,
    rule: (...args) => Services.prototype.rule.apply({ setting }, args),
  };
  return new Proxy(own, { get: (_, name) => own[name] ?? (() => reached.push(name)) });
}

test("generated programs, with their faults, crashes, cancels and retries, replay as they ran", async () => {
  const [reached, reports] = [[], []];
  for (const seed of [...RARE, ...Array.from({ length: COUNT }, (_, index) => FIRST + index)]) {
    const plan = generateCase(seed);
    const { ledger } = await simulate(core, plan);
    const history = [...ledger.journals].map(([id, events]) => ({
      id,
      workflow: events[0].workflow,
      events: events.map((event) => fromExactJson(JSON.parse(JSON.stringify(event)))),
    }));
    const report = await replay(new Compiler(core, servicesFor(reached), plan.program).config, history);
    expect(report.runs).toBeGreaterThan(0);
    if (report.diverged > 0) reports.push(`Seed ${seed}: ${reportToText(report).split("\n")[2]}`);
  }
  expect({ reached, reports }).toEqual({ reached: [], reports: [] });
});
