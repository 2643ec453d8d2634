import { randomUUID } from "node:crypto";
import { Keeper, onFreePort } from "./keeper.ts";
import { programPath } from "./programs.ts";
import { controls, type Server } from "./server.ts";

export interface Redis extends Server {
  /** With its password. */
  readonly url: string;
}

/** A throwaway Redis on a free loopback port. It starts empty, unless it was told to `SAVE` before. */
export async function startRedis(): Promise<Redis> {
  const program = await programPath("redis-server");
  const keeper = new Keeper("SIGKILL");
  const password = randomUUID();
  const startOn = (port: number) => {
    const args = ["--bind", "127.0.0.1", "--port", String(port), "--requirepass", password, "--save", ""];
    return keeper.ask({ type: "run", program, args, ready: "Ready to accept connections" });
  };
  try {
    const port = await onFreePort(startOn);
    return { url: `redis://:${password}@127.0.0.1:${port}`, ...controls(keeper, () => startOn(port)) };
  } catch (error) {
    await keeper.close();
    throw error;
  }
}
