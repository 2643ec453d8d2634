import { expect, test } from "vitest";
import { corpus } from "../../../tooling/adapter-suite/test/support.ts";
import { nestfulCases } from "./nestful.ts";
import { calls, plannerOf, play, read } from "./support.ts";

const folder = corpus("nestful");

/** A plan with several mistakes counts under the first that fits. */
const MISTAKES = {
  tool: /which is no tool/,
  label: /Two steps have the id|which is no step/,
  field: /has no field/,
  argument: /has an invalid input/,
};

test.skipIf(!folder)(
  "each NESTFUL plan runs in two model calls, or is refused with its mistake before any call",
  async () => {
    const made = [];
    const sorted = { ran: [], tool: [], label: [], field: [], argument: [] };
    for (const { id, plan, tools } of nestfulCases(folder, (tool, input) => made.push({ tool, input }))) {
      const { run } = await play(plannerOf({ tools, maxRepairs: 0 }), [calls(["run_plan", plan])]);
      const called = made.splice(0);
      if (run.error) {
        expect([id, run.error.code, called]).toEqual([id, "invalid_plan", []]);
        sorted[Object.keys(MISTAKES).find((kind) => MISTAKES[kind].test(run.error.message))].push(id);
        continue;
      }
      const names = (list) => list.map(({ tool }) => tool).sort();
      expect([id, run.usage.modelCalls, names(called)]).toEqual([id, 2, names(plan.steps)]);
      expect(JSON.stringify(called)).not.toMatch(/\{\{|\$var/);
      sorted.ran.push(id);
    }
    expect(sorted.tool).toEqual(["glaive-8", "glaive-24", "glaive-28", "glaive-44"]);
    expect(sorted.label).toEqual(["glaive-45", "glaive-103", "glaive-104"]);
    expect([sorted.ran.length, sorted.field.length, sorted.argument.length]).toEqual([110, 13, 24]);
  },
);

test.skipIf(!folder)(
  "with tools that declare no schemas, only the mistakes that the corpus lists are refused",
  async () => {
    const refused = [];
    for (const { id, plan, tools } of nestfulCases(folder)) {
      const untyped = tools.map(({ name }) => read(name));
      const { run } = await play(plannerOf({ tools: untyped, maxRepairs: 0 }), [calls(["run_plan", plan])]);
      if (run.error?.code === "invalid_plan") refused.push(id);
    }
    expect(refused).toEqual([8, 24, 28, 44, 45, 103, 104].map((number) => `glaive-${number}`));
  },
);
