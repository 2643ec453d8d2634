import { z } from "@hono/zod-openapi";
import type { NodeRecord } from "@ptc/core";

export const nodeFigures = z.object({
  path: z.string().describe("With `*` for a map's item or a loop's round. A routine's calls are `routine/[task]`."),
  runs: z.int().describe("The runs in which it started."),
  calls: z.int().describe("How often it started, in all of them."),
  failed: z.int().describe("The calls that failed or are in doubt."),
  fellBack: z.int().describe("The calls that a fallback answered."),
  p50Ms: z.number().optional().describe("By nearest rank, of the calls that ran to their end, with retries and waits."),
  p95Ms: z.number().optional(),
  tokens: z.int().describe("Input and output, of all calls."),
  usd: z.number().optional(),
});
type Figures = z.infer<typeof nodeFigures>;

interface Count extends Figures {
  durations: number[];
  lastRun: number;
}

/** Adds up the like nodes of one workflow's runs. */
export class NodeTally {
  private readonly counts = new Map<string, Count>();
  private readonly isRoutine: boolean;
  private runs = 0;

  constructor(isRoutine: boolean) {
    this.isRoutine = isRoutine;
  }

  addRun(nodes: NodeRecord[]): void {
    const run = ++this.runs;
    const kinds = new Map(nodes.map(({ path, kind }) => [path, kind]));
    for (const node of nodes) {
      const { status, startedAt, endedAt, usage, by } = node;
      // One whose input does not fit fails without starting.
      const path = startedAt !== undefined || status === "failed" ? this.patternOf(node, kinds) : undefined;
      if (path === undefined) continue;
      const count = this.countAt(path);
      if (count.lastRun !== run) count.runs++;
      count.lastRun = run;
      count.calls++;
      if (status === "failed" || status === "in_doubt") count.failed++;
      if (by === "fallback") count.fellBack++;
      if (startedAt !== undefined && endedAt !== undefined && status !== "cancelled") {
        count.durations.push(endedAt - startedAt);
      }
      if (usage) count.tokens += usage.inputTokens + usage.outputTokens;
      if (usage?.usd !== undefined) count.usd = (count.usd ?? 0) + usage.usd;
    }
  }

  figures(): Figures[] {
    return Array.from(this.counts.values(), ({ durations, lastRun: _, ...figures }) => {
      durations.sort((a, b) => a - b);
      const percentile = (percent: number) => durations[Math.ceil((durations.length * percent) / 100) - 1];
      return { ...figures, p50Ms: percentile(50), p95Ms: percentile(95) };
    });
  }

  private countAt(path: string): Count {
    let count = this.counts.get(path);
    if (!count) {
      count = { path, runs: 0, calls: 0, failed: 0, fellBack: 0, tokens: 0, durations: [], lastRun: 0 };
      this.counts.set(path, count);
    }
    return count;
  }

  /** A routine's keys differ from run to run, so all that it calls, however deep, is known by its task. */
  private patternOf({ path, task }: NodeRecord, kinds: Map<string, NodeRecord["kind"]>): string | undefined {
    const pattern: string[] = [];
    let [prefix, around] = ["", this.isRoutine ? "routine" : undefined];
    for (const segment of path.split("/")) {
      if (around === "routine") return task === undefined ? undefined : [...pattern, `[${task}]`].join("/");
      pattern.push(around === "map" || around === "loop" ? "*" : segment);
      around = kinds.get(prefix + segment);
      prefix += `${segment}/`;
    }
    return pattern.join("/");
  }
}
