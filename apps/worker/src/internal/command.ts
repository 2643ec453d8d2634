// The flags that `ptc worker` and `ptc-worker` share. The worker's code loads only when it runs.
import { type Command, InvalidArgumentError } from "commander";

export function asWorker(command: Command): Command {
  return command
    .description("carry stored runs on as they become due, until stopped")
    .option("--concurrency <count>", "how many runs it drives at once", wholeNumber(1, 10_000), 64)
    .option(
      "--port <port>",
      "the port of /healthz, /readyz and /metrics (default: any free one)",
      wholeNumber(0, 65_535),
    )
    .option("--host <host>", "the address that they listen on", "127.0.0.1")
    .action(async () => {
      const { runProcess } = await import("../process.ts");
      process.exitCode = await runProcess(command.optsWithGlobals());
    });
}

export function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    const number = text.trim() === "" ? Number.NaN : Number(text);
    if (Number.isInteger(number) && number >= least && number <= most) return number;
    throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`);
  };
}
