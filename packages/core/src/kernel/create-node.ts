import type { CallSpec, NodeSpec } from "../graph/spec.ts";
import type { TaskKind } from "../tasks/task.ts";
import { DecisionCall } from "./calls/decision.ts";
import { LlmCall } from "./calls/llm.ts";
import { ModelTurnCall } from "./calls/model-turn.ts";
import { OverriddenCall } from "./calls/overridden.ts";
import { ReadCall } from "./calls/read.ts";
import { RuleCall } from "./calls/rule.ts";
import { StepCall } from "./calls/step.ts";
import { WriteCall } from "./calls/write.ts";
import type { Node, Place } from "./node.ts";
import { ApprovalNode } from "./nodes/approval.ts";
import { BranchNode, TryNode } from "./nodes/branch.ts";
import { ChunkMapNode } from "./nodes/chunk-map.ts";
import { LoopNode } from "./nodes/loop.ts";
import { MapNode } from "./nodes/map.ts";
import { RoutineNode } from "./nodes/routine.ts";
import { SpawnNode } from "./nodes/spawn.ts";
import { WorkflowNode } from "./nodes/task.ts";
import { ReceiveNode, SleepNode } from "./nodes/waiting.ts";

const CALLS: Record<TaskKind, new (spec: never, place: Place) => Node> = {
  read: ReadCall,
  write: WriteCall,
  llm: LlmCall,
  decision: DecisionCall,
  modelTurn: ModelTurnCall,
  workflow: WorkflowNode,
  routine: RoutineNode,
  rule: RuleCall,
};

export function createNode(spec: NodeSpec, place: Place): Node {
  switch (spec.type) {
    case "call":
      return createCall(spec, place);
    case "step":
      return new StepCall(spec, place);
    case "match":
    case "if":
      return new BranchNode(spec, place);
    case "try":
      return new TryNode(spec, place);
    case "map":
      return spec.chunks ? new ChunkMapNode(spec, place) : new MapNode(spec, place);
    case "loop":
      return new LoopNode(spec, place);
    case "approval":
      return new ApprovalNode(spec, place);
    case "receive":
      return new ReceiveNode(spec, place);
    case "sleep":
      return new SleepNode(spec, place);
    case "spawn":
      return new SpawnNode(spec, place);
  }
}

function createCall(spec: CallSpec, place: Place): Node {
  const { kind, name } = spec.task;
  // A tool takes its override itself, inside its gate, timeouts and retries.
  const isReplaced = kind !== "read" && kind !== "write" && place.parent && place.exec.host.overrides.has(name);
  return isReplaced ? new OverriddenCall(spec, place) : new CALLS[kind](spec as never, place);
}
