import { createContext, Script } from "node:vm";
import type { QuickJSContext, QuickJSHandle } from "quickjs-emscripten-core";
import { newEngine } from "./engine.ts";
import { GUEST } from "./guest.ts";
import type { ProgramCall, Report, Round, Source } from "./messages.ts";

const JOBS_AT_ONCE = 100;
const MAX_ERROR_LENGTH = 2000;
/** A message nested some thousands deep cannot pass between threads. */
const MAX_INPUT_DEPTH = 500;

/** One program in its engine. It lives on a sandbox thread. */
export class Machine {
  private readonly source: Source;
  private vm!: QuickJSContext;
  private guest: QuickJSHandle | undefined;
  private report: Report = { calls: [], cpuMs: 0 };
  private cpuDeadline = Infinity;
  private calls = 0;
  private inputBytes = 0;

  private constructor(source: Source) {
    this.source = source;
  }

  static async create(source: Source, isUnwanted: () => boolean): Promise<Machine> {
    const machine = new Machine(source);
    machine.vm = await newEngine(source.limits.memoryBytes, () => machine.stopForMemory());
    machine.vm.runtime.setInterruptHandler(() => {
      if (isUnwanted()) machine.stop("Its run has ended or moved on.");
      return machine.isOver();
    });
    return machine;
  }

  advance({ outcomes, cpuMs }: Round): Report {
    const startedAt = cpuTimeMs();
    this.report = { calls: [], cpuMs: 0 };
    this.cpuDeadline = startedAt + cpuMs;
    try {
      // A long native operation, such as a sort, never asks whether to go on. This ends it by the wall clock.
      withTimeout(Math.ceil(3 * Math.max(cpuMs, 0)) + 1000, () => {
        if (!this.guest) this.start();
        for (const outcome of outcomes) this.settle(outcome);
      });
    } catch (thrown) {
      if ((thrown as { code?: string }).code === "ERR_SCRIPT_EXECUTION_TIMEOUT") this.stopForCpu();
      else this.stop(String(thrown));
    }
    const usedMs = Math.round((cpuTimeMs() - startedAt) * 100) / 100;
    return { ...(this.isOver() ? { calls: [], error: this.report.error } : this.report), cpuMs: usedMs };
  }

  private start(): void {
    const { vm } = this;
    const { code, tools, seed } = this.source;
    const host = vm.newObject();
    const offer = (name: string, take: (json: string) => void) => {
      const read = (text: QuickJSHandle) => (this.isOver() ? undefined : take(vm.getString(text)));
      vm.setProp(host, name, vm.newFunction(name, read));
    };
    offer("call", (json) => this.takeCall(json));
    offer("finish", (json) => this.takeResult(json));
    offer("fail", (json) => this.stop(JSON.parse(json)));
    const prepare = vm.evalCode(GUEST, "guest.js").unwrap();
    this.guest = vm.callFunction(prepare, vm.undefined, host, vm.newString(JSON.stringify({ tools, seed }))).unwrap();

    const main = vm.evalCode(`(async () => {${code}\n})`, "program.js", { type: "global" });
    if (main.error) this.enter("fail", main.error);
    else this.enter("start", main.value);
  }

  private settle(outcome: string): void {
    if (Buffer.byteLength(outcome) > this.source.limits.memoryBytes / 2) this.stopForMemory();
    if (!this.isOver()) this.enter("settle", this.vm.newString(outcome));
  }

  /** Runs the program as far as this takes it, so that a race sees outcomes one by one. */
  private enter(method: string, argument: QuickJSHandle): void {
    const { vm } = this;
    vm.callMethod(this.guest as QuickJSHandle, method, [argument])
      .unwrap()
      .dispose();
    argument.dispose();
    while (!this.isOver() && vm.runtime.hasPendingJob()) vm.runtime.executePendingJobs(JOBS_AT_ONCE).dispose();
  }

  private takeCall(json: string): void {
    const { calls, memoryBytes } = this.source.limits;
    if (this.report.calls.length === 0) this.inputBytes = 0;
    // The arguments leave the engine's memory, but are held until the round is over.
    this.inputBytes += json.length;
    if (this.inputBytes > memoryBytes) this.stopForMemory();
    else if (++this.calls > calls) this.stop(`It made more than ${calls} tool calls (limits.calls).`);
    else this.keepCall(JSON.parse(json));
  }

  private keepCall(call: ProgramCall): void {
    if (isDeeperThan(call, MAX_INPUT_DEPTH)) this.stop(`It gave a tool a value nested over ${MAX_INPUT_DEPTH} deep.`);
    else this.report.calls.push(call);
  }

  private takeResult(json: string): void {
    const { outputBytes } = this.source.limits;
    const text: string = json.startsWith('"') && json !== '""' ? JSON.parse(json) : json;
    const bytes = Buffer.byteLength(text);
    if (bytes <= outputBytes) this.report.result = text || null;
    else this.stop(`Its result has ${bytes} bytes, more than ${outputBytes} (limits.outputBytes). Return less.`);
  }

  private isOver(): boolean {
    if (cpuTimeMs() > this.cpuDeadline) this.stopForCpu();
    return this.report.error !== undefined;
  }

  private stopForCpu(): void {
    this.stop(`It computed for more than ${this.source.limits.cpuMs} ms (limits.cpuMs).`);
  }

  private stopForMemory(): void {
    this.stop(`It needed more than ${this.source.limits.memoryBytes} bytes of memory (limits.memoryBytes).`);
  }

  /** The first cause stands, and the program cannot catch it. */
  private stop(error: string): void {
    this.report.error ??= error.slice(0, MAX_ERROR_LENGTH).toWellFormed();
  }
}

function isDeeperThan(value: unknown, levels: number): boolean {
  if (typeof value !== "object" || value === null) return false;
  return levels < 0 || Object.values(value).some((part) => isDeeperThan(part, levels - 1));
}

/** Before Node 22.19 a thread has no CPU clock of its own, and the time that passes stands in for it. */
function cpuTimeMs(): number {
  const usage = (process as { threadCpuUsage?(): NodeJS.CpuUsage }).threadCpuUsage?.();
  return usage ? (usage.user + usage.system) / 1000 : performance.now();
}

const scope = createContext({ work: undefined });
const callWork = new Script("work()");

function withTimeout(timeout: number, work: () => void): void {
  scope.work = work;
  try {
    callWork.runInContext(scope, { timeout });
  } finally {
    scope.work = undefined;
  }
}
