import { spawn } from "node:child_process";
import { constants } from "node:os";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));

/** Ends the launcher with a message and no stack. */
export class Stop extends Error {
  constructor(message, exitCode = 1) {
    super(message);
    this.exitCode = exitCode;
  }
}

/** Runs a command on the user's terminal, and gives its exit code. */
export function run(command, args, { env, cwd = root }) {
  return exitCodeOf(start(command, args, { env, cwd, stdio: "inherit" }));
}

/** Runs a step of the set-up, whose output is shown only if it fails. */
export async function runQuietly(command, args, { env, cwd = root, advice }) {
  const child = start(command, args, { env, cwd, stdio: ["ignore", "pipe", "pipe"] });
  const output = [];
  child.stdout.on("data", (chunk) => output.push(chunk));
  child.stderr.on("data", (chunk) => output.push(chunk));
  const exitCode = await exitCodeOf(child).catch((error) => {
    throw new Stop(`${error.message}\n${advice}`);
  });
  if (exitCode !== 0) throw new Stop(`${Buffer.concat(output).toString().trim()}\n\n${advice}`);
}

function start(command, args, options) {
  // On Windows these two are batch files, which only a shell can run.
  if (process.platform === "win32" && ["npm", "pnpm"].includes(command)) {
    return spawn([command, ...args.map((arg) => `"${arg}"`)].join(" "), { ...options, shell: true });
  }
  return spawn(command, args, options);
}

async function exitCodeOf(child) {
  let interrupted;
  const pass = (signal) => {
    interrupted = signal;
    // A terminal sends Ctrl-C to the child too, and a second one would mean "stop at once".
    if (signal !== "SIGINT" || !process.stdin.isTTY) child.kill(signal);
  };
  const signals = ["SIGINT", "SIGTERM"];
  for (const signal of signals) process.on(signal, pass);
  try {
    const exitCode = await new Promise((resolve, reject) => {
      child.on("error", (error) => {
        reject(new Stop(`Cannot run ${child.spawnfile}: ${error.code === "ENOENT" ? "not found" : error.message}.`));
      });
      child.on("close", (code, signal) => resolve(code ?? 128 + constants.signals[signal]));
    });
    if (interrupted) throw new Stop("", exitCode || 128 + constants.signals[interrupted]);
    return exitCode;
  } finally {
    for (const signal of signals) process.off(signal, pass);
  }
}
