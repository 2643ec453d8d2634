import { type ChildProcess, spawn } from "node:child_process";
import { join } from "node:path";

const KEPT_OUTPUT_CHARS = 8000;
/** Starting processes is most of what the tests cost, and this saves a fifth of it. */
const NODE_COMPILE_CACHE = join(import.meta.dirname, "../../node_modules/.cache/compiled");

/** A Node process that can be killed and frozen, and that never outlives this one. */
export class Child {
  readonly name: string;
  /** Its exit code, or the signal that ended it. */
  readonly exited: Promise<number | string>;
  /** The end of what it printed. */
  output = "";
  isAlive = true;
  private readonly process: ChildProcess;

  constructor(name: string, args: string[], env: Record<string, string | undefined>) {
    this.name = name;
    // A bare environment, so that no DATABASE_URL or PG… variable leads to someone's own server.
    const child = spawn(process.execPath, args, {
      env: { ...env, CHAOS_NAME: name, NODE_COMPILE_CACHE },
      stdio: ["ignore", "pipe", "pipe"],
    });
    this.process = child;
    for (const stream of [child.stdout, child.stderr]) {
      stream.on("data", (chunk) => {
        this.output = this.output.slice(-KEPT_OUTPUT_CHARS) + chunk;
      });
    }
    // A frozen process cannot notice that its parent has died, so a shell waits for that on its behalf.
    const guard = spawn("sh", ["-c", `read _; kill -9 ${child.pid}`], {
      detached: true,
      stdio: ["pipe", "ignore", "ignore"],
    });
    child.once("exit", () => {
      this.isAlive = false;
      guard.kill("SIGKILL");
    });
    this.exited = new Promise((resolve) => child.once("close", (code, signal) => resolve(code ?? `${signal}`)));
  }

  async kill(): Promise<void> {
    this.process.kill("SIGKILL");
    await this.exited;
  }

  freeze(): void {
    this.process.kill("SIGSTOP");
  }

  thaw(): void {
    this.process.kill("SIGCONT");
  }
}
