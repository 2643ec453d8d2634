import { availableParallelism, cpus, loadavg } from "node:os";

const [loadAtStart = 0] = loadavg();

/** The lines that go under a table. */
export function describeMachine(versions: string[]): string {
  const software = [`Node ${process.versions.node} on ${process.platform}`, ...versions].join(", ");
  return `${availableParallelism()} cores of ${cpus()[0]?.model}, load ${loadAtStart.toFixed(1)} at the start.\n${software}.`;
}

/** CPU time since the machine started, of all its processes. */
export function machineCpuMs(): number {
  return cpus().reduce((total, { times }) => total + times.user + times.nice + times.sys + times.irq, 0);
}
