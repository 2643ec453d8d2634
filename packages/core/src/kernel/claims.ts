import type { Entry } from "../journal/entry.ts";
import { lostWrite } from "./compatibility.ts";
import type { Node } from "./node.ts";
import { CLAIMS_KEY, type Waits } from "./waits.ts";

/**
 * Earlier writes that today's code has not been seen to reach: a routine's, until it asks for them again, and those
 * that a deploy moved behind a new branch. While there is one, a new write could be the same under another path.
 */
export class Claims {
  /** By the path of the node that is to be reached: the write, or one around it. */
  private readonly open = new Map<string, Entry>();
  private readonly waits: Waits;

  constructor(waits: Waits) {
    this.waits = waits;
  }

  get isEmpty(): boolean {
    return this.open.size === 0;
  }

  expect(path: string, write: Entry): void {
    this.open.set(path, write);
  }

  at(path: string): Entry | undefined {
    return this.open.get(path);
  }

  drop(path: string): void {
    if (this.open.delete(path) && this.isEmpty) this.waits.wake(CLAIMS_KEY);
  }

  async untilNoneIsOpen(node: Node): Promise<void> {
    for (let [write] = this.open.values(); write; [write] = this.open.values()) {
      await node.wait({ key: CLAIMS_KEY, blockedBy: lostWrite(write) });
    }
  }
}
