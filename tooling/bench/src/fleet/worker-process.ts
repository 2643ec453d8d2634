import { type ChildProcess, fork } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";

const PROGRAM = new URL("../bin/ptc-worker.js", import.meta.resolve("@ptc/worker"));
const CONFIG = join(import.meta.dirname, "ptc.config.ts");

export interface Question {
  /** Collects garbage first, so that the heap is what the worker really holds. */
  collects: boolean;
}

/** Counts and CPU time are since the worker's start. */
export interface Reading {
  writes: number;
  succeeded: number;
  cpuMs: number;
  heapBytes: number;
  residentBytes: number;
  fault?: string;
}

/** A real `ptc-worker`. It logs at its default level, into nothing. */
export class WorkerProcess {
  private readonly child: ChildProcess;
  private readonly exited: Promise<unknown>;
  private readonly death = new AbortController();
  /** Each question waits for the answer before it. */
  private lastAnswer: Promise<unknown>;

  constructor(url: string, concurrency: number) {
    // The caller's own settings for PTC could name other servers.
    const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^(PTC|OTEL)_/.test(name)));
    this.child = fork(PROGRAM, ["--config", CONFIG, "--concurrency", String(concurrency)], {
      execArgv: [...process.execArgv, "--expose-gc"],
      env: { ...env, NODE_ENV: "production", DATABASE_URL: url },
      stdio: ["ignore", "ignore", 2, "ipc"],
    });
    // A question sent to a dead worker: its exit says more.
    this.child.on("error", () => {});
    this.exited = new Promise((resolve) => {
      this.child.once("exit", (code, signal) =>
        resolve(this.death.abort(new Error(`A worker ended with ${signal ?? code}.`))),
      );
    });
    this.lastAnswer = this.nextMessage();
  }

  async read(question: Question): Promise<Reading> {
    const answer = this.lastAnswer.then(() => {
      this.child.send(question);
      return this.nextMessage() as Promise<Reading>;
    });
    this.lastAnswer = answer;
    const reading = await answer;
    if (reading.fault) throw new Error(reading.fault);
    return reading;
  }

  async stop(): Promise<void> {
    this.child.kill();
    await this.exited;
  }

  private async nextMessage(): Promise<unknown> {
    const { signal } = this.death;
    const [message] = await once(this.child, "message", { signal }).catch(() => [signal.throwIfAborted()]);
    return message;
  }
}
