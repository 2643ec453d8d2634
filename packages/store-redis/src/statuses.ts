import { randomUUID } from "node:crypto";
import type { StoredRun } from "@ptc/core/store";
import type { Link } from "./link.ts";

// Three rules keep a reader from going back:
// - An entry is opened, with a ticket, before the database is read, and only that ticket fills it. So what a slow
//   reader saw before a change cannot land after the change has deleted the entry.
// - Whatever is read from the database is held against the entry before it is returned, and deletes one that differs.
// - A process that could not do so takes nothing from Redis until every entry from before has expired.

/** From the opening of an entry. It bounds the age of a change that nobody told Redis of, such as a timer's. */
const LIFE_MS = 1000;
const MAX_CHARACTERS = 16_384;

/** Gives the run, or else the ticket. An entry from before the last pruning does not count. */
const LOOK_UP = `
local pruning = redis.call('GET', KEYS[2]) or ''
local entry = redis.call('HMGET', KEYS[1], 'pruning', 'ticket', 'run')
if entry[1] == pruning then return {entry[2], entry[3] or ''} end
redis.call('DEL', KEYS[1])
redis.call('HSET', KEYS[1], 'pruning', pruning, 'ticket', ARGV[1])
redis.call('PEXPIRE', KEYS[1], ${LIFE_MS})
return {ARGV[1], ''}`;

/** An open entry is pinned to the state rather than deleted, or overlapping readers would keep it empty for ever. */
const CONFIRM = `
for index, key in ipairs(KEYS) do
  local state, entry = ARGV[index + 2], redis.call('HMGET', key, 'ticket', 'state')
  if entry[2] and entry[2] ~= state then redis.call('DEL', key)
  elseif entry[1] == ARGV[1] then redis.call('HSET', key, 'state', state, 'run', ARGV[2])
  elseif entry[1] then redis.call('HSET', key, 'state', state) end
end`;

const CONFIRM_SEQ = `
local seq = string.match(redis.call('HGET', KEYS[1], 'state') or '', '^%d+')
if tonumber(seq or -1) < tonumber(ARGV[1]) then redis.call('DEL', KEYS[1]) end`;

type Read = () => Promise<StoredRun | undefined>;

/** The cache of `get`. */
export class Statuses {
  private distrustedUntil = 0;
  /** By ticket. A change wakes all of a run's watchers at once, and one query serves them. */
  private readonly reading = new Map<string, ReturnType<Read>>();
  private readonly link: Link;
  private readonly prefix: string;

  constructor(link: Link, prefix: string) {
    this.link = link;
    this.prefix = prefix;
  }

  async get(id: string, read: Read): ReturnType<Read> {
    const found = await this.run(LOOK_UP, [this.keyOf(id), this.pruningKey], [randomUUID()]);
    if (!found || performance.now() < this.distrustedUntil) return this.fill(id, read, "");
    const [ticket, text] = found.answer as [string, string];
    if (text) return JSON.parse(text);
    const reading = this.reading.get(ticket) ?? this.fill(id, read, ticket).finally(() => this.reading.delete(ticket));
    this.reading.set(ticket, reading);
    return reading;
  }

  async confirm(runs: StoredRun[]): Promise<void> {
    const keys = runs.map(({ id }) => this.keyOf(id));
    if (keys.length > 0) await this.run(CONFIRM, keys, ["", "", ...runs.map(stateOf)]);
  }

  /** The run's journal is known to reach this far. */
  async confirmSeq(id: string, seq: number): Promise<void> {
    await this.run(CONFIRM_SEQ, [this.keyOf(id)], [String(seq)]);
  }

  async forget(id: string): Promise<void> {
    if (!(await this.link.ask((client) => client.del(this.keyOf(id))))) this.distrust();
  }

  async forgetAll(): Promise<void> {
    // It outlives every entry that was opened before it.
    const expiration = { type: "PX", value: 2 * LIFE_MS } as const;
    if (!(await this.link.ask((client) => client.set(this.pruningKey, randomUUID(), { expiration })))) this.distrust();
  }

  /** Also for a Redis that is back, since it may have come back from a snapshot. */
  distrust(): void {
    this.distrustedUntil = performance.now() + LIFE_MS;
  }

  private async fill(id: string, read: Read, ticket: string): ReturnType<Read> {
    const run = await read();
    // A failed run may be retried, and one that only seemed to have ended would drop a cancel.
    const text = ticket && run && run.status !== "failed" ? JSON.stringify(run) : "";
    await this.run(CONFIRM, [this.keyOf(id)], [ticket, text.length > MAX_CHARACTERS ? "" : text, stateOf(run)]);
    return run;
  }

  private async run(script: string, keys: string[], args: string[]) {
    const result = await this.link.ask((client) => client.eval(script, { keys, arguments: args }));
    if (!result) this.distrust();
    return result;
  }

  private keyOf(id: string): string {
    return `${this.prefix}:run:${id}`;
  }

  private get pruningKey(): string {
    return `${this.prefix}:pruning`;
  }
}

/** A status can change without an event, and a pruned run's id can be used again. */
function stateOf(run: StoredRun | undefined): string {
  return run ? `${run.seq} ${run.status} ${run.createdAt}` : "none";
}
