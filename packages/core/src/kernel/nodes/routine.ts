import { CallError, PtcError, type RunError, runError } from "../../errors.ts";
import { kindOf, type NodeSpec } from "../../graph/spec.ts";
import type { Entry } from "../../journal/entry.ts";
import { prefixUnder, segmentAfter } from "../../journal/paths.ts";
import { Turns, wholeInput } from "../../journal/turns.ts";
import { ignore } from "../../support/async.ts";
import type { RoutineContext, RoutineDefinition } from "../../tasks/routine.ts";
import { decode } from "../../values/decode.ts";
import { encode } from "../../values/encode.ts";
import { type Json, sameJson } from "../../values/json.ts";
import type { Seen } from "../../values/seen.ts";
import { ReadCall } from "../calls/read.ts";
import { findMisfit, inspectCall, lostWrite } from "../compatibility.ts";
import type { Frame, Node } from "../node.ts";
import { Outcome } from "./outcome.ts";
import { routineContext } from "./routine-context.ts";
import { TaskNode } from "./task.ts";

interface PendingCall {
  node: Node;
  outcome: Outcome<unknown>;
  resolve(value: unknown): void;
  reject(error: CallError): void;
}

/** Shared, since the default reason would take a stack trace for every routine. */
const LET_GO = new PtcError("released", "This process no longer runs the routine.");

const CANCELLABLE = ["read", "sleep", "approval", "receive"];

export class RoutineNode extends TaskNode<RoutineDefinition> {
  readonly turns = new Turns();
  readonly presence = new AbortController();
  /** Writes that it made before this resume and has not asked for again, by the path of its call. */
  private readonly unclaimed = new Map<string, Entry>();
  private readonly keys = new Set<string>();
  private readonly pending = new Map<string, PendingCall>();
  private readonly failed: { outcome: Outcome<unknown>; error: RunError }[] = [];
  /** A conversation's requests differ only in their last messages. */
  private sentToModels: Seen | undefined;
  private inner = this.frame;
  private undelivered = 0;
  private isThinking = false;
  private returned: { value: unknown } | undefined;

  override get catchesCalls(): boolean {
    return true;
  }

  protected open(input: Json, frame: Frame): void {
    this.inner = frame;
    const prefix = prefixUnder(this.path);
    for (const write of this.effectsUnder(prefix)) {
      if (write.mayHaveActed && !write.isExcused) this.unclaimed.set(prefix + segmentAfter(prefix, write.path), write);
    }
    for (const [path, write] of this.unclaimed) this.exec.claims.expect(path, write);
    this.takeTurn(0, ignore);
    const run = async () => this.spec.task.run(decode(input), routineContext(this));
    this.perform(
      run().then((value) => {
        this.returned = { value };
        if (!this.hasEnded) this.takeTurn(0, ignore);
      }),
    );
  }

  /** Makes a call. A routine that is stopping or parked gets a promise that never settles. */
  add<T>(spec: NodeSpec, present: (output: unknown) => unknown = (output) => output): Promise<T> {
    if (this.keys.has(spec.id)) {
      throw new PtcError(
        "duplicate_key",
        `"${this.spec.task.name}" used the key "${spec.id}" twice. Each call needs its own: put an index in it.`,
      );
    }
    this.keys.add(spec.id);
    const call = {} as PendingCall;
    call.outcome = new Outcome((resolve, reject) => {
      call.resolve = (output) => resolve(present(output));
      call.reject = reject;
    }).silenced();
    if (this.hasEnded || this.isStopping) return call.outcome as Promise<T>;

    const { exec } = this;
    const prefix = prefixUnder(this.path);
    exec.checkRoomFor([spec], prefix);
    // The input is taken now: the routine may change its own objects before the call starts.
    const isTurn = kindOf(spec) === "modelTurn";
    if (isTurn) this.sentToModels ??= new WeakMap();
    const seen = isTurn ? this.sentToModels : undefined;
    const given = encode(spec.input(undefined as never), `The input of "${prefix}${spec.id}"`, exec.host.limits, seen);
    spec.input = () => decode(given);
    const child = exec.createNode(spec, { exec, parent: this, scope: undefined, prefix, frame: this.inner });
    this.children.add(child);
    call.node = child;
    this.pending.set(spec.id, call);
    if (this.undelivered === 0) this.takeTurn(0, ignore);
    if (child.entry && child.entry.status !== "pending") exec.scheduler.lookUp(this.claim(child, child.entry, given));
    else {
      this.claimed(child);
      child.ready();
    }
    return call.outcome as Promise<T>;
  }

  /** What a read that is still running has emitted. */
  chunksOf(id: string): unknown[] {
    const call = this.openCall(id, "asked for the chunks of");
    return call instanceof ReadCall ? (call.latestChunks ?? []).map((chunk) => decode(chunk)) : [];
  }

