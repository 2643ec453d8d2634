// Every command's flags. A command's code loads only when it runs, which keeps `ptc --help` quick.
import { createRequire } from "node:module";
import { asWorker, wholeNumber } from "@ptc/worker/internal/command";
import { Command, Option } from "commander";
import { printable } from "./output/text.ts";

export const program = new Command("ptc")
  .description("Run workflows in which the program owns the flow and the model fills in the blanks.")
  .version(createRequire(import.meta.url)("../package.json").version)
  .option("-c, --config <file>", "the config to load (default: ptc.config.ts in the current folder)")
  .configureHelp({ showGlobalOptions: true })
  .configureOutput({ outputError: (text, write) => write(printable(text)) })
  .addHelpText("afterAll", "\nExit codes: 0 succeeded, 1 failed, 2 wrong usage or input, 3 waiting or blocked.")
  .exitOverride();

program
  .command("run")
  .description("run a workflow on one input, or on each line of a file")
  .argument("<name>", "the workflow")
  .option("-i, --input <json|@file|->", "the input as JSON, from a file, or from standard input (default: {})")
  .addOption(new Option("-b, --batch <file|->", "JSON Lines with one input a line").conflicts("input"))
  .option("--concurrency <count>", "how many lines of a batch run at once", wholeNumber(1, 1000), 8)
  .option("--json", "print the whole run as JSON; for a batch, one line each")
  .action(lazily(() => import("./commands/run.ts")));

program
  .command("graph")
  .description("print a workflow's graph as a Mermaid flowchart")
  .argument("<name>", "the workflow")
  .action(lazily(() => import("./commands/graph.ts")));

asWorker(program.command("worker"));

/** A command's file exports a function of its arguments and then its options, which gives the exit code. */
function lazily(load: () => Promise<{ default: (...args: never[]) => Promise<number> }>) {
  return async function (this: Command) {
    const { default: command } = await load();
    process.exitCode = await command(...([...this.processedArgs, this.optsWithGlobals()] as never[]));
  };
}
