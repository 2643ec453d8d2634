import { execFile } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, readFileSync, realpathSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { promisify } from "node:util";
import { lock } from "proper-lockfile";
import { serviceUser } from "./user.ts";

const run = promisify(execFile);
const TOOLS = join(import.meta.dirname, "../../../.tools");
const DEBIAN_POSTGRES = "/usr/lib/postgresql";

interface Source {
  title: string;
  debian?: string;
  /** Where Debian puts it, off the PATH of most users. */
  folders(): string[];
  conda?: string;
  /** What makes it print its version, if not `--version`. */
  version?: string;
}

/** By the name of the server's program. */
const sources = {
  postgres: {
    title: "PostgreSQL",
    debian: "postgresql",
    folders: () =>
      (existsSync(DEBIAN_POSTGRES) ? readdirSync(DEBIAN_POSTGRES) : [])
        .sort((a, b) => Number(b) - Number(a))
        .map((version) => join(DEBIAN_POSTGRES, version, "bin")),
    conda: "postgresql",
  },
  pgbouncer: { title: "PgBouncer", debian: "pgbouncer", folders: () => ["/usr/sbin"] },
  "redis-server": { title: "Redis", debian: "redis-server", folders: () => [], conda: "redis-server" },
  // 4.18 refuses writes for its first 15 s, which every test would wait out.
  weed: { title: "SeaweedFS", folders: () => [], conda: "seaweedfs=4.09", version: "version" },
  chromium: { title: "Chromium", debian: "chromium", folders: () => [] },
  "jaeger-all-in-one": { title: "Jaeger", folders: () => [], conda: "jaeger-all-in-one", version: "version" },
  "otel-tui": { title: "otel-tui", folders: () => [], conda: "otel-tui" },
  tmux: { title: "tmux", debian: "tmux", folders: () => [], conda: "tmux", version: "-V" },
} satisfies Record<string, Source>;

export type Service = keyof typeof sources;

const located = new Map<Service, Promise<string>>();

/** The path of a service's server, or of a program that comes with it, such as `pg_dump`. Fetches it if it must. */
export async function programPath(service: Service, program: string = service): Promise<string> {
  const folder = located.get(service) ?? locate(service);
  located.set(service, folder);
  return join(await folder, program);
}

/**
 * For `describe.skipIf(!(await isAvailable("postgres")))`. If one is missing it prints what to install,
 * and under CI it throws, so that nothing is skipped there.
 */
export async function isAvailable(...services: Service[]): Promise<boolean> {
  try {
    for (const service of services) await programPath(service);
    return true;
  } catch (error) {
    if (!["", "0", "false"].includes(process.env.CI ?? "")) throw error;
    // Not the console, which a test runner mutes in a file whose tests are all skipped.
    process.stderr.write(`Skipping tests: ${(error as Error).message}\n`);
    return false;
  }
}

async function locate(service: Service): Promise<string> {
  const { title, debian, folders, conda, version = "--version" }: Source = sources[service];
  try {
    const installed = [...(process.env.PATH?.split(delimiter) ?? []), ...folders()]
      .map((folder) => join(folder, service))
      .find((path) => existsSync(path));
    const folder = installed ? dirname(realpathSync(installed)) : conda && (await fetchFromConda(service, conda));
    if (!folder) throw new Error("it is not on PATH");
    await run(join(folder, service), [version], { ...serviceUser, cwd: tmpdir() });
    return folder;
  } catch (cause) {
    const reason = (cause as Error).message.trim();
    const how = debian ? `on Debian: apt-get install ${debian}` : `from conda-forge: ${conda}`;
    const fix = `Install it (${how}) and put "${service}" on PATH.`;
    throw new Error(`${title} cannot be run here (${reason}). ${fix}`, { cause });
  }
}

async function fetchFromConda(service: Service, name: string): Promise<string> {
  const prefix = join(TOOLS, service);
  const stamp = join(prefix, "installed");
  mkdirSync(TOOLS, { recursive: true });
  // Test files run side by side, and each of them asks.
  const unlock = await lock(prefix, { realpath: false, retries: { retries: 1200, factor: 1, minTimeout: 500 } });
  try {
    if (!existsSync(stamp) || readFileSync(stamp, "utf8") !== name) {
      process.stderr.write(`Fetching ${name} from conda-forge into .tools/${service} …\n`);
      await run("micromamba", ["create", "-qy", "-p", prefix, "--override-channels", "-c", "conda-forge", name]);
      writeFileSync(stamp, name);
    }
  } finally {
    await unlock();
  }
  return join(prefix, "bin");
}
