import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { PtcError, type Store } from "@ptc/core";
import type { BlobStore } from "@ptc/core/store";

/** Where runs are kept, or undefined if `DATABASE_URL` names a server. Ask after loading the config, which may set it. */
export function embeddedFolder(): string | undefined {
  return process.env.DATABASE_URL ? undefined : resolve(".ptc/store");
}

/** The one place that chooses the store. Only the chosen parts' code is loaded. */
export async function openStore({ upgrade = true } = {}): Promise<Store> {
  const url = textIn("PTC_REDIS_URL");
  if (url === undefined) return openDatabase(upgrade);
  const { redisCache } = await optional("@ptc/store-redis", "PTC_REDIS_URL", import("@ptc/store-redis"));
  // Each embedded store is a database of its own, and must not be answered with another's runs.
  return redisCache(await openDatabase(upgrade), { url, prefix: textIn("PTC_REDIS_PREFIX") ?? embeddedFolder() });
}

async function openDatabase(upgrade: boolean): Promise<Store> {
  const [dir, blobs] = [embeddedFolder(), await openBlobs()];
  if (dir) {
    keepOutOfGit(dirname(dir));
    return (await import("@ptc/store-postgres/embedded")).embeddedStore({ dir, blobs });
  }
  return (await import("@ptc/store-postgres")).postgresStore({
    url: process.env.DATABASE_URL as string,
    listenUrl: process.env.PTC_LISTEN_URL || undefined,
    leaseMs: numberIn("PTC_LEASE_MS"),
    maxConnections: numberIn("PTC_MAX_CONNECTIONS"),
    blobs,
    upgrade,
  });
}

/** Beside the store lies the key of `ptc serve`. */
function keepOutOfGit(folder: string): void {
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    writeFileSync(join(folder, ".gitignore"), "*\n", { flag: "wx" });
  } catch {
    // It has one already, or the store is about to say what is wrong with the folder.
  }
}

async function openBlobs(): Promise<BlobStore | undefined> {
  const [bucket, endpoint, prefix] = ["PTC_S3_BUCKET", "PTC_S3_ENDPOINT", "PTC_S3_PREFIX"].map(textIn);
  if (bucket === undefined) {
    if (endpoint === undefined && prefix === undefined) return undefined;
    throw new PtcError("invalid_input", `PTC_S3_${endpoint ? "ENDPOINT" : "PREFIX"} is set, so set PTC_S3_BUCKET too.`);
  }
  const { s3Blobs } = await optional("@ptc/store-s3", "PTC_S3_BUCKET", import("@ptc/store-s3"));
  return s3Blobs({ bucket, endpoint, prefix });
}

function optional<T>(name: string, variable: string, loading: Promise<T>): Promise<T> {
  return loading.catch((thrown) => {
    if (thrown.code !== "ERR_MODULE_NOT_FOUND" || !thrown.message.includes(`'${name}'`)) throw thrown;
    throw new PtcError("invalid_input", `${variable} is set, which needs the package ${name}. Install it beside ptc.`);
  });
}

function textIn(variable: string): string | undefined {
  return process.env[variable]?.trim() || undefined;
}

function numberIn(variable: string): number | undefined {
  const text = textIn(variable);
  if (text === undefined) return undefined;
  if (/^\d+$/.test(text)) return Number(text);
  throw new PtcError("invalid_input", `${variable} must be a whole number, but is ${JSON.stringify(text)}.`);
}
