import { stringify } from "safe-stable-stringify";
import type { ProgramCall } from "./sandbox/messages.ts";

export interface FinishedWrite extends ProgramCall {
  output: unknown;
}

/** The writes of programs that failed. A mended program starts from the top, and must not make them again. */
export class EarlierWrites {
  reused = 0;
  private readonly unused = new Map<string, FinishedWrite[]>();

  constructor(writes: readonly FinishedWrite[]) {
    for (const write of writes.toReversed()) {
      const key = keyOf(write);
      const same = this.unused.get(key) ?? [];
      same.push(write);
      this.unused.set(key, same);
    }
  }

  /** Each answers once, oldest first, so a program can still make the same write twice. */
  take(call: ProgramCall): FinishedWrite | undefined {
    const write = this.unused.size > 0 ? this.unused.get(keyOf(call))?.pop() : undefined;
    if (write) this.reused++;
    return write;
  }
}

/** The same in whatever order the keys of the input come. */
function keyOf({ tool, input = {} }: ProgramCall): string {
  return stringify([tool, input]);
}
