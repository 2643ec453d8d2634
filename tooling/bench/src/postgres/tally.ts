import type { Value } from "../engine.ts";

export const STEPS = 10;

interface Progress {
  calls: number;
  onFirstCall?(): void;
  onLastCall?(): void;
}

/** Checks each call of runs that overlap. Run r begins at r × STEPS, so a step's input names its run and its place. */
export class Tally {
  runs = 0;
  private readonly unfinished = new Map<number, Progress>();
  private fault: Error | undefined;
  private readonly engine: string;

  constructor(engine: string) {
    this.engine = engine;
  }

  /** The input of a new run. */
  begin(listeners?: Omit<Progress, "calls">): Value {
    this.unfinished.set(this.runs, { calls: 0, ...listeners });
    return { n: this.runs++ * STEPS };
  }

  readonly step = async ({ n }: Value): Promise<Value> => {
    const run = Math.floor(n / STEPS);
    const progress = this.unfinished.get(run);
    if (progress?.calls !== n % STEPS) {
      // Not thrown here, where the engine might retry it away.
      this.fault ??= new Error(`${this.engine} repeated a call, or made one out of order.`);
    } else if (++progress.calls === 1) {
      progress.onFirstCall?.();
    } else if (progress.calls === STEPS) {
      this.unfinished.delete(run);
      progress.onLastCall?.();
    }
    return { n: n + 1 };
  };

  check(input: Value, output: Value): void {
    if (this.fault) throw this.fault;
    const progress = this.unfinished.get(input.n / STEPS);
    if (progress) throw new Error(`${this.engine} made ${progress.calls} calls in a run of ${STEPS} steps.`);
    if (output?.n !== input.n + STEPS) throw new Error(`${this.engine} gave a wrong output.`);
  }
}
