import { setTimeout as sleep } from "node:timers/promises";
import { type Config, type Policy, ToolError, tool, workflow } from "@ptc/core";
import { z } from "zod";
import { nodeIds } from "../engine.ts";
import { STEPS } from "../postgres/tally.ts";

export const TOOL_MS = 50;
const NAP_MS = 1000;
/** Above the size from which a value is a blob. */
const DOCUMENT_LENGTH = 8192;

/** What this process has done. */
export const counts = { writes: 0, succeeded: 0 };

const Value = z.object({ n: z.number() });

const step = tool({
  name: "step",
  kind: "write",
  input: Value,
  async run({ n }) {
    await sleep(TOOL_MS);
    counts.writes++;
    return { n: n + 1 };
  },
});

const fetchDocument = tool({
  name: "fetch",
  kind: "read",
  input: Value,
  run({ n }, { attempt }) {
    if (attempt === 1) throw new ToolError("Busy", { retry: true });
    return String(n).padEnd(DOCUMENT_LENGTH);
  },
});

export const chain = workflow({ name: "chain", input: Value }, (g, input) =>
  nodeIds(STEPS).reduce((previous, id) => g.call(id, step, previous), input),
);

/** The same writes, after all else that could leak: a retry, a large value, an approval and a timer. */
export const errand = workflow({ name: "errand", input: Value }, (g, input) =>
  g.approval(
    "review",
    { title: "Go on?", show: g.call("fetch", fetchDocument, input) },
    {
      approved: () => g.call("chain", chain, input, { after: [g.sleep("nap", NAP_MS)] }),
      rejected: () => input,
    },
  ),
);

const allow: Policy = () => ({ action: "allow", reason: "Steps are allowed" });

export const config: Config = { workflows: [chain, errand], policies: [allow] };
