import type { Random } from "../random.ts";
import type {
  Block,
  Call,
  Composite,
  Fault,
  GraphNode,
  ModelTask,
  RoutineCall,
  Service,
  Shape,
  Stage,
  Tool,
} from "./program.ts";
import { OUTPUT_TOKENS } from "./values.ts";

/** Few and round, so that things often happen at the same moment. */
export const DELAYS_MS = [0, 0, 1, 5, 10, 10, 50, 100, 1000];
const DEADLINES_MS = [10, 50, 100, 1000, 60_000];
const MAX_DEPTH = 3;

const COMMON_FAULTS = ["refused", "busy", "busy", "reset", "hang", "late"] as const;
const WRITE_FAULTS = [...COMMON_FAULTS, "landed-reset", "landed-reset", "landed-hang", "garbage"] as const;
const MODEL_FAULTS = [...COMMON_FAULTS, "nonsense", "nonsense"] as const;

const WAITS = ["approval", "receive", "sleep"] as const;
const LEAVES = ["read", "write", "model", "step", "receive", "sleep"] as const;
const NESTS = ["approval", "if", "match", "try", "map", "chunk-map", "loop", "workflow", "routine", "spawn"] as const;
type Feature = (typeof LEAVES | typeof NESTS)[number];

export function generateProgram(random: Random): Composite {
  return new Generator(random).composite(random.chance(0.75) ? "workflow" : "routine", 0);
}

class Generator {
  private readonly random: Random;
  private ids = 0;
  private room: number;
  /** Each program leans on a few features and rates: an even mix would seldom put one feature through its paces. */
  private readonly features: Feature[];
  private readonly rates: Record<"fault" | "policy" | "timeout" | "budget" | "undo", number>;

  constructor(random: Random) {
    this.random = random;
    this.room = random.pick([4, 8, 14, 22]);
    this.features = [
      "read",
      "write",
      "write",
      ...random.list(1, 4, () => random.pick(LEAVES)),
      ...random.list(1, 5, () => random.pick(NESTS)),
      // Failures that are caught, around nodes that are under way, are where the kernel has most to get right.
      ...random.pick<Feature[]>([[], [], ["try", "try"], ["try", "routine", "workflow"]]),
    ];
    this.rates = {
      fault: random.pick([0, 0.15, 0.3, 0.6]),
      policy: random.pick([0, 0, 0.3]),
      timeout: random.pick([0, 0, 0.3]),
      budget: random.pick([0, 0, 0, 0.6]),
      undo: random.pick([0, 0.5, 1]),
    };
  }

  composite(kind: Composite["kind"], depth: number): Composite {
    const { random, rates } = this;
    const bounded = {
      name: this.name(kind),
      timeoutMs: random.maybe(rates.timeout, DEADLINES_MS),
      toolCallBudget: random.maybe(rates.budget, [1, 2, 4, 8]),
      tokenBudget: random.maybe(rates.budget, [1.5 * OUTPUT_TOKENS, 3.5 * OUTPUT_TOKENS]),
    };
    if (kind === "routine") return { kind, ...bounded, stages: random.list(1, 4, () => this.stage(depth)) };
    return { kind, ...bounded, keep: random.maybe(0.12, [true]), body: this.block([], depth, true) };
  }

  private name(stem: string): string {
    return `${stem}${++this.ids}`;
  }

  private some(visible: string[], most: number): string[] {
    const { random } = this;
    if (visible.length === 0) return [];
    return [...new Set(random.list(0, most, () => random.pick(random.chance(0.5) ? visible.slice(-1) : visible)))];
  }

  private feature(depth: number): Feature {
    const feature = this.random.pick(this.features);
    const nests = NESTS.some((nest) => nest === feature);
    return --this.room < 0 || depth >= MAX_DEPTH ? (nests ? "write" : feature) : feature;
  }

  private block(outer: string[], depth: number, opens = false): Block {
    const opening = opens ? this.name("in") : undefined;
    const visible = opening ? [...outer, opening] : [...outer];
    const nodes: GraphNode[] = [];
    const count = depth === 0 ? this.random.int(2, 7) : this.random.int(0, 3) || this.random.int(0, 1);
    for (let made = 0; made < count && (made === 0 || this.room > 0); made++) {
      for (const node of this.nodes(visible, depth)) {
        nodes.push(node);
        visible.push(node.id);
      }
    }
    return { opening, nodes, uses: this.some(visible, 3) };
  }