  rulingOn(id: string): ReturnType<RoutineContext["ruling"]> {
    this.demandKey(id, "asked for the ruling on");
    const { verdicts = [], input } = this.exec.state.nodes.get(prefixUnder(this.path) + id)?.progress?.gate ?? {};
    return {
      verdicts: verdicts.map((verdict) => ({ ...verdict })),
      ...(input !== undefined && { input: decode(input) }),
    };
  }

  /** It goes by the call's entry alone, and so gives the same on resume. */
  cancelCall(id: string): boolean {
    const call = this.openCall(id, "tried to cancel");
    if (!call || call.entry?.isFinished) return false;
    const kind = kindOf(call.spec);
    if (kind === "write" ? call.entry?.attempts : !CANCELLABLE.includes(kind)) return false;
    call.stop(false);
    return true;
  }

  override dispose(): void {
    this.think(false);
    this.giveUpClaims();
    super.dispose();
    this.presence.abort(LET_GO);
  }

  protected override stopChildren(interrupt: boolean): void {
    this.think(false);
    this.giveUpClaims();
    super.stopChildren(interrupt);
  }

  protected override childEnded(child: Node): void {
    const call = this.pending.get(child.spec.id) as PendingCall;
    this.pending.delete(child.spec.id);
    const { output, error } = child;
    this.takeTurn(child.entry?.endSeq ?? 0, () => {
      if (output !== undefined) call.resolve(decode(output));
      else if (error) {
        this.failed.push({ outcome: call.outcome, error });
        call.reject(new CallError(error));
      }
    });
  }

  private demandKey(id: string, use: string): void {
    if (!this.keys.has(id))
      throw new PtcError("invalid_input", `"${this.spec.task.name}" ${use} "${id}", but made no such call.`);
  }

  private openCall(id: string, use: string): Node | undefined {
    this.demandKey(id, use);
    return this.pending.get(id)?.node;
  }

  /** Checks a call against what the journal holds under its key. */
  private async claim(child: Node, entry: Entry, given: Json): Promise<void> {
    this.undelivered++;
    const { exec } = this;
    // A changed approval is simply asked again, unless it has been answered.
    const mayChange = child.spec.type === "approval" && !entry.isFinished;
    const findings = inspectCall(exec, child.spec, entry);
    let problem = findings.problem ?? (await findMisfit(findings));
    if (!problem && !mayChange && !this.isAsRecorded(entry, given)) {
      const message = `"${entry.path}" has another input than when it was first called. A routine must take time, randomness and all else that varies from context.step(); if the code changed, deploy the earlier code or cancel the run.`;
      problem = runError("incompatible_code", message, entry.path);
    }
    if (problem) exec.refuseCode(problem);
    else {
      if (entry.kind === "modelTurn" && entry.success) this.turns.remember(entry.path, given);
      this.claimed(child);
      child.ready();
    }
    this.turnEnded();
  }

  private isAsRecorded(entry: Entry, given: Json): boolean {
    const { continues, value } = entry.progress?.start ?? {};
    if (continues) {
      // The turn that it continues has been checked, so only what it adds is left to compare.
      const shortened = this.turns.shorten(given);
      if (sameJson({ ...shortened.continues }, { ...continues }) && sameJson(shortened.input, entry.input)) return true;
    }
    const recorded = value ?? wholeInput(this.exec.state, entry);
    return recorded === undefined || sameJson(recorded, given);
  }

  private claimed(child: Node): void {
    if (this.unclaimed.delete(child.path)) this.exec.claims.drop(child.path);
  }

  private giveUpClaims(): void {
    for (const path of this.unclaimed.keys()) this.exec.claims.drop(path);
  }

  /** Lets the routine's code run, and keeps the run from parking until it has run as far as it can. */
  private takeTurn(seq: number, deliver: () => void): void {
    this.undelivered++;
    this.hold();
    this.think(false);
    this.exec.scheduler.inOrder(
      seq,
      () => this.attempt(deliver),
      () => this.turnEnded(),
    );
  }

  private turnEnded(): void {
    if (--this.undelivered > 0 || this.hasEnded) return;
    if (this.returned) this.attempt(() => this.wrapUp());
    if (this.undelivered > 0) return;
    // With no call to wait for, it is awaiting something of its own, and parking would strand it.
    if (this.children.size === 0 && !this.returned && !this.isStopping) this.think(true);
    else this.release();
  }

  private wrapUp(): void {
    const unseen = this.failed.find(({ outcome }) => !outcome.isObserved);
    const [lost] = this.unclaimed.values();
    if (unseen) this.abort(unseen.error);
    else if (lost) this.exec.refuseCode(lostWrite(lost));
    else if (this.children.size === 0) this.finish(this.returned?.value);
    // Calls that lost a race still run to their end, but nobody is left to hear a timer, a message or an answer.
    else
      for (const child of [...this.children])
        if (child.spec.type !== "call" && child.spec.type !== "step") child.stop(false);
  }

  private think(isThinking: boolean): void {
    if (this.isThinking === isThinking) return;
    this.isThinking = isThinking;
    this.exec.scheduler.countThinking(isThinking ? 1 : -1);
  }
}
