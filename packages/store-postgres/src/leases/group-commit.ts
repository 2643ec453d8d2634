import type { StoredRun } from "@ptc/core/store";
import type { SharedConnection } from "../connection/connection.ts";
import { call } from "../connection/database.ts";
import { causeOf, isUnavailable } from "../connection/faults.ts";
import { type CommitRow, isPlain } from "../format/commit.ts";

/** "busy" means that the commit was not applied, and may be sent again. */
export type Outcome =
  [outcome: StoredRun["status"], key: number, hasSignals: boolean] | [outcome: "exists" | "lost" | "busy"];

interface SubmitOptions {
  mayBeRepeat?: boolean;
  notifies?: string;
}

interface Pending {
  /** The id of the run, if other processes are to be told. */
  notifies: string | undefined;
  text: string;
  /** Set while it may take the fast path. */
  plainKey: number | undefined;
  resolve(outcome: Outcome): void;
  reject(thrown: unknown): void;
}

/** With two statements in flight, this process works on one group of runs while the database commits the other. */
const LANES = 2;
const LEAST_TO_SPLIT = 16;
const MAX_COMMITS = 512;
/** A commit above this goes alone, so that it keeps no other run waiting. */
const MAX_CHARACTERS = 1 << 20;
const LARGE_LANES = 2;
/** One run may be the cause of these, and must not keep failing its whole group. */
const CONTENTION = /^(55P03|40|23503)/;

/** Sends the commits of all of a session's runs in shared statements. */
export class GroupCommit {
  private readonly small: Pending[] = [];
  private readonly large: Pending[] = [];
  private freeLanes = LANES;
  private freeLargeLanes = LARGE_LANES;
  private isDue = false;
  private readonly shared: SharedConnection;
  private readonly owner: string;

  constructor(shared: SharedConnection, owner: string) {
    this.shared = shared;
    this.owner = owner;
  }

  submit(row: CommitRow, options: SubmitOptions = {}): Promise<Outcome> {
    const { objects } = this.shared;
    const texts = row.blobs;
    if (!objects || !texts) return this.enqueue(row, options);
    const send = (blobs: typeof texts) => this.enqueue({ ...row, blobs }, options);
    return this.shared.get().then(({ database }) => objects.commit(database, texts, send));
  }

  private enqueue(row: CommitRow, { mayBeRepeat, notifies }: SubmitOptions): Promise<Outcome> {
    return new Promise((resolve, reject) => {
      const plainKey = !mayBeRepeat && isPlain(row) ? row.key : undefined;
      const text = JSON.stringify(row);
      (text.length > MAX_CHARACTERS ? this.large : this.small).push({ notifies, text, plainKey, resolve, reject });
      this.flushSoon();
    });
  }

  private flushSoon(): void {
    if (this.isDue) return;
    this.isDue = true;
    setImmediate(this.flush);
  }

  private readonly flush = (): void => {
    this.isDue = false;
    while (this.freeLanes > 0 && this.small.length > 0) {
      const group = this.takeGroup();
      this.freeLanes--;
      this.send(group).then(() => {
        this.freeLanes++;
        if (this.small.length > 0) this.flushSoon();
      });
    }
    while (this.freeLargeLanes > 0 && this.large.length > 0) {
      this.freeLargeLanes--;
      this.send(this.large.splice(0, 1)).then(() => {
        this.freeLargeLanes++;
        this.flushSoon();
      });
    }
  };

  private takeGroup(): Pending[] {
    const { small } = this;
    const share =
      small.length < LEAST_TO_SPLIT ? small.length : Math.min(MAX_COMMITS, Math.ceil(small.length / this.freeLanes));
    let count = 0;
    for (let length = 0; count < share && length < MAX_CHARACTERS; count++)
      length += (small[count] as Pending).text.length;
    return small.splice(0, count);
  }

  /** Never rejects. */
  private async send(group: Pending[]): Promise<void> {
    const plain = group.filter(({ plainKey }) => plainKey !== undefined);
    const others = group.filter(({ plainKey }) => plainKey === undefined);
    const watched = group.flatMap(({ notifies }) => notifies ?? []);
    let answer: string | null;
    try {
      const { database } = await this.shared.get();
      const params = [this.owner, listOf(plain), listOf(others), watched.length > 0 ? JSON.stringify(watched) : null];
      answer = await call(database, "append($1, $2::text::json, $3::text::json, $4::text::json)", params);
    } catch (thrown) {
      const isCommonFault = isUnavailable(thrown) && !CONTENTION.test(causeOf(thrown) ?? "");
      // The statement was rolled back whole. Alone, each meets only its own fate, and holds up no lane.
      for (const pending of group) {
        if (isCommonFault || group.length === 1) pending.reject(thrown);
        else this.send([pending]);
      }
      return;
    }
    const [done, signalled, outcomes] = JSON.parse(answer as string) as [
      number[] | null,
      number[] | null,
      Outcome[] | null,
    ];
    const applied = new Set(done);
    for (const { plainKey, resolve } of plain) {
      const key = plainKey as number;
      resolve(applied.has(key) ? ["running", key, signalled?.includes(key) ?? false] : ["busy"]);
    }
    for (const [index, { resolve }] of others.entries()) resolve(outcomes?.[index] as Outcome);
  }
}

function listOf(group: Pending[]): string | null {
  return group.length > 0 ? `[${group.map(({ text }) => text)}]` : null;
}