  /** One node, after the one that it branches on or maps over. */
  private nodes(visible: string[], depth: number): GraphNode[] {
    const { random } = this;
    const feature = this.feature(depth);
    const wired = (stem: string) => ({
      id: this.name(stem),
      uses: this.some(visible, 3),
      after: random.chance(0.2) ? this.some(visible, 2) : [],
    });
    const unwired = () => ({ id: this.name(feature), uses: [], after: [] });
    const step = (shape: Shape): GraphNode => ({ ...wired("step"), type: "step", shape });
    const block = (opens = false) => this.block(visible, depth + 1, opens);

    switch (feature) {
      case "step":
        return [step(random.chance(this.rates.fault) ? "throws" : "number")];
      case "receive":
      case "sleep":
        return [{ ...wired(feature), uses: [], after: this.some(visible, 2), ...this.wait(feature) }];
      case "approval": {
        const arms = {
          approved: block(true),
          rejected: block(true),
          expired: random.chance(0.5) ? block() : undefined,
        };
        return [{ ...wired(feature), type: feature, timeoutMs: random.maybe(0.5, DEADLINES_MS), arms }];
      }
      case "if": {
        const on = step("boolean");
        const arms = { true: block(), false: random.chance(0.7) ? block() : undefined };
        return [on, { ...unwired(), type: feature, on: on.id, arms }];
      }
      case "match": {
        const on = step("choice");
        return [on, { ...unwired(), type: feature, on: on.id, arms: { a: block(), b: block(), default: block() } }];
      }
      case "try":
        return [{ ...unwired(), type: feature, arms: { body: block(), recover: block(true) } }];
      case "map":
      case "chunk-map": {
        const on: GraphNode =
          feature === "map"
            ? step("list")
            : { ...wired("source"), type: "call", task: { ...this.tool("read"), chunks: random.int(0, 3) } };
        const bounds = { max: random.chance(0.1) ? 2 : 3, concurrency: random.maybe(0.6, [1, 2]) };
        return [on, { ...unwired(), type: feature, on: on.id, ...bounds, body: block(true) }];
      }
      case "loop":
        return [{ ...wired(feature), after: [], type: feature, max: random.int(1, 3), body: block(true) }];
      case "spawn":
        return [
          { ...wired(feature), type: feature, task: this.composite(random.pick(["workflow", "routine"]), depth + 1) },
        ];
      default:
        return [{ ...wired("call"), ...this.call(feature, depth) }];
    }
  }

  private stage(depth: number): Stage {
    const { random } = this;
    const calls = random.list(1, this.room > 0 ? 3 : 1, () => this.routineCall(depth));
    const join = calls.length > 1 && random.chance(0.6) ? "race" : "all";
    return { join, calls, catches: random.maybe(0.4, [true]), optional: random.maybe(0.15, [true]) };
  }

  private routineCall(depth: number): RoutineCall {
    const { random } = this;
    const feature = random.chance(0.15) ? random.pick(WAITS) : this.feature(depth);
    const id = this.name("key");
    switch (feature) {
      case "step":
        return { id, type: "random" };
      case "approval":
        return { id, type: feature, timeoutMs: random.maybe(0.5, DEADLINES_MS) };
      case "receive":
      case "sleep":
        return { id, ...this.wait(feature) };
      case "read":
      case "write":
      case "model":
      case "routine":
        return { id, ...this.call(feature, depth) };
      default:
        return { id, ...this.call("workflow", depth) };
    }
  }

  private wait(type: "receive" | "sleep") {
    const { random } = this;
    if (type === "sleep") return { type, ms: random.pick([...DELAYS_MS, 86_400_000]) };
    return { type, channel: random.pick(["left", "right"]), timeoutMs: random.maybe(0.5, DEADLINES_MS) };
  }

  private call(kind: "read" | "write" | "model" | Composite["kind"], depth: number): Call {
    const { random } = this;
    const task =
      kind === "model"
        ? this.model()
        : kind === "read" || kind === "write"
          ? this.tool(kind)
          : this.composite(kind, depth + 1);
    const timeoutMs = random.maybe(this.rates.timeout / 2, DEADLINES_MS);
    return { type: "call", task, timeoutMs, priority: random.maybe(0.1, [-1, 1]) };
  }

  private service(stem: string, faults: readonly Fault[]): Service {
    const { random } = this;
    const isFaulty = random.chance(this.rates.fault);
    return {
      name: this.name(stem),
      latencyMs: random.pick(DELAYS_MS),
      timeoutMs: random.pick([2000, 10_000]),
      retries: random.int(0, 2),
      faults: isFaulty ? random.list(1, 3, () => random.pick(faults)) : [],
      patchy: random.maybe(isFaulty ? 0.3 : 0, [true]),
    };
  }

  private tool(kind: Tool["kind"]): Tool {
    const { random, rates } = this;
    const common = {
      kind,
      ...this.service(kind, kind === "read" ? COMMON_FAULTS : WRITE_FAULTS),
      concurrency: random.maybe(0.1, [1, 2]),
      rulings: random.chance(rates.policy) ? this.rulings() : undefined,
    };
    if (kind === "read") return { ...common, volatile: random.maybe(0.6, [true]) };
    return {
      ...common,
      idempotent: random.maybe(0.4, [true]),
      reconcile: random.maybe(0.4, ["answers", "answers", "answers", "throws"]),
      undoFaults: random.maybe(rates.undo, [0, 0, 0, 0, 1, 4]),
    };
  }

  private rulings(): Tool["rulings"] {
    const first = this.random.pick([null, "allow", "rewrite", "ask"]);
    // The design does not say what "ask" comes to beside "skip" or another "ask".
    const second = first === "ask" ? [] : (["ask", "skip"] as const);
    return [first, this.random.pick([null, "allow", "rewrite", "deny", "throw", ...second])];
  }

  private model(): ModelTask {
    const { random } = this;
    const kind = random.pick(["llm", "decision"]);
    const fallback = kind === "decision" || random.chance(0.3);
    return { kind, ...this.service(kind, MODEL_FAULTS), fallback, volatile: random.maybe(0.6, [true]) };
  }
}
