import { type Client, GatewayError } from "@ptc/client";
import type { AnyTask, Observer, Run, RunEvent, Runtime, Task } from "@ptc/core";
import { fromExactJson } from "@ptc/core/internal";

/** What commands ask of a runtime, all of which a gateway can answer. */
export type Runs = Omit<Runtime, "work" | "workflow" | "workflows" | "observe" | "count">;

/** Less than the client's own minute, since a person is waiting. */
const RECONNECT_MS = 15_000;

/** A gateway in the place of a runtime. Its workers drive the runs, and `run` and `resume` watch them. */
export function remoteRuns(client: Client, observer: Observer | undefined): Runs {
  const closing = new AbortController();
  const { signal } = closing;
  /** The last event of each run from before this command acted on it. Only later ones are shown. */
  const seen = new Map<string, number>();

  async function skipHistory(id: string): Promise<void> {
    if (!observer || seen.has(id) || !(await client.get(id))) return;
    for await (const { seq } of client.events(id, { follow: false, values: false })) seen.set(id, seq);
  }

  async function watch(run: Run): Promise<Run> {
    const parked = new AbortController();
    const showing = show(run, { signal: AbortSignal.any([signal, parked.signal]) }).catch(() => {});
    const latest = await client
      .wait(run.id, { signal, reconnectMs: RECONNECT_MS })
      .catch(async (error) => (signal.aborted ? ((await client.get(run.id)) ?? run) : Promise.reject(error)))
      .finally(() => parked.abort());
    await showing;
    await show(run, { signal, follow: false });
    if (latest.endedAt !== undefined) seen.delete(run.id);
    return latest;
  }

  async function show(run: Run, options: { signal: AbortSignal; follow?: boolean }): Promise<void> {
    if (!observer) return;
    for await (const event of client.stream(run.id, { ...options, after: seen.get(run.id) })) {
      if ("seq" in event) {
        seen.set(run.id, event.seq);
        observer.onEvent?.(event, run);
      } else observer.onLive?.(event, run);
    }
  }

  const acting =
    <Rest extends unknown[]>(act: (id: string, ...rest: Rest) => Promise<void>) =>
    (id: string, ...rest: Rest) =>
      skipHistory(id).then(() => act(id, ...rest));
  const start = ({ name }: AnyTask, input: unknown, options = {}) =>
    client.start<Task<unknown, unknown>>(name, input, options) as Promise<Run<never>>;

  return {
    start,
    async run(task, input, options) {
      if (options?.id !== undefined) await skipHistory(options.id);
      return watch(await start(task, input, options)) as Promise<Run<never>>;
    },
    async resume(id) {
      await skipHistory(id);
      const run = await client.get(id);
      if (!run) throw new GatewayError("unknown_run", `No run has the id ${JSON.stringify(id)}.`);
      return watch(run);
    },
    async answer(id, answer) {
      const approval = await client.approval(id);
      if (approval) await skipHistory(approval.runId);
      await client.answer(id, answer);
    },
    send: acting(client.send),
    settle: acting(client.settle),
    retry: acting(client.retry),
    cancel: acting(client.cancel),
    async approvals({ after, limit = Infinity, ...filter } = {}) {
      const found = [];
      let cursor = after;
      do {
        const page = await client.approvals({ ...filter, cursor, limit: Math.min(1000, limit - found.length) });
        found.push(...page.approvals);
        cursor = page.cursor;
      } while (cursor !== undefined && found.length < limit);
      return found;
    },
    get: client.get,
    wait: client.wait,
    list: client.list,
    nodes: client.nodes,
    // An export or a replay must not take a Date for text.
    async *events(id, options) {
      for await (const event of client.events(id, { ...options, exact: true })) yield fromExactJson(event) as RunEvent;
    },
    stream: client.stream,
    approval: client.approval,
    prune: client.prune,
    close: async () => closing.abort(),
  };
}
