import { PtcError } from "@ptc/core";

/** Each holds for one program. A program that passes one is stopped, and the model is told which. */
export interface ProgramLimits {
  /** 64 MiB, of which the engine takes about 6. From 16 MiB to 2 GiB. */
  memoryBytes?: number;
  /** Time spent computing, not waiting for tools: 5,000. */
  cpuMs?: number;
  /** Tool calls: 1,000. */
  calls?: number;
  /** The result that goes to the model: 32 KiB. */
  outputBytes?: number;
}
export type Limits = Required<ProgramLimits>;

const MIB = 2 ** 20;
const DEFAULTS: Limits = { memoryBytes: 64 * MIB, cpuMs: 5000, calls: 1000, outputBytes: 32 * 1024 };
const RANGES: Record<string, [number, number]> = {
  memoryBytes: [16 * MIB, 2048 * MIB],
  cpuMs: [1, 3_600_000],
  calls: [0, Infinity],
  outputBytes: [1, Infinity],
};

export function withDefaults(given: ProgramLimits | undefined, subject: string): Limits {
  const limits = Object.entries(given ?? {}).filter(([, value]) => value !== undefined);
  for (const [name, value] of limits) {
    const range = RANGES[name];
    if (!range) {
      const known = Object.keys(RANGES).join(", ");
      throw new PtcError("invalid_definition", `${subject} has no limit "${name}". Its limits are ${known}.`);
    }
    checkCount(value, `${subject}: "limits.${name}"`, ...range);
  }
  return { ...DEFAULTS, ...Object.fromEntries(limits) };
}

export function checkCount(value: number, subject: string, least: number, most = Infinity): void {
  if (Number.isInteger(value) && value >= least && value <= most) return;
  const range = most === Infinity ? `${least} or more` : `from ${least} to ${most}`;
  throw new PtcError("invalid_definition", `${subject} must be a whole number, ${range}, but is ${String(value)}.`);
}
