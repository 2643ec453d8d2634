import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";

const main = fileURLToPath(new URL("../src/main.ts", import.meta.url));

/** In a process of its own, so that a kernel that spins can be ended. */
export function runSimulation(...flags) {
  return spawnSync(process.execPath, [main, ...flags], { encoding: "utf8", timeout: 280_000, maxBuffer: 2 ** 26 });
}
