import { execSync } from "node:child_process";
import { hash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { PEERS_FOLDER } from "./catalog.ts";

const read = (file: string) => readFileSync(join(PEERS_FOLDER, file), "utf8");

/** Installs the locked versions unless they are there, and gives them as "name version". */
export function installPeers(): string[] {
  const stampFile = "node_modules/.installed";
  const stamp = hash("sha256", read("package.json") + read("package-lock.json"));
  if (!existsSync(join(PEERS_FOLDER, stampFile)) || read(stampFile) !== stamp) {
    console.error("Installing the peers into tooling/bench/peers …");
    try {
      execSync("npm ci --prefix .", { cwd: PEERS_FOLDER, stdio: ["ignore", process.stderr, process.stderr] });
    } catch (cause) {
      throw new Error("npm could not install the peers, for the reason above. --engine ptc runs without them.", {
        cause,
      });
    }
    writeFileSync(join(PEERS_FOLDER, stampFile), stamp);
  }
  return Object.entries(JSON.parse(read("package.json")).dependencies).map((entry) => entry.join(" "));
}
