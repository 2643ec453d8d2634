import type { AnyTask, Task } from "@ptc/core";
import type { CommonSpec } from "../shared/spec.ts";

/** A call that has ended. */
export interface AgentCall {
  tool: string;
  /** As it was asked for, or as a policy rewrote it. */
  input: unknown;
  origin: "model" | "program";
  /** The whole output, not its `toModel`. */
  output?: unknown;
  error?: { code: string; message: string };
  /** True if it is a call of this task and succeeded. */
  isResultOf<I, O>(task: Task<I, O>): this is { input: I; output: O };
}

/** What a hook knows. */
export interface AgentState<I = unknown> {
  input: I;
  /** The model's turns so far. */
  turns: number;
  /** In the order in which they ended. */
  calls: readonly AgentCall[];
  /** The output of the task's latest call that succeeded. */
  outputOf<O>(task: Task<never, O>): O | undefined;
}

/** What the program can do between the model's turns. It is carried out once the hook has returned. */
export interface AgentFlow<I = unknown, O = unknown> extends AgentState<I> {
  /**
   * Queues a call. It starts once no inserted call of a higher priority is left; the default is 0. The model reads its
   * result and, unless `hideInput` is set, its arguments.
   */
  call<In>(task: Task<In, unknown>, input: NoInfer<In>, options?: { priority?: number; hideInput?: boolean }): void;
  /** Holds the model, and what this hook asks for next, until a person approves. Otherwise the agent fails. */
  ask(request: { title: string; show?: unknown; timeoutMs?: number; onRejected?: "fail" | "continue" }): void;
  /** Ends the agent with the result of another task. */
  handOff<In>(task: Task<In, O>, input: NoInfer<In>): void;
  end(output: O): void;
}

export interface AgentSpec<I, In, O> extends CommonSpec<I, In> {
  /** Tasks that only the hooks may call. */
  programTools?: readonly AnyTask[];
  /** Model calls for one request, or for one message of a chat: 10. */
  maxTurns?: number;
  /** Turns in a row whose mistakes go back to the model: 2. */
  maxRepairs?: number;
  /** Calls that hooks may insert between two turns: 100. */
  maxInsertedCalls?: number;
  /** For a tool's name, the tools that must have succeeded before the model may call it. */
  order?: Record<string, readonly string[]>;
  /** The tools that must have succeeded before the model may answer. */
  required?: readonly string[];
  /** Reads whose result changes by itself, and which therefore run each time they are asked for. */
  volatile?: readonly string[];
  /** Reads that take longer are answered as pending. */
  pendingAfterMs?: number;
  /** Reads with a `toModel` whose chunks the model may read all the same, while they are pending. */
  showChunks?: readonly string[];
  /** The most characters of a result that the model is shown at once: 16,000. `Infinity` turns paging off. */
  pageChars?: number;
  /** How `beforeTurn`'s choice reaches the model: in a "note", the default, or as another "list" of tools. */
  narrowBy?: "note" | "list";
  /** After each answer, waits for the user's next message. */
  chat?: {
    /** "user" if left out. */
    channel?: string;
    /** The silence that ends the chat. */
    timeoutMs?: number;
    /** Is called with each answer. */
    reply?: Task<O, unknown>;
  };
  onStart?(flow: AgentFlow<I, O>): void | Promise<void>;
  /** The tools that the model may call in the next turn; all of them if it gives nothing. */
  beforeTurn?(state: AgentState<I>): Candidates | Promise<Candidates>;
  afterCall?(call: AgentCall, flow: AgentFlow<I, O>): void | Promise<void>;
}

type Candidates = readonly (AnyTask | string)[] | undefined;
