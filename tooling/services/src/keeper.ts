import { type ChildProcess, fork } from "node:child_process";
import { randomInt } from "node:crypto";
import { join } from "node:path";
import type { Answer, Order } from "./keeper-process.ts";

/** Runs one program at a time in a temporary folder, through a process that cleans up however this one ends. */
export class Keeper {
  readonly #process: ChildProcess;
  readonly #exited: Promise<void>;
  readonly #waiting = new Map<number, (answer: Answer) => void>();
  #lastId = 0;

  /** `lastSignal` ends a program that still runs at the clean-up. */
  constructor(lastSignal: NodeJS.Signals) {
    // Detached, so that a signal to our whole process group spares it.
    this.#process = fork(join(import.meta.dirname, "keeper-process.ts"), [lastSignal], {
      detached: true,
      execArgv: [],
      stdio: ["ignore", "ignore", "ignore", "ipc"],
    });
    this.#process.on("message", (answer: Answer) => this.#waiting.get(answer.id)?.(answer));
    this.#exited = new Promise((resolve) => {
      this.#process.once("exit", () => {
        for (const [id, settle] of this.#waiting) settle({ id, error: "The service was closed." });
        resolve();
      });
    });
  }

  async ask(order: Order): Promise<void> {
    if (!this.#process.connected) throw new Error("The service was closed.");
    const id = ++this.#lastId;
    this.#keepAlive(true);
    const { error } = await new Promise<Answer>((resolve) => {
      this.#waiting.set(id, resolve);
      this.#process.send({ id, order });
    });
    this.#waiting.delete(id);
    this.#keepAlive(this.#waiting.size > 0 || !this.#process.connected);
    if (error !== undefined) throw new Error(error);
  }

  async close(): Promise<void> {
    this.#keepAlive(true);
    if (this.#process.connected) this.#process.disconnect();
    await this.#exited;
  }

  /** An idle service does not hold its owner's process open. */
  #keepAlive(needed: boolean): void {
    for (const handle of [this.#process, this.#process.channel]) handle?.[needed ? "ref" : "unref"]();
  }
}

/**
 * Starts a server on random ports until one is free. They lie below the range of outgoing connections,
 * one of which could otherwise take the port while the server is down for a restart.
 */
export async function onFreePort(start: (port: number) => Promise<unknown>): Promise<number> {
  for (let triesLeft = 20; ; triesLeft--) {
    const port = randomInt(20_000, 32_000);
    try {
      await start(port);
      return port;
    } catch (error) {
      if (triesLeft === 0 || !/already in use/i.test((error as Error).message)) throw error;
    }
  }
}
