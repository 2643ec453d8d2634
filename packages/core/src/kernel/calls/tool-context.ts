import type { Deps } from "../../index.ts";
import { hash } from "../../support/hash.ts";
import type { ToolContext } from "../../tasks/tool.ts";
import { encode } from "../../values/encode.ts";
import type { Json } from "../../values/json.ts";
import type { Execution } from "../execution.ts";
import type { Attempt } from "./attempt.ts";

interface Purpose {
  path: string;
  generation: number | undefined;
  isUndo?: boolean;
  onChunk?(chunk: Json): void;
}

/**
 * `signal` and `idempotencyKey` cost more than the rest of a call, so they are made on first use.
 * They are own properties all the same, so that `{ ...context }` keeps them.
 */
export class CallContext implements ToolContext {
  runId: string;
  path: string;
  tenant: string | undefined;
  deps: Deps;
  attempt: number;
  emit: (chunk: unknown) => void;
  declare signal: AbortSignal;
  declare idempotencyKey: string;
  readonly #attempt: Attempt;
  readonly #purpose: Purpose;
  readonly #nonce: string;

  static readonly #signal: PropertyDescriptor = {
    enumerable: true,
    get(this: CallContext) {
      return this.#attempt.signal;
    },
  };

  static readonly #idempotencyKey: PropertyDescriptor = {
    enumerable: true,
    get(this: CallContext) {
      const { path, generation = 0, isUndo } = this.#purpose;
      return hash(`${this.#nonce}/${path}/$${isUndo ? "undo" : "call"}/${generation}`).slice(0, 32);
    },
  };

  constructor(exec: Execution, attempt: Attempt, purpose: Purpose) {
    const { path } = purpose;
    this.#attempt = attempt;
    this.#purpose = purpose;
    this.#nonce = exec.state.started.nonce;
    this.runId = exec.run.id;
    this.path = path;
    this.tenant = exec.run.tenant;
    this.deps = exec.deps.value;
    this.attempt = attempt.number;
    this.emit = (value) => {
      if (attempt.isOver) return;
      const chunk = encode(value, `A chunk of "${path}"`, exec.host.limits);
      exec.publish({ type: "chunk", path, attempt: attempt.number, chunk });
      purpose.onChunk?.(chunk);
    };
    Object.defineProperty(this, "signal", CallContext.#signal);
    Object.defineProperty(this, "idempotencyKey", CallContext.#idempotencyKey);
  }
}
