import type { Keeper } from "./keeper.ts";

export interface Server {
  /** With `kill -9`. Keeps the data and the port, for `start`. */
  kill(): Promise<void>;
  start(): Promise<void>;
  /** Its connections stay open, and nothing is answered. */
  freeze(): Promise<void>;
  thaw(): Promise<void>;
  /** Ends the server and removes its data. The end of this process does the same. */
  close(): Promise<void>;
}

export function controls(keeper: Keeper, start: () => Promise<void>): Server {
  return {
    start,
    kill: () => keeper.ask({ type: "stop", signal: "SIGKILL" }),
    freeze: () => keeper.ask({ type: "signal", signal: "SIGSTOP" }),
    thaw: () => keeper.ask({ type: "signal", signal: "SIGCONT" }),
    close: () => keeper.close(),
  };
}
