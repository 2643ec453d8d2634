import type { NodeDescription, NodeRecord } from "@ptc/core";
import { locate, namespaceOf } from "../graph/definitions.ts";
import { forks, repeats } from "../graph/kinds.tsx";
import type { RunView } from "./run-page.tsx";

const PRODUCERS: Record<string, string> = {
  rule: "Answered by a rule, not a model",
  fallback: "Answered by its fallback, not a model",
  policy: "Answered by a policy, without running",
  override: "Answered by an override, without running",
  operator: "An operator said that it took effect",
  reconcile: "The tool's own check found that it took effect",
  "late result": "Its result came after the timeout",
};
const VERDICTS: Record<string, string> = {
  allow: "allowed it",
  deny: "denied it",
  ask: "asked for a person",
  rewrite: "rewrote its input",
  skip: "skipped it",
};

/** Why a node ran or did not, and who gave its answer, in plain sentences. */
export function explain(path: string, { nodes, workflow }: RunView): string[] {
  const node = nodes.at(path);
  const specAt = (at: string) => workflow && locate(workflow, at, (each) => nodes.at(each)?.task).spec;
  const spec = specAt(path);
  const prefix = path.slice(0, path.lastIndexOf("/") + 1);
  const id = path.slice(prefix.length);
  const hasStarted = node !== undefined && node.status !== "pending" && node.status !== "skipped";

  // The innermost branch that has decided, of those whose arms hold this node.
  const around = nodes
    .under(prefix)
    .flatMap((sibling) => nodes.at(prefix + sibling) ?? [])
    .filter(({ kind, arm }) => forks(kind) && arm !== undefined)
    .map((fork) => ({ fork, arm: specAt(fork.path)?.arms?.find((arm) => namespaceOf(arm).has(id))?.name }))
    .findLast(({ arm }) => arm !== undefined);

  const sentences: (string | false | undefined)[] = [];
  const [, repeater = "", index] = /^(.*)\/(\d+)\/$/.exec(prefix) ?? [];
  const unit = nodes.at(repeater)?.kind;
  if (repeats(unit))
    sentences.push(`It belongs to ${unit === "loop" ? "round" : "item"} ${Number(index) + 1} of ${repeater}`);
  if (around && !(around.fork.kind === "try" && around.arm === "body")) {
    const { fork, arm } = around;
    const choice = `${fork.path.slice(prefix.length)} took “${fork.arm}”`;
    const skipped = `It was skipped because ${choice}, not “${arm}”`;
    sentences.push(
      `${arm === fork.arm ? `It ${hasStarted ? "ran" : "is due"} because ${choice}` : skipped}: ${fork.reason}`,
    );
  }
  if (node?.status !== "skipped")
    sentences.push(order(spec, hasStarted, nodes.run.endedAt !== undefined, Boolean(around)));
  if (node?.origin === "model") sentences.push("A model proposed this call");
  else if (hasStarted && !spec && !repeats(unit))
    sentences.push(`It was called by ${prefix.slice(0, -1) || nodes.run.workflow}`);
  for (const { policy, action, reason } of node?.verdicts ?? []) {
    sentences.push(`The policy ${policy} ${VERDICTS[action] ?? action}: ${reason}`);
  }
  if (node) sentences.push(...outcome(node));
  if (node?.status === "undone") sentences.push("It took effect, and was undone after a later failure or a cancel");
  return sentences.flatMap((sentence) => (sentence ? sentence.replace(/(?<![.!?。])$/, ".") : []));
}

function order(spec: NodeDescription | undefined, hasStarted: boolean, isOver: boolean, isInArm: boolean) {
  if (!spec) return undefined;
  const needs = new Intl.ListFormat("en").format(spec.needs.map((need) => need.slice(need.lastIndexOf("/") + 1)));
  if (!hasStarted) return isOver ? "The run ended before it could start" : needs && `It waits for ${needs}`;
  return needs ? `It came after ${needs}, which it needs` : !isInArm && "It needs no other node, so it started at once";
}

function outcome({ arm, by, model, reason, verdicts }: NodeRecord): (string | undefined)[] {
  if (arm !== undefined) return [`It took “${arm}”: ${reason}`];
  const producer = by === "model" ? `Answered by ${model ?? "a model"}` : by && PRODUCERS[by];
  return [producer, verdicts?.some((verdict) => verdict.reason === reason) ? undefined : reason];
}
