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
 * `signal` and `idempotencyKey` cost more than the rest of a call, so they are made on first use. They are own
 * properties all the same, so that `{ ...context }` keeps them. A proxy does both at a tenth of the cost of own getters.
 */
export function toolContext(exec: Execution, attempt: Attempt, purpose: Purpose): ToolContext {
  const { path } = purpose;
  const fields = {
    runId: exec.run.id,
    path,
    tenant: exec.run.tenant,
    deps: exec.deps.value,
    attempt: attempt.number,
    emit(value: unknown) {
      if (attempt.isOver) return;
      const chunk = encode(value, `A chunk of "${path}"`, exec.host.limits);
      exec.publish({ type: "chunk", path, attempt: attempt.number, chunk });
      purpose.onChunk?.(chunk);
    },
    signal: undefined,
    idempotencyKey: undefined,
  };
  return new Proxy<Partial<ToolContext>>(
    fields,
    new LazyFields(exec.state.started.nonce, attempt, purpose),
  ) as ToolContext;
}

class LazyFields implements ProxyHandler<Partial<ToolContext>> {
  private readonly nonce: string;
  private readonly attempt: Attempt;
  private readonly purpose: Purpose;

  constructor(nonce: string, attempt: Attempt, purpose: Purpose) {
    this.nonce = nonce;
    this.attempt = attempt;
    this.purpose = purpose;
  }

  get(fields: Partial<ToolContext>, key: keyof ToolContext): unknown {
    if (key === "signal") fields.signal ??= this.attempt.signal;
    else if (key === "idempotencyKey") fields.idempotencyKey ??= this.idempotencyKey();
    return fields[key];
  }

  /** What `Object.freeze` and copies by descriptor go through. */
  getOwnPropertyDescriptor(fields: Partial<ToolContext>, key: keyof ToolContext): PropertyDescriptor | undefined {
    this.get(fields, key);
    return Object.getOwnPropertyDescriptor(fields, key);
  }

  private idempotencyKey(): string {
    const { path, generation = 0, isUndo } = this.purpose;
    return hash(`${this.nonce}/${path}/$${isUndo ? "undo" : "call"}/${generation}`).slice(0, 32);
  }
}
