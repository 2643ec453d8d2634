import type { Case } from "./cases/case.ts";
import { type Block, blocksOf, isComposite, tasksOf } from "./cases/program.ts";
import type { Core } from "./harness/setting.ts";
import { type Result, simulate } from "./harness/simulate.ts";
import { brokenRule } from "./report.ts";

/** The lists of a case that may be shortened, and the settings that it can do without. */
const LISTS = ["nodes", "stages", "calls", "restarts", "faults", "uses", "after", "commitMs"];
const NEVER_EMPTY = ["calls", "commitMs"];
const OPTIONS = [
  ...["cancel", "concurrency", "priority", "patchy", "volatile", "rulings", "reconcile", "idempotent", "undoFaults"],
  ...["keep", "catches", "optional", "toolCallBudget", "tokenBudget"],
];
const AMOUNTS = ["latencyMs", "lingerMs", "downMs", "delayMs", "retries"];

type Part = Record<string, unknown>;

/** Takes parts away for as long as the same rule breaks. */
export async function shrink(core: Core, failure: Result): Promise<Result> {
  let smallest = failure;
  for (let hasShrunk = true; hasShrunk; ) {
    hasShrunk = false;
    for (let index = 0; ; index++) {
      const plan = structuredClone(smallest.plan);
      const cut = [...cutsOf(plan as unknown as Part)][index];
      if (!cut) break;
      cut();
      if (!mendReferences(plan)) continue;
      const result = await simulate(core, plan);
      if (brokenRule(result) !== brokenRule(failure)) continue;
      smallest = result;
      hasShrunk = true;
      index--;
    }
  }
  return smallest;
}

function* cutsOf(part: Part): Iterable<() => void> {
  for (const [key, value] of Object.entries(part)) {
    if (value === undefined) continue;
    if (Array.isArray(value) && LISTS.includes(key) && value.length > (NEVER_EMPTY.includes(key) ? 1 : 0)) {
      for (const index of value.keys()) yield () => value.splice(index, 1);
    }
    // A service needs its timeout.
    if (OPTIONS.includes(key) || (key === "timeoutMs" && !("faults" in part))) yield () => delete part[key];
    if (AMOUNTS.includes(key) && value !== 0) yield () => Object.assign(part, { [key]: 0 });
    if (typeof value === "object" && value !== null) yield* cutsOf(value as Part);
  }
}

/** Drops the edges from nodes that are gone. False if a branch or map has lost its operand. */
function mendReferences({ program }: Case): boolean {
  const mend = (block: Block, outer: unknown[]): boolean => {
    const visible = [...outer, block.opening, ...block.nodes.map(({ id }) => id)];
    const kept = (names: string[]) => names.filter((name) => visible.includes(name));
    block.uses = kept(block.uses);
    return block.nodes.every((node) => {
      node.uses = kept(node.uses);
      node.after = kept(node.after);
      return (!("on" in node) || visible.includes(node.on)) && blocksOf(node).every((inner) => mend(inner, visible));
    });
  };
  return tasksOf(program)
    .filter(isComposite)
    .every((task) => task.kind === "routine" || mend(task.body, []));
}
