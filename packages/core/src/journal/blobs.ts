import { adopt, isUnloaded } from "../values/adopt.ts";
import type { Json } from "../values/json.ts";
import type { Entry } from "./entry.ts";
import { VALUE_FIELDS } from "./events.ts";

/** Collects the places that hold a stand-in for a large value, and fills them all with one request. */
export class BlobLoad {
  private readonly places: { holder: Record<string | number, Json>; key: string | number }[] = [];

  get isNeeded(): boolean {
    return this.places.length > 0;
  }

  /** The values of an event. */
  addEvent(event: object | undefined): this {
    if (event) for (const field of VALUE_FIELDS) this.add(event, field);
    return this;
  }

  addEntry(entry: Entry): this {
    this.add(entry, "input");
    this.addOutput(entry);
    for (const failure of entry.failures ?? []) this.addEvent(failure);
    if (!entry.progress) return this;
    const { start, gate, settlement, approval, answer, round } = entry.progress;
    this.add(start, "value");
    this.add(entry.progress, "prompt");
    for (const event of [gate, settlement, approval, answer, round]) this.addEvent(event);
    return this;
  }

  addOutput({ success, chunks }: Entry): this {
    if (chunks) for (const index of chunks.keys()) this.add(chunks, index);
    return this.addEvent(success);
  }

  async run(load: (values: Json[]) => Promise<Json[]>): Promise<void> {
    if (!this.isNeeded) return;
    const values = await load(this.places.map(({ holder, key }) => holder[key] as Json));
    for (const [index, { holder, key }] of this.places.entries()) holder[key] = adopt(values[index] as Json);
  }

  private add(object: object, key: string | number): void {
    const holder = object as Record<string | number, Json>;
    if (holder[key] !== undefined && isUnloaded(adopt(holder[key]))) this.places.push({ holder, key });
  }
}
