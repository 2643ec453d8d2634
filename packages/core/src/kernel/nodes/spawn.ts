import type { SpawnSpec } from "../../graph/spec.ts";
import { never } from "../../support/async.ts";
import { hash } from "../../support/hash.ts";
import { decode } from "../../values/decode.ts";
import { prepareRun } from "../new-run.ts";
import { Node } from "../node.ts";

export class SpawnNode extends Node<SpawnSpec> {
  private isCreating = false;

  protected start(): void {
    this.perform(this.spawn());
  }

  /** Once the other run may exist, this node must say so. */
  override stop(interrupt: boolean): void {
    const mayExist = this.isCreating || (this.progress !== undefined && this.missing === 0);
    if (!mayExist) super.stop(interrupt);
  }

  private async spawn(): Promise<void> {
    const { exec } = this;
    const { host, run } = exec;
    await this.untilSourcesSucceed();
    if (!this.progress) await exec.claims.untilNoneIsOpen(this);
    const input = this.progress ? this.entry?.input : this.encode(this.readInput(), "input");
    // The id follows from the path, so creating it again after a crash changes nothing.
    const id = `run_${hash(`${exec.state.started.nonce}/${this.path}/$spawn`).slice(0, 32)}`;
    const child = await prepareRun(host, this.spec.task, decode(input), { id, tenant: run.tenant, parent: run.id });
    if (this.hasEnded || exec.isHalted) await never();
    if (!this.progress) this.record(this.startEvent(input ?? null));
    child.started.traceparent = exec.tracing?.traceparentOf(this.path) ?? exec.state.started.traceparent;
    this.isCreating = true;
    await exec.journal.committed();
    await exec.persist(() => host.store.create(child.run, child.started));
    this.succeed(this.encode({ runId: id }, "output"));
  }
}
