import { PtcError } from "../../errors.ts";
import type { MapSpec } from "../../graph/spec.ts";
import { type Awaitable, isPromise } from "../../support/async.ts";
import { quote } from "../../support/text.ts";
import type { Json } from "../../values/json.ts";
import { Lane, Lanes } from "../activity.ts";
import type { Frame } from "../node.ts";
import { Scope } from "../scope.ts";
import { Composite } from "./composite.ts";

interface Item {
  scope?: Scope;
  isDone?: boolean;
  result?: unknown;
}

export class MapNode extends Composite<MapSpec> {
  protected readonly opened: Item[] = [];
  protected done = 0;
  private lanes: Lanes | undefined;
  private isFilling = false;

  protected start(): void {
    if (!this.progress) this.record(this.startEvent(this.listItems()));
    const { concurrency } = this.spec;
    if (concurrency !== undefined) this.lanes = new Lanes(concurrency, () => this.attempt(() => this.fill()));
    this.resumeStopping();
    // Items with a history open whatever the slots say, so that the run can catch up. Their new work still needs one.
    const { history } = this.exec;
    this.fill(
      history ? this.items().findLastIndex((_, index) => history.entriesAt(`${this.path}/${index}/`).length > 0) : -1,
    );
    this.release();
  }

  protected listItems(): Json {
    const items = this.readInput();
    if (!Array.isArray(items))
      throw new PtcError("invalid_input", `"${this.path}" maps over a list, but got ${quote(items)}.`);
    this.checkCount(items.length);
    this.exec.checkRoom(items.length * this.spec.body.nodes.length);
    return this.encode(items, "input");
  }

  protected checkCount(count: number): void {
    if (count <= this.spec.max) return;
    throw new PtcError(
      "too_many_items",
      `"${this.path}" got ${count} items, and its max is ${this.spec.max}. Pass fewer, or raise max.`,
    );
  }

  protected items(): readonly Json[] {
    return this.entry?.input as readonly Json[];
  }

  protected prepare(item: Json, _index: number): Awaitable<Json> {
    return item;
  }

  protected get hasAllItems(): boolean {
    return true;
  }

  protected fill(forcedIndex = -1): void {
    if (this.isFilling) return;
    this.isFilling = true;
    const { opened, lanes } = this;
    const items = this.items();
    const frame = this.childFrame();
    while (
      opened.length < items.length &&
      !this.isStopping &&
      (!lanes || lanes.free > 0 || opened.length <= forcedIndex)
    ) {
      this.openItem(items[opened.length] as Json, frame);
    }
    this.isFilling = false;
    this.finishIfDone();
  }

  /** Slots that `change` frees are left for the next fill. */
  protected withoutFilling(change: () => void): void {
    this.isFilling = true;
    change();
    this.isFilling = false;
  }

  private openItem(value: Json, outer: Frame): void {
    const item: Item = {};
    const index = this.opened.push(item) - 1;
    const lane = this.lanes && new Lane(this.lanes, outer.activity, outer.lane);
    const frame = lane ? { ...outer, activity: lane, lane } : outer;
    const open = (opening: Json) => {
      if (this.opened[index] !== item) return;
      item.scope = new Scope(this, this.spec.body, opening, `${this.path}/${index}/`, frame, (result) => {
        item.result = result;
        item.isDone = true;
        this.done++;
        this.finishIfDone();
      });
      item.scope.open();
    };
    const prepared = this.prepare(value, index);
    frame.activity.enter();
    if (isPromise(prepared)) {
      const opening = prepared.then((json) => this.attempt(() => open(json))).catch((thrown) => this.crash(thrown));
      this.exec.scheduler.lookUp(opening.finally(() => frame.activity.leave()));
      return;
    }
    try {
      open(prepared);
    } finally {
      frame.activity.leave();
    }
  }

  private finishIfDone(): void {
    if (this.isFilling || this.done < this.items().length || !this.hasAllItems) return;
    this.attempt(() => this.finish(this.opened.map(({ result }) => result)));
  }
}
