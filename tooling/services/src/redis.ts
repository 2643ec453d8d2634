import { execFile } from "node:child_process";
import { randomUUID } from "node:crypto";
import { promisify } from "node:util";
import { Keeper, onFreePort } from "./keeper.ts";
import { programPath } from "./programs.ts";
import { controls, type Server } from "./server.ts";

export interface Redis extends Server {
  /** With its password. */
  readonly url: string;
  /** Through `redis-cli`, which prints the answer. */
  command(...words: string[]): Promise<string>;
}

/** A throwaway Redis on a free loopback port. It starts empty, unless it was told to `SAVE` before. */
export async function startRedis(moreArgs: string[] = []): Promise<Redis> {
  const program = await programPath("redis-server");
  const keeper = new Keeper("SIGKILL");
  const password = randomUUID();
  const startOn = (port: number) => {
    const args = ["--bind", "127.0.0.1", "--port", String(port), "--requirepass", password, "--save", ""];
    return keeper.ask({ type: "run", program, args: [...args, ...moreArgs], ready: "Ready to accept connections" });
  };
  try {
    const port = await onFreePort(startOn);
    const cli = await programPath("redis-server", "redis-cli");
    const [address, env] = [["-h", "127.0.0.1", "-p", String(port)], { REDISCLI_AUTH: password }];
    return {
      ...controls(keeper, () => startOn(port)),
      url: `redis://:${password}@127.0.0.1:${port}`,
      command: async (...words) => (await promisify(execFile)(cli, [...address, ...words], { env })).stdout.trim(),
    };
  } catch (error) {
    await keeper.close();
    throw error;
  }
}
