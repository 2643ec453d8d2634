import type { AnyTask, Run, RunEvent } from "@ptc/core";
import { GatewayError } from "./error.ts";
import { follow } from "./follow.ts";
import { Transport } from "./transport.ts";
import type { Abortable, Client, ClientOptions, StartOptions, WaitOptions } from "./types.ts";

/**
 * @example
 * const client = createClient({ url: "http://localhost:8787", apiKey });
 * const { status, output } = await client.run(triage, { text: "The app crashes" });
 */
export function createClient(options: ClientOptions): Client {
  const transport = new Transport(options);
  const read = <T>(path: string, { signal, ...query }: Abortable = {}) =>
    transport.retrying<T>(path, { query, signal });
  const act = async (id: string, action: string, body = {}) =>
    void (await transport.once(`${ofRun(id)}/${action}`, { body }));

  function submit(workflow: AnyTask | string, input: unknown, mode: string, given: StartOptions) {
    const { id, tenant, signal, traceparent, idempotencyKey = id === undefined ? newKey() : undefined } = given;
    const body = { workflow: typeof workflow === "string" ? workflow : workflow.name, input, mode, id, tenant };
    const headers = {
      ...(idempotencyKey !== undefined && { "idempotency-key": asHeader(idempotencyKey) }),
      ...(traceparent !== undefined && { traceparent: asHeader(traceparent) }),
    };
    return transport.retrying<Run<never>>("v1/runs", { body, headers, signal }).catch(noting({ idempotencyKey }));
  }

  async function wait(id: string, { until = "parked", signal, reconnectMs }: WaitOptions = {}) {
    const call = { query: { wait: until }, signal };
    for (;;) {
      const run = await transport.reconnecting<Run<never>>(ofRun(id), call, reconnectMs).catch(noting({ runId: id }));
      if (hasCome(run, until)) return run;
    }
  }

  return {
    async run(workflow, input, given = {}) {
      const run = await submit(workflow, input, "auto", given);
      return hasCome(run, given.until) ? run : wait(run.id, given);
    },
    start: async (workflow, input, given = {}) => submit(workflow, input, "async", given),
    wait,
    get: (id, given) => unlessUnknown(read<Run<never>>(ofRun(id), given)),
    list: (filter) => read("v1/runs", filter),
    nodes: async (id, filter) => (await read<{ nodes: never }>(`${ofRun(id)}/nodes`, filter)).nodes,
    events: (id, given = {}) => follow(transport, `${ofRun(id)}/events`, false, given) as AsyncIterable<RunEvent>,
    stream: (id, given = {}) => follow(transport, `${ofRun(id)}/events`, true, given),

    approvals: (filter) => read("v1/approvals", filter),
    approval: (id, given) => unlessUnknown(read(`v1/approvals/${encodeURIComponent(id)}`, given)),
    answer: (id, body) => transport.once(`v1/approvals/${encodeURIComponent(id)}`, { body }),
    send: (id, channel, message) => act(id, "send", { channel, message }),
    settle: (id, path, outcome) => act(id, "settle", { path, ...outcome }),
    retry: (id) => act(id, "retry"),
    cancel: (id) => act(id, "cancel"),
    prune: (body) => transport.once("v1/prune", { body }),

    workflows: async (given) => (await read<{ workflows: never }>("v1/workflows", given)).workflows,
    workflow: (name, given) => read(`v1/workflows/${encodeURIComponent(name)}`, given),
    statistics: (name, sample) => read(`v1/workflows/${encodeURIComponent(name)}/statistics`, sample),
    caller: (given) => read("v1/caller", given),
  };
}

/** Without these, a caller could only start the run anew, and have its writes made twice. */
function noting(clues: Partial<Pick<GatewayError, "idempotencyKey" | "runId">>): (error: unknown) => never {
  return (error) => {
    throw error instanceof GatewayError ? Object.assign(error, clues) : error;
  };
}

function ofRun(id: string): string {
  return `v1/runs/${encodeURIComponent(id)}`;
}

function hasCome({ status, endedAt }: Run, until: WaitOptions["until"]): boolean {
  return endedAt !== undefined || (until !== "ended" && (status === "waiting" || status === "blocked"));
}

/** Not `randomUUID`, which a page served over plain HTTP lacks. */
function newKey(): string {
  return crypto.getRandomValues(new Uint32Array(4)).join("-");
}

/** A header cannot hold a key such as "订单-7". */
function asHeader(key: string): string {
  return key.replace(/[^ -~]+/g, encodeURIComponent);
}

function unlessUnknown<T>(reading: Promise<T>): Promise<T | undefined> {
  return reading.catch((error) => {
    if (error instanceof GatewayError && ["unknown_run", "unknown_approval"].includes(error.code)) return undefined;
    throw error;
  });
}
