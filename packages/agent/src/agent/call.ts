import { identityOf } from "../shared/text.ts";
import type { Outcome, Tool } from "../shared/toolbox.ts";
import type { AgentCall } from "./types.ts";

export interface Call {
  /** Counts the agent's calls from 1. */
  id: number;
  key: string;
  tool: Tool;
  input: unknown;
  origin: "model" | "program";
  priority: number;
  /** The model is told of it without its arguments. */
  hidesInput?: boolean;
  outcome?: Outcome;
  /** It has an outcome, and `afterCall` has seen that. */
  isDone: boolean;
}

export function toAgentCall({ tool, input, origin }: Call, outcome: Outcome): AgentCall {
  return {
    tool: tool.name,
    input: outcome.ruling && "input" in outcome.ruling ? outcome.ruling.input : input,
    origin,
    ...("error" in outcome
      ? { error: { code: outcome.error.code, message: outcome.error.message } }
      : { output: outcome.output }),
    isResultOf: (task): this is never => task.name === tool.name && "output" in outcome,
  };
}

/** The reads that nothing can have outdated. */
export class FreshReads {
  private readonly reads = new Map<string, Call>();
  private writing = 0;

  find(tool: string, input: unknown): Call | undefined {
    const call = this.reads.get(identityOf(tool, input));
    return call?.outcome && "error" in call.outcome ? undefined : call;
  }

  started(call: Call): void {
    if (call.tool.mayWrite) {
      this.writing++;
      this.forget();
    } else if (call.tool.kind === "read" && this.writing === 0) {
      this.reads.set(identityOf(call.tool.name, call.input), call);
    }
  }

  ended(call: Call): void {
    if (call.tool.mayWrite) this.writing--;
  }

  forget(): void {
    this.reads.clear();
  }
}
