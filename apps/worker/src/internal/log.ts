import { PtcError } from "@ptc/core";
import { type DestinationStream, type Logger, levels, pino } from "pino";
import { describeFault } from "../run-log.ts";
import { printable } from "./printable.ts";

export { describeFault };

/** The log of a process that drives runs. */
export function createLog(destination?: DestinationStream): Logger {
  const log = pino({ hooks: { streamWrite: printable } }, destination);
  // What a tool leaves unhandled must not take every other run of this process down with it.
  process.on("unhandledRejection", (error) => log.error(describeFault(error), "A promise was rejected unhandled"));
  return log;
}

/** Ask after loading the config, which may set it. */
export function logLevel(usual = "info"): string {
  const level = process.env.PTC_LOG_LEVEL?.trim().toLowerCase() || usual;
  const known = [...Object.keys(levels.values), "silent"];
  if (known.includes(level)) return level;
  throw new PtcError("invalid_input", `PTC_LOG_LEVEL must be one of ${known.join(", ")}, but is "${level}".`);
}
