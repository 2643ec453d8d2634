import { PtcError, type RunError } from "../../errors.ts";
import { type ApprovalSpec, type Block, type BranchSpec, nodesWithin, type TrySpec } from "../../graph/spec.ts";
import { prefixOf, prefixUnder } from "../../journal/paths.ts";
import { quote, suggest } from "../../support/text.ts";
import { type Json, UNDEFINED } from "../../values/json.ts";
import type { CleanupJob } from "../calls/cleanup.ts";
import { lostWrite } from "../compatibility.ts";
import { Scope } from "../scope.ts";
import { Composite } from "./composite.ts";

/** A node that takes one of its arms. The nodes of an arm stand beside it in paths, not under it. */
export abstract class Fork<S extends BranchSpec | TrySpec | ApprovalSpec> extends Composite<S> {
  protected choose(arm: string, reason: string): void {
    const others = [...this.spec.arms].filter(([name]) => name !== arm);
    const skipped = others.flatMap(([, block]) => nodesWithin(block).map(({ id }) => id));
    const { exec } = this;
    const lost = exec.claims.isEmpty
      ? undefined
      : skipped.map((id) => exec.claims.at(prefixOf(this.path) + id)).find(Boolean);
    if (lost) exec.refuseCode(lostWrite(lost));
    else this.record({ type: "node.branched", path: this.path, arm, reason, skipped });
  }

  protected openChosen(opening: Json): void {
    if (!this.progress?.branch) return;
    const block = this.spec.arms.get(this.progress.branch.arm) as Block;
    this.resumeStopping();
    this.openLast(block, opening, prefixOf(this.path));
  }
}

export class BranchNode extends Fork<BranchSpec> {
  protected start(): void {
    if (!this.progress?.branch) {
      const value = this.readInput();
      this.record(this.startEvent(this.encode(value, "input")));
      this.choose(this.armFor(value), `${this.spec.subject} is ${quote(value)}`);
    }
    this.openChosen(UNDEFINED);
  }

  private armFor(value: unknown): string {
    const { type, arms, subject } = this.spec;
    if (type === "if") {
      if (typeof value === "boolean") return String(value);
      throw new PtcError(
        "invalid_input",
        `"${this.path}" needs true or false, but ${subject} is ${quote(value)}. Compare it in g.step().`,
      );
    }
    if (typeof value !== "object" && value !== undefined && arms.has(String(value))) return String(value);
    if (arms.has("default")) return "default";
    throw new PtcError(
      "no_arm",
      `"${this.path}" has no arm for ${subject}, which is ${quote(value)}, and no "default" arm. ${suggest(String(value), arms.keys())}`,
    );
  }
}

export class TryNode extends Fork<TrySpec> {
  private body: Scope | undefined;
  private isStoppedFromOutside = false;

  protected override get isBoundary(): boolean {
    return this.progress?.branch === undefined;
  }

  protected start(): void {
    if (!this.progress) this.record(this.startEvent(UNDEFINED));
    if (this.progress?.branch?.arm === "recover") {
      this.openChosen(this.encode(this.progress.branch.error, "input"));
      return;
    }
    this.resumeStopping();
    const block = this.spec.arms.get("body") as Block;
    this.body = new Scope(this, block, UNDEFINED, prefixOf(this.path), this.childFrame(), (result) => {
      if (!this.progress?.stopping && !this.progress?.branch) this.choose("body", "Nothing in the body failed");
      if (this.progress?.stopping || this.progress?.branch) this.finish(result);
    });
    this.body.open();
    this.release();
  }

  override stop(interrupt: boolean): void {
    this.isStoppedFromOutside = true;
    super.stop(interrupt);
  }

  protected override cleanupJob(): CleanupJob | undefined {
    if (!this.isBoundary) return undefined;
    const prefix = prefixOf(this.path);
    const writes = nodesWithin(this.spec.arms.get("body") as Block).flatMap(({ id }) => {
      const entry = this.exec.state.nodes.get(prefix + id);
      return entry?.kind === "write" && entry.progress ? [entry] : this.effectsUnder(prefixUnder(prefix + id));
    });
    return { prefix, writes, undoes: true };
  }

  protected override unwound(): void {
    if (!this.isBoundary) super.unwound();
    else if (this.isStoppedFromOutside) this.cancel();
    else {
      const error = this.failure as RunError;
      if (this.body) this.body.isClosed = true;
      this.recover();
      const reason = `"${error.path}" failed: ${error.message}`;
      const caught = nodesWithin(this.spec.arms.get("body") as Block).map(({ id }) => id);
      this.record({ type: "node.branched", path: this.path, arm: "recover", reason, skipped: [], error, caught });
      this.attempt(() => this.openChosen(this.encode(error, "input")));
    }
  }
}
