import type { Spend } from "../../journal/events.ts";
import type { Budget, Claimant } from "../budget.ts";
import type { Permit } from "../limit-line.ts";
import type { Outcome } from "../limit-rules.ts";
import type { Limiter } from "../limiter.ts";
import type { Node } from "../node.ts";

export const NO_SPEND: Spend = { tokens: 0, usd: 0, toolCalls: 0 };

export interface Needs {
  budget?: { from: Budget } & Pick<Claimant, "wanted" | "shrink">;
  /** Looked up for each application, since an idle one may be dropped. */
  limiter?(): Limiter;
}

/** What one attempt must hold before it starts: its share of the budget, its service's permit and a slot of its run. */
export class Admission {
  reserved: Spend | undefined;
  /** Once set, the reservation counts as spent unless the attempt reports its use. */
  isUsed = false;
  private permit: Permit | undefined;
  private withdraw: (() => void) | undefined;
  private hasSlot = false;
  private isReleased = false;
  private readonly node: Node;
  private readonly needs: Needs | undefined;

  constructor(node: Node, needs: Needs | undefined) {
    this.node = node;
    this.needs = needs;
  }

  /** Undefined if there is nothing to wait for. A refusal rejects; after `release` it never settles. */
  acquire(): Promise<void> | undefined {
    if (this.needs) return this.acquireOrRest(this.needs);
    this.hasSlot = this.node.exec.slots.tryTake();
    return this.hasSlot ? undefined : this.waitForSlot();
  }

  release(used?: Spend, outcome?: Outcome): void {
    if (this.isReleased) return;
    this.isReleased = true;
    this.giveBack(used, outcome);
  }

  private giveBack(used?: Spend, outcome?: Outcome): void {
    const { reserved } = this;
    if (reserved) this.needs?.budget?.from.settle(reserved, used ?? (this.isUsed ? reserved : NO_SPEND));
    if (this.permit) this.permit.release(outcome);
    else this.withdraw?.();
    if (this.hasSlot) this.node.exec.slots.release();
  }

  /** It rests with nothing in hand, or calls in line for its budget or slot would keep the run from parking. */
  private async acquireOrRest(needs: Needs): Promise<void> {
    for (;;) {
      const until = await this.acquireInTurn(needs);
      if (until === undefined || this.isReleased) return;
      this.giveBack();
      this.reserved = undefined;
      this.hasSlot = false;
      await this.node.wait({ key: this.node.path, until });
    }
  }

  /**
   * Gives a time if the service says to come back then.
   * A slot is taken last, so that calls in line for a slow service keep no other call waiting.
   */
  private async acquireInTurn({ budget, limiter }: Needs): Promise<number | undefined> {
    if (budget) await this.reserve(budget);
    const until = limiter && !this.isReleased ? await this.obtainPermit(limiter()) : undefined;
    if (until !== undefined || this.isReleased) return until;
    this.hasSlot = this.node.exec.slots.tryTake();
    if (this.hasSlot) return undefined;
    // A permit that was held through this wait would let calls start in a burst, past the rate.
    const { permit } = this;
    this.permit = undefined;
    permit?.release();
    await this.waitForSlot();
    return limiter && !this.isReleased ? this.obtainPermit(limiter()) : undefined;
  }

  private reserve({ from, wanted, shrink }: NonNullable<Needs["budget"]>): Promise<void> {
    return new Promise((resolve, refuse) => {
      const grant = (reserved: Spend) => {
        this.reserved = reserved;
        resolve();
      };
      from.reserve({ hasEnded: () => this.isReleased, wanted, shrink, grant, refuse });
    });
  }

  private obtainPermit(limiter: Limiter): Promise<number | undefined> {
    const { run } = this.node.exec;
    return new Promise((resolve, refuse) => {
      const grant = (permit: Permit) => {
        this.permit = permit;
        resolve(undefined);
      };
      this.withdraw = limiter.apply({ run, grant, refuse, defer: resolve });
    });
  }

  private waitForSlot(): Promise<void> {
    return new Promise((resolve) => {
      this.node.exec.slots.waitInLine(() => {
        if (this.isReleased) return false;
        this.hasSlot = true;
        resolve();
        return true;
      }, this.node.priority);
    });
  }
}
