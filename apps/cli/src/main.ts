import { flushTelemetry } from "@ptc/worker/internal/telemetry";
import { CommanderError } from "commander";
import { EXIT, isRefusal, isStoreFault } from "./exit.ts";
import { redirectConsole } from "./output/console.ts";
import { flushOutput, tell } from "./output/streams.ts";
import { paint, printable } from "./output/text.ts";
import { program } from "./program.ts";

redirectConsole();
// Node's own report of an error that a tool left unhandled would pass its text to the terminal as it is.
process.on("uncaughtException", (error) => exit(report(error)));

await program.parseAsync().catch((error: unknown) => {
  process.exitCode = report(error);
});
await exit(process.exitCode);

function report(error: unknown): number {
  if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT.succeeded : EXIT.usage;
  const text = isRefusal(error) ? error.message : (error instanceof Error && error.stack) || String(error);
  const advice = isRefusal(error) && error.code === "unauthorized" ? " ptc sends the one in PTC_API_KEY." : "";
  tell(`${paint("red", "error:")} ${printable(text)}${advice}`);
  return isRefusal(error) && !isStoreFault(error) ? EXIT.usage : EXIT.failed;
}

/** A config may hold connections or timers open, so the process would not end by itself. */
async function exit(code: typeof process.exitCode): Promise<never> {
  await flushTelemetry();
  await flushOutput();
  process.exit(code);
}
