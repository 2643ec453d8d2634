import { createHash } from "node:crypto";
import { type CallToolRequest, ErrorCode, McpError, type Tool } from "@modelcontextprotocol/sdk/types.js";
import { type AnyTask, PtcError, type Run, type Runtime } from "@ptc/core";
import { IDEMPOTENCY_KEY } from "../protocol.ts";
import { type Offer, toOffer } from "./offers.ts";
import { GET_RUN } from "./runs.ts";

/** How long the store gets to say where a run stands, once the wait is over. */
const LAST_LOOK_MS = 1000;

type Params = CallToolRequest["params"];

export interface Visit {
  tenant: string | undefined;
  /** The request's header. */
  traceparent: string | undefined;
  /** Aborts when the client has gone. */
  signal: AbortSignal;
  admit(start: () => Promise<Run>): Promise<Run>;
  mayRead(run: Run): boolean;
}

/** Turns tool calls into runs. */
export class Calls {
  readonly tools: Tool[];
  private readonly runtime: Runtime;
  private readonly offers: Offer[];
  private readonly waitMs: number;

  constructor(runtime: Runtime, workflows: readonly AnyTask[], waitMs: number) {
    this.runtime = runtime;
    this.waitMs = waitMs;
    this.offers = workflows.map(toOffer);
    this.tools = [...this.offers.map(({ tool }) => tool), GET_RUN];
  }

  async answer(params: Params, visit: Visit): Promise<Run> {
    const run = await (params.name === GET_RUN.name ? this.find(params, visit) : this.start(params, visit));
    return this.wait(run, visit.signal);
  }

  /** The run exists, so with the store away or frozen its id matters more to the client than an error. */
  private wait(run: Run, hangUp: AbortSignal): Promise<Run> {
    const patience = new AbortController();
    const timers = [setTimeout(() => patience.abort(), this.waitMs)];
    return new Promise<Run>((resolve) => {
      timers.push(setTimeout(resolve, this.waitMs + LAST_LOOK_MS, run));
      this.runtime
        .wait(run.id, { signal: AbortSignal.any([patience.signal, hangUp]) })
        .then(resolve, () => resolve(run));
    }).finally(() => timers.forEach(clearTimeout));
  }

  private async start({ name, arguments: args = {}, _meta }: Params, visit: Visit): Promise<Run> {
    const { tenant, admit } = visit;
    const offer = this.offers.find(({ tool }) => tool.name === name);
    if (!offer) throw new McpError(ErrorCode.InvalidParams, `There is no tool ${JSON.stringify(name.slice(0, 200))}.`);
    const key = _meta?.[IDEMPOTENCY_KEY];
    const id = key === undefined ? undefined : `run_${digest(["mcp", tenant, key])}`;
    const traceparent = typeof _meta?.traceparent === "string" ? _meta.traceparent : visit.traceparent;
    const options = { id, tenant, traceparent, fingerprint: id && digest([name, args]) };
    const start = () => this.runtime.start(offer.task, offer.inputOf(args), options);
    // A repeat adds no work, and its refusal would be taken to mean that nothing was started.
    return id !== undefined && (await this.runtime.get(id)) ? start() : admit(start);
  }

  private async find({ arguments: args }: Params, { mayRead }: Visit): Promise<Run> {
    const id = args?.runId;
    if (typeof id !== "string") throw new PtcError("invalid_input", `${GET_RUN.name} needs a "runId", as text.`);
    const run = await this.runtime.get(id);
    // Another tenant's run looks like none at all.
    if (run && this.offers.some(({ task }) => task.name === run.workflow) && mayRead(run)) return run;
    throw new PtcError("unknown_run", "There is no run with this id.");
  }
}

function digest(value: unknown): string {
  return createHash("sha256").update(JSON.stringify(value)).digest("hex").slice(0, 32);
}
