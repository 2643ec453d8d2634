import { hash } from "node:crypto";
import { PtcError } from "@ptc/core";
import type { BlobStore } from "@ptc/core/store";
import pMap from "p-map";
import { call, type Queryable } from "../connection/database.ts";
import { causeOf, ignore } from "../connection/faults.ts";

// A blob's row may hold "@" and the name of an object in place of its JSON. The object is entered in `ptc.objects`
// before it is uploaded, and a foreign key lets the row name it only until `prune` gives it up. A name is never used
// again after that, so no deletion, however late it arrives, can hit a value that is in use.

const MARK = "@";
const AT_ONCE = { concurrency: 16 };
const SWEPT_AT_ONCE = 500;
const FOREIGN_KEY_VIOLATION = "23503";
const GIVEN_UP = `
  SELECT given FROM json_array_elements_text($1::text::json) AS given
  WHERE (SELECT hash FROM ptc.objects WHERE name = given) IS NULL`;

/** JSON text by hash. */
type Texts = Record<string, string>;
type Reservation = [hash: string, name: string, isStored: boolean];

/** The blobs that are kept in object storage. */
export class Objects {
  /** Names by hash, for a commit that is sent more than once. */
  private readonly uploaded = new WeakMap<Texts, Map<string, string>>();
  private readonly storage: BlobStore;

  constructor(storage: BlobStore) {
    this.storage = storage;
  }

  /** Uploads the blobs, and only then lets `commit` store the rows that name them. */
  async commit<T>(database: Queryable, texts: Texts, commit: (rows: Texts) => Promise<T>): Promise<T> {
    for (;;) {
      const rows = await this.upload(database, texts);
      try {
        const committed = await commit(rows);
        await this.deleteStrays(database, rows).catch(ignore);
        return committed;
      } catch (thrown) {
        // One was pruned in between, and gets a new name.
        if (causeOf(thrown) !== FOREIGN_KEY_VIOLATION) throw thrown;
      }
    }
  }

  /** Deletes the objects that nothing uses. An entry goes after its object, so the next sweep finishes a broken one. */
  async sweep(database: Queryable): Promise<void> {
    await call(database, "abandon_objects()");
    for (;;) {
      const rows = await database.query("SELECT name FROM ptc.objects WHERE hash IS NULL LIMIT $1", [SWEPT_AT_ONCE]);
      if (rows.length === 0) return;
      const names = rows.flat() as string[];
      await pMap(names, (name) => this.storage.delete(name), AT_ONCE);
      await call(database, "forget_objects($1::text::json)", [JSON.stringify(names)]);
    }
  }

  /** An upload may land after its name was swept. If another run has stored that content anew, no foreign key tells. */
  private async deleteStrays(database: Queryable, rows: Texts): Promise<void> {
    const names = Object.values(rows).map((value) => value.slice(MARK.length));
    const strays = await database.query(GIVEN_UP, [JSON.stringify(names)]);
    await pMap(strays.flat() as string[], (name) => this.storage.delete(name), AT_ONCE);
  }

  private async upload(database: Queryable, texts: Texts): Promise<Texts> {
    const uploaded = this.uploaded.get(texts) ?? new Map<string, string>();
    this.uploaded.set(texts, uploaded);
    const reserved = await call(database, "reserve_objects($1::text::json)", [JSON.stringify(Object.keys(texts))]);
    const place = async ([id, name, isStored]: Reservation) => {
      const earlier = uploaded.get(id);
      if (earlier === name) return;
      // That upload may have landed after the sweep.
      if (earlier) await this.storage.delete(earlier).catch(ignore);
      // A new run must not inherit the loss of an old one's object.
      if (!isStored || (await this.storage.get(name)) !== texts[id]) await this.storage.put(name, texts[id] as string);
      uploaded.set(id, name);
    };
    await pMap(JSON.parse(reserved as string) as Reservation[], place, AT_ONCE);
    return Object.fromEntries([...uploaded].map(([id, name]) => [id, MARK + name]));
  }
}

/** The JSON of each row, from object storage where it is kept there. */
export function textsOf(rows: { hash: string; value: string }[], storage?: BlobStore): Promise<[string, string][]> {
  return pMap(
    rows,
    async ({ hash: id, value }) => [id, value.startsWith(MARK) ? await download(id, value.slice(1), storage) : value],
    AT_ONCE,
  );
}

async function download(id: string, name: string, storage: BlobStore | undefined): Promise<string> {
  if (!storage) {
    throw new PtcError(
      "unreadable_value",
      `The stored value ${id} is in object storage, and this process was given none. Set PTC_S3_BUCKET, or pass "blobs" to the store.`,
    );
  }
  const text = await storage.get(name);
  if (text !== undefined && hash("sha256", text, "base64url") === id) return text;
  const problem =
    text === undefined
      ? "is missing. Check the bucket and prefix, or restore the object."
      : "was altered: its SHA-256 is not the one recorded. Restore the object.";
  throw new PtcError("unreadable_value", `The stored value ${storage.locate(name)} ${problem}`);
}
