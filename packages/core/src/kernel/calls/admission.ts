import type { Spend } from "../../journal/events.ts";
import type { Budget, Claimant } from "../budget.ts";
import type { Limiter, Permit } from "../limiter.ts";
import type { Slots } from "../slots.ts";

export const NO_SPEND: Spend = { tokens: 0, usd: 0, toolCalls: 0 };

export interface Needs {
  budget?: { from: Budget } & Pick<Claimant, "wanted" | "shrink">;
  limiter?: Limiter;
}

/** What one attempt must hold before it starts: its share of the budget, its service's permit and a slot of its run. */
export class Admission {
  reserved: Spend | undefined;
  /** Once set, the reservation counts as spent unless the attempt reports its use. */
  isUsed = false;
  private permit: Permit | undefined;
  private hasSlot = false;
  private isReleased = false;
  private readonly slots: Slots;
  private readonly needs: Needs | undefined;

  constructor(slots: Slots, needs: Needs | undefined) {
    this.slots = slots;
    this.needs = needs;
  }

  /** Undefined if there is nothing to wait for. A refusal rejects; after `release` it never settles. */
  acquire(priority: number): Promise<void> | undefined {
    if (this.needs) return this.acquireInTurn(this.needs, priority);
    this.hasSlot = this.slots.tryTake();
    return this.hasSlot ? undefined : this.waitForSlot(priority);
  }

  release(used?: Spend, outcome?: Parameters<Permit["release"]>[0]): void {
    if (this.isReleased) return;
    this.isReleased = true;
    const { reserved } = this;
    if (reserved) this.needs?.budget?.from.settle(reserved, used ?? (this.isUsed ? reserved : NO_SPEND));
    if (this.permit) this.permit.release(outcome);
    else this.needs?.limiter?.dropEnded();
    if (this.hasSlot) this.slots.release();
  }

  /** A slot is taken last, so that calls in line for a slow service keep no other call waiting. */
  private async acquireInTurn({ budget, limiter }: Needs, priority: number): Promise<void> {
    if (budget) await this.reserve(budget);
    if (limiter && !this.isReleased) await this.obtainPermit(limiter);
    if (this.isReleased) return;
    this.hasSlot = this.slots.tryTake();
    if (this.hasSlot) return;
    // A permit that was held through this wait would let calls start in a burst, past the rate.
    const { permit } = this;
    this.permit = undefined;
    permit?.release();
    await this.waitForSlot(priority);
    if (limiter && !this.isReleased) await this.obtainPermit(limiter);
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

  private obtainPermit(limiter: Limiter): Promise<void> {
    return new Promise((resolve, refuse) => {
      const grant = (permit: Permit) => {
        this.permit = permit;
        resolve();
      };
      limiter.apply({ hasEnded: () => this.isReleased, grant, refuse });
    });
  }

  private waitForSlot(priority: number): Promise<void> {
    return new Promise((resolve) => {
      this.slots.waitInLine(() => {
        if (this.isReleased) return false;
        this.hasSlot = true;
        resolve();
        return true;
      }, priority);
    });
  }
}
