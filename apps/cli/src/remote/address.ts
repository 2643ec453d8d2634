// How other commands find the `ptc serve` that holds this folder's embedded store.
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";

export interface Address {
  url: string;
  apiKey?: string;
}

const fileIn = (storeFolder: string) => join(storeFolder, "..", "serve.json");

/** Only the user who may open the store can read the key. Gives the function that takes the address back. */
export function publishAddress(storeFolder: string, address: Address): () => void {
  const withdraw = () => rmSync(fileIn(storeFolder), { force: true });
  mkdirSync(storeFolder, { recursive: true, mode: 0o700 });
  withdraw();
  writeFileSync(fileIn(storeFolder), JSON.stringify({ ...address, pid: process.pid }), { mode: 0o600, flag: "wx" });
  return withdraw;
}

/** Undefined also if its process was killed, since the port may be another project's by now. */
export function readAddress(storeFolder: string): Address | undefined {
  try {
    const { pid, ...address } = JSON.parse(readFileSync(fileIn(storeFolder), "utf8"));
    process.kill(pid, 0);
    return address;
  } catch {
    return undefined;
  }
}
