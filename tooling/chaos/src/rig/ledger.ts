import { once } from "node:events";
import { createServer, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { buffer } from "node:stream/consumers";
import { deserialize } from "node:v8";

export interface Request {
  /** A "note" changes nothing. */
  op: "write" | "undo" | "reconcile" | "note";
  worker: string;
  run: string;
  call: string;
  attempt?: number;
  /** A request that repeats one has no effect. */
  key?: string;
  input?: unknown;
}

export interface Entry extends Request {
  at: number;
  answeredAt?: number;
  tookEffect: boolean;
  receipt?: string;
}

export type Pattern = Partial<Pick<Request, "op" | "worker" | "run" | "call">>;

export interface HoldOptions {
  /** How many requests to catch: one. */
  count?: number;
  /** False stands for a request that is lost on its way. */
  lands?: boolean;
}

/** Keeps the answers to some requests back. */
export interface Hold {
  readonly caught: Entry[];
  release(): void;
  /** Breaks their connections instead of answering. */
  reset(): void;
}

interface Trap extends Required<HoldOptions> {
  pattern: Pattern;
  caught: Entry[];
  responses: ServerResponse[];
}

/** The service that tools call, on loopback HTTP. It knows nothing of PTC, and outlives every process under test. */
export class Ledger {
  readonly entries: Entry[] = [];
  private readonly entriesByRun = new Map<string, Entry[]>();
  private readonly receiptsByKey = new Map<string, string>();
  private readonly receiptsByCall = new Map<string, string>();
  private readonly voidAttempts = new Set<string>();
  private readonly traps = new Set<Trap>();
  private readonly latencyMs: () => number;
  // It never closes an idle connection: a write that met the close would be in doubt through no fault of PTC's.
  private readonly server = createServer({ keepAliveTimeout: 0, requestTimeout: 0 }, (request, response) => {
    buffer(request).then(
      (body) => this.receive(deserialize(body), response),
      () => response.destroy(),
    );
  });

  constructor(latencyMs = () => 0) {
    this.latencyMs = latencyMs;
  }

  async listen(): Promise<string> {
    await once(this.server.listen({ port: 0, host: "127.0.0.1", backlog: 4096 }), "listening");
    return `http://127.0.0.1:${(this.server.address() as AddressInfo).port}`;
  }

  close(): void {
    this.server.close().closeAllConnections();
  }

  find(pattern: Pattern): Entry[] {
    const entries = pattern.run === undefined ? this.entries : (this.entriesByRun.get(pattern.run) ?? []);
    return entries.filter((entry) => matches(entry, pattern));
  }

  /** What has changed in the world, in order. */
  effects(run: string): string[] {
    return effectsOf(this.find({ run }));
  }

  hold(pattern: Pattern, { count = 1, lands = true }: HoldOptions = {}): Hold {
    const trap: Trap = { pattern, count, lands, caught: [], responses: [] };
    this.traps.add(trap);
    const end = (finish: (response: ServerResponse, entry: Entry) => void) => () => {
      if (!this.traps.delete(trap)) return;
      for (const [index, response] of trap.responses.entries()) finish(response, trap.caught[index] as Entry);
    };
    return { caught: trap.caught, release: end(answer), reset: end((response) => response.destroy()) };
  }

  /** The receipt of a write. If there is none, that attempt is refused from now on, as `done: false` promises. */
  reconcile({ run, call, attempt }: Pick<Request, "run" | "call" | "attempt">): string | undefined {
    this.voidAttempts.add(`${run} ${call} ${attempt}`);
    return this.receiptsByCall.get(`${run} ${call}`);
  }

  private receive(request: Request, response: ServerResponse): void {
    const entry: Entry = { ...request, at: Date.now(), tookEffect: false };
    this.entries.push(entry);
    this.entriesByRun.set(entry.run, [...(this.entriesByRun.get(entry.run) ?? []), entry]);
    const trap = [...this.traps].find(({ pattern, caught, count }) => caught.length < count && matches(entry, pattern));
    if (trap?.lands !== false) this.apply(entry);
    if (trap) {
      trap.caught.push(entry);
      trap.responses.push(response);
    } else setTimeout(answer, this.latencyMs(), response, entry);
  }

  private apply(entry: Entry): void {
    const { op, run, call, attempt, key } = entry;
    if (op === "reconcile") entry.receipt = this.reconcile(entry);
    else if (key !== undefined && this.receiptsByKey.has(key)) entry.receipt = this.receiptsByKey.get(key);
    else if (op === "undo" || (op === "write" && !this.voidAttempts.has(`${run} ${call} ${attempt}`))) {
      entry.tookEffect = true;
      entry.receipt = `receipt-${this.entries.length}`;
      if (key !== undefined) this.receiptsByKey.set(key, entry.receipt);
      if (op === "write") this.receiptsByCall.set(`${run} ${call}`, entry.receipt);
    }
  }
}

export function effectsOf(entries: Entry[]): string[] {
  return entries.filter(({ tookEffect }) => tookEffect).map(({ op, call }) => (op === "undo" ? `undo ${call}` : call));
}

function matches(entry: Entry, pattern: Pattern): boolean {
  return Object.entries(pattern).every(([field, wanted]) => entry[field as keyof Pattern] === wanted);
}

function answer(response: ServerResponse, entry: Entry): void {
  entry.answeredAt = Date.now();
  response.end(entry.receipt ?? "");
}
