import type { NodeRecord } from "@ptc/core";
import {
  Bot,
  Box,
  Braces,
  CopyPlus,
  Layers,
  LifeBuoy,
  type LucideIcon,
  Mail,
  PenLine,
  Repeat,
  Search,
  Signpost,
  Sparkles,
  Split,
  Table2,
  Timer,
  UserCheck,
  Workflow,
} from "lucide-react";

export type Kind = NodeRecord["kind"];
type Look = [label: string, family: "tool" | "model" | "person" | "flow", icon: LucideIcon, account: string];

const LOOKS: Record<NonNullable<Kind>, Look> = {
  read: ["Read", "tool", Search, "A tool that only looks something up, and so may be repeated."],
  write: ["Write", "tool", PenLine, "A tool that changes something. It is never repeated on a guess."],
  llm: ["Model call", "model", Sparkles, "One call to a model."],
  modelTurn: ["Model turn", "model", Sparkles, "A model answers, or proposes calls."],
  decision: [
    "Decision",
    "model",
    Signpost,
    "A choice among a few candidates: rules first, then a model, then a fallback.",
  ],
  rule: ["Rule", "flow", Table2, "Rules give the answer, with no model."],
  workflow: ["Workflow", "flow", Workflow, "A graph of nodes."],
  routine: ["Routine", "model", Bot, "Code, such as an agent, whose calls are known only as it runs."],
  step: ["Step", "flow", Braces, "A computation without side effects."],
  match: ["Branch", "flow", Split, "It takes one of its arms, and skips the others."],
  if: ["Branch", "flow", Split, "It takes one of its two arms, and skips the other."],
  try: ["Try", "flow", LifeBuoy, "If its body fails, the writes in it are undone and it recovers."],
  map: ["Map", "flow", Layers, "It runs its body for each item of a list."],
  loop: ["Loop", "flow", Repeat, "It repeats its body until a condition holds, or its rounds run out."],
  approval: ["Approval", "person", UserCheck, "It waits for a person."],
  receive: ["Message", "person", Mail, "It waits for a message."],
  sleep: ["Sleep", "flow", Timer, "It waits for some time."],
  spawn: ["Spawn", "flow", CopyPlus, "It starts a run that goes on by itself."],
};

function lookOf(kind: Kind): Look {
  return (kind && LOOKS[kind]) || [kind ?? "Node", "flow", Box, ""];
}

export const kindLabel = (kind: Kind) => lookOf(kind)[0];
export const kindAccount = (kind: Kind) => lookOf(kind)[3];
export const repeats = (kind: Kind) => kind === "map" || kind === "loop";
export const forks = (kind: Kind) => kind === "match" || kind === "if" || kind === "try" || kind === "approval";
/** The paths of its nodes start with its own. */
export const nests = (kind: Kind) => repeats(kind) || kind === "workflow" || kind === "routine";

export function KindIcon({ kind }: { kind: Kind }) {
  const [, family, Icon] = lookOf(kind);
  return (
    <span className={`kind ${family}`}>
      <Icon />
    </span>
  );
}
