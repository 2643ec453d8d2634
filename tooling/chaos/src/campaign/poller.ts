import { PtcError, type Run, type Runtime } from "@ptc/core";
import type { Finding } from "./judge.ts";

const FOLLOWED = 20;

/** Asks after the newest runs, by turns through the list and one by one, and notes each that seems to go back. */
export class Poller {
  readonly findings: Finding[] = [];
  reads = 0;
  private readonly latest = new Map<string, Run>();
  private readonly client: Runtime;

  constructor(client: Runtime) {
    this.client = client;
  }

  async poll(): Promise<void> {
    try {
      const { runs } = await this.client.list({ limit: FOLLOWED });
      for (const run of runs) this.see(run);
      await Promise.all(runs.map(async ({ id }) => this.see(await this.client.get(id))));
    } catch (thrown) {
      if (!(thrown instanceof PtcError && thrown.code === "store_unavailable")) throw thrown;
    }
  }

  see(run: Run | undefined): void {
    if (!run) return;
    this.reads++;
    const before = this.latest.get(run.id);
    this.latest.set(run.id, run);
    if (!before || progressOf(run) >= progressOf(before)) return;
    const [was, is] = [before, run].map(({ status, usage }) => `${status} after ${usage.toolCalls} calls`);
    this.findings.push({ rule: "went back", subject: run.id, detail: `it was ${was}, and then ${is}` });
  }
}

function progressOf({ endedAt, usage }: Run): number {
  return endedAt === undefined ? usage.toolCalls : Infinity;
}
