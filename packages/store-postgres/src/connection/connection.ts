import type { BlobStore } from "@ptc/core/store";
import { Hints } from "../hints.ts";
import { Objects } from "../objects/objects.ts";
import { Reader } from "../reader.ts";
import type { Database } from "./database.ts";
import { ignore } from "./faults.ts";

/** What the sessions of one store share. */
export interface Connection {
  database: Database;
  reader: Reader;
}

/** Connects for the first session and lets go after the last. */
export class SharedConnection {
  readonly hints = new Hints(() => this.get());
  readonly objects: Objects | undefined;
  private readonly blobs: BlobStore | undefined;
  private current: Promise<Connection> | undefined;
  private closing: Promise<void> | undefined;
  private sessions = 0;
  private readonly connect: () => Promise<Database>;
  private readonly prepare: (database: Database) => Promise<void>;

  constructor(connect: () => Promise<Database>, prepare: (database: Database) => Promise<void>, blobs?: BlobStore) {
    this.blobs = blobs;
    this.objects = blobs && new Objects(blobs);
    this.connect = connect;
    this.prepare = prepare;
  }

  /** After a failure, the next call tries again. */
  get(): Promise<Connection> {
    if (this.current) return this.current;
    const opening = this.open();
    this.current = opening;
    opening.catch(() => {
      if (this.current === opening) this.current = undefined;
    });
    return opening;
  }

  join(): void {
    this.sessions++;
  }

  async leave(): Promise<void> {
    if (--this.sessions > 0) return;
    const { current, closing } = this;
    this.current = undefined;
    this.hints.reset();
    this.closing = current ? current.then(({ database }) => database.close(), ignore) : closing;
    await this.closing;
  }

  private async open(): Promise<Connection> {
    await this.closing?.catch(ignore);
    const database = await this.connect();
    try {
      await this.prepare(database);
      await database.listen(this.hints.hear, this.hints.onGap);
      return { database, reader: new Reader(database, this.blobs) };
    } catch (thrown) {
      await database.close();
      throw thrown;
    }
  }
}
