// biome-ignore-all lint/complexity/useLiteralKeys: a node's ends are protected, and only a rehearsal has a reason to reach them
import type { createNode } from "../kernel/create-node.ts";
import type { Node } from "../kernel/node.ts";
import { Composite } from "../kernel/nodes/composite.ts";
import { RoutineNode } from "../kernel/nodes/routine.ts";
import type { Stage } from "./stage.ts";

// What took time in earnest takes none here, so starts, ends and stops wait for their turns. A race, and what a failure
// cuts short, then come out as they did.

export function keepOrder(stage: Stage, create: typeof createNode): void {
  const { script } = stage;
  const composites = new Map<string, Composite>();
  stage.createNode = (spec, place) => {
    const node = create(spec, place);
    if (node instanceof Composite) composites.set(node.path, node);
    const turn = script.startOf(node.path, !place.scope);
    if (turn !== undefined) {
      const ready = node.ready.bind(node);
      node.ready = () => stage.at(turn, ready);
    }
    holdEnd(stage, node);
    return node;
  };
  for (const { turn, path, error } of script.stops) {
    stage.at(turn, () => {
      if (path === "" && error.code === "cancelled") stage.cancel();
      else (path === "" ? stage.root : composites.get(path))?.abort(error, true);
    });
  }
}

/** After these, none of a call's own code goes on. Its other ends have had their turn with the reply. */
const REFUSALS = ["policy_denied", "approval_rejected", "budget_exceeded"];

export function holdEnd(stage: Stage, node: Node): void {
  if (node instanceof RoutineNode) withholdOvertaken(stage, node);
  const isComposite = node instanceof Composite;
  const turn = isComposite || node.spec.type === "call" ? stage.script.endOf(node.path) : undefined;
  if (turn === undefined) return;
  const later = (end: () => void) => void stage.receive(node, { turn }).then(end);
  const [succeed, fail] = [node["succeed"], node["fail"]];
  if (isComposite) node["succeed"] = (...args) => later(() => succeed.apply(node, args));
  node["fail"] = (error) => {
    const isHeld = isComposite || (REFUSALS.includes(error.code) && !node.progress?.hasAttempted);
    if (isHeld) later(() => fail.call(node, error));
    else fail.call(node, error);
  };
}

/** Here a routine hears of everything before the next turn. In earnest, a cancel or a timeout can be quicker. */
function withholdOvertaken({ script }: Stage, routine: RoutineNode): void {
  const tell = routine["childEnded"];
  routine["childEnded"] = (child) => {
    if (!(child.error && script.isOvertaken(child.path))) tell.call(routine, child);
  };
}
