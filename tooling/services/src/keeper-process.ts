// The parent of one server and the owner of its folder. It outlives whoever started it by just long enough to end
// the one and remove the other, which an exit hook could not do after a `kill -9`.
import { type ChildProcess, spawn } from "node:child_process";
import { chownSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { serviceUser } from "./user.ts";

export type Order =
  | { type: "write"; name: string; text: string }
  /** Answered once the program prints `ready`, or else when it exits. */
  | { type: "run"; program: string; args: string[]; ready?: string }
  /** Files outside the folder that the program leaves behind. */
  | { type: "litter"; paths: string[] }
  | { type: "signal"; signal: NodeJS.Signals }
  | { type: "stop"; signal: NodeJS.Signals };

export type Answer = { id: number; error?: string };

const KEPT_OUTPUT_CHARS = 4000;

const folder = mkdtempSync(join(tmpdir(), "ptc-service-"));
handOver(folder);
let litter: string[] = [];
let running: { child: ChildProcess; closed: Promise<unknown> } | undefined;

function handOver(path: string): void {
  if (serviceUser) chownSync(path, serviceUser.uid, serviceUser.gid);
}

function run(program: string, args: string[], ready?: string): Promise<void> {
  if (running) throw new Error(`${program} is running already.`);
  // A bare environment, so that PGDATA, PGPORT and the like cannot lead to someone's own cluster.
  const env = { PATH: process.env.PATH, LC_ALL: "C" };
  const child = spawn(program, args, { ...serviceUser, cwd: folder, env, stdio: ["ignore", "pipe", "pipe"] });
  running = { child, closed: new Promise((resolve) => child.once("close", resolve)) };
  return new Promise((resolve, reject) => {
    let output = "";
    for (const stream of [child.stdout, child.stderr]) {
      stream.on("data", (chunk) => {
        output = output.slice(-KEPT_OUTPUT_CHARS) + chunk;
        if (ready && output.includes(ready)) resolve();
      });
    }
    child.once("error", reject);
    child.once("close", (code) => {
      running = undefined;
      if (code === 0 && !ready) resolve();
      else reject(new Error(`${program} exited with ${code}:\n${output}`));
    });
  });
}

async function stop(signal: NodeJS.Signals): Promise<void> {
  running?.child.kill(signal);
  await running?.closed;
}

async function obey(order: Order): Promise<void> {
  switch (order.type) {
    case "write":
      writeFileSync(join(folder, order.name), order.text);
      handOver(join(folder, order.name));
      return;
    case "run":
      return run(order.program, order.args, order.ready);
    case "litter":
      litter = order.paths;
      return;
    case "signal":
      running?.child.kill(order.signal);
      return;
    case "stop":
      return stop(order.signal);
  }
}

async function cleanUp(): Promise<void> {
  await stop(process.argv[2] as NodeJS.Signals);
  for (const path of [folder, ...litter]) rmSync(path, { recursive: true, force: true, maxRetries: 5 });
  process.exit();
}

process.on("message", async ({ id, order }: { id: number; order: Order }) => {
  const answer: Answer = await obey(order).then(
    () => ({ id }),
    (error: Error) => ({ id, error: error.message }),
  );
  // The callback swallows the error of a parent that has died.
  process.send?.(answer, () => {});
});
for (const event of ["disconnect", "SIGTERM", "SIGINT", "SIGHUP"]) process.on(event, cleanUp);
if (!process.connected) await cleanUp();
