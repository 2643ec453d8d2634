// Measures one thing in a process of its own, and prints its `Figures`.
import { type Config, createRuntime, memoryStore, type PtcError } from "@ptc/core";

export type Job = { workload: string; factor: number; url?: string } | { trial: number };

export interface Figures {
  cpuMs: number;
  elapsedMs: number;
  peakBytes: number;
  /** What a trial's user was told. */
  outcome?: string;
}

async function measure(work: () => Promise<unknown>): Promise<Figures> {
  const [before, startedAt] = [process.cpuUsage(), performance.now()];
  const outcome = await work();
  if (typeof outcome === "object" && outcome !== null && "peakBytes" in outcome) return outcome as Figures;
  const { user, system } = process.cpuUsage(before);
  return {
    cpuMs: (user + system) / 1000,
    elapsedMs: performance.now() - startedAt,
    peakBytes: process.resourceUsage().maxRSS * 1024,
    ...(typeof outcome === "string" && { outcome }),
  };
}

async function grow(name: string, factor: number, url: string | undefined): Promise<Figures> {
  const workload = (await import("./growth.ts")).WORKLOADS[name];
  if (!workload) throw new Error(`There is no workload "${name}".`);
  // Without this, compiling would swell the usual size's time, and so hide faster growth.
  await (await workload.prepare(workload.size, createRuntime))();
  const store = url ? await (await import("@ptc/store-postgres")).postgresStore({ url }) : memoryStore();
  const open = (config: Config) => createRuntime({ ...config, store });
  return measure(await workload.prepare(workload.size * factor, open));
}

async function attempt(index: number): Promise<Figures> {
  const trial = (await import("./trials/index.ts")).TRIALS[index]?.[1];
  const work = async () => trial?.attempt();
  return measure(() => work().catch(({ code, name, message }: PtcError) => `${code ?? name}: ${message}`));
}

const job: Job = JSON.parse(process.argv[2] as string);
const figures = await ("trial" in job ? attempt(job.trial) : grow(job.workload, job.factor, job.url));
process.stdout.write(JSON.stringify(figures), () => process.exit());
