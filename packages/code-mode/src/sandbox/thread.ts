import { Worker } from "node:worker_threads";
import type { Order, Report } from "./messages.ts";

/** Well above what QuickJS allows itself, so that its own error ends a deep recursion. */
const STACK_MB = 64;

/** A thread that holds the engines of some programs, and advances one at a time. */
export class Thread {
  readonly programs = new Set<number>();
  readonly ready: Promise<unknown>;
  private readonly worker: Worker;
  /** Shared, since a thread that computes reads no messages. */
  private readonly unwanted = new Int32Array(new SharedArrayBuffer(4));
  private advancing: number | undefined;
  private failure: Error | undefined;
  private awaited: { resolve(message: unknown): void; reject(error: Error): void } | undefined;

  constructor(onGone: () => void) {
    const options = { env: {}, execArgv: [], workerData: this.unwanted, resourceLimits: { stackSizeMb: STACK_MB } };
    this.worker = new Worker(new URL("./thread-main.js", import.meta.url), options);
    const gone = (error: Error) => {
      this.failure ??= new Error(`The sandbox stopped. ${error.message}`);
      onGone();
      this.awaited?.reject(this.failure);
    };
    this.worker.on("message", (message) => this.awaited?.resolve(message));
    this.worker.on("messageerror", (error) => this.awaited?.reject(error));
    this.worker.on("error", gone);
    this.worker.on("exit", (code) => gone(new Error(`Its thread ended with code ${code}.`)));
    this.ready = this.nextMessage();
  }

  advance(order: Omit<Order & { type: "advance" }, "type">): Promise<Report> {
    this.programs.add(order.id);
    this.advancing = order.id;
    Atomics.store(this.unwanted, 0, 0);
    this.worker.postMessage({ type: "advance", ...order } satisfies Order);
    return this.nextMessage() as Promise<Report>;
  }

  drop(id: number): void {
    this.programs.delete(id);
    if (this.advancing === id) Atomics.store(this.unwanted, 0, 1);
    this.worker.postMessage({ type: "drop", id } satisfies Order);
  }

  end(): void {
    this.worker.terminate();
  }

  /** The thread keeps the process alive only meanwhile. */
  private nextMessage(): Promise<unknown> {
    if (this.failure) return Promise.reject(this.failure);
    this.worker.ref();
    return new Promise((resolve, reject) => {
      this.awaited = { resolve, reject };
    }).finally(() => this.worker.unref());
  }
}
