// Every command's flags. A command's code loads only when it runs, which keeps `ptc --help` quick.
import { createRequire } from "node:module";
import { asWorker, wholeNumber } from "@ptc/worker/internal/command";
import { Command, Option } from "commander";
import { parseDuration } from "./input/duration.ts";
import { printable } from "./output/text.ts";

const NOTES = `Runs are kept in the PostgreSQL at DATABASE_URL, or else in .ptc/ in this folder.
Exit codes: 0 succeeded, 1 failed, 2 wrong usage or input, 3 waiting or blocked.`;

const NEVER_REMOTE = ["init", "serve", "worker", "migrate"];

export const program = new Command("ptc")
  .description("Run workflows in which the program owns the flow and the model fills in the blanks.")
  .version(createRequire(import.meta.url)("../package.json").version)
  .option("-c, --config <file>", "the config to load (default: ptc.config.ts in the current folder)")
  .option("--url <url>", "talk to this gateway, with the key in PTC_API_KEY, and open no store")
  .hook("preAction", (_program, command) => {
    if (program.opts().url === undefined || !NEVER_REMOTE.includes(command.name())) return;
    command.error(`error: "${command.name()}" does not work through a gateway. Leave --url out.`);
  })
  .configureHelp({ showGlobalOptions: true, subcommandTerm: (command) => command.name() })
  .configureOutput({ outputError: (text, write) => write(printable(text)) })
  .addHelpText("afterAll", `\n${NOTES}`)
  .exitOverride();

const JSON_SOURCE = "<json|@file|->";

program.commandsGroup("Workflows:");

program
  .command("init")
  .description("write a config and a first workflow into this folder")
  .action(lazily(() => import("./commands/init.ts"), "default"));

driving("run", "run a workflow on one input, or on each line of a file")
  .argument("<name>", "the workflow")
  .option(`-i, --input ${JSON_SOURCE}`, "the input as JSON, from a file, or from standard input (default: {})")
  .option("--id <id>", "the run's id; a known one joins that run")
  .option("--tenant <name>", "whom the run is for")
  .addOption(
    new Option("-b, --batch <file|->", "JSON Lines with one input a line").conflicts(["input", "id", "detach"]),
  )
  .option("--concurrency <count>", "how many lines of a batch run at once", wholeNumber(1, 1000), 8)
  .action(lazily(() => import("./commands/run.ts"), "default"));

program
  .command("graph")
  .description("print a workflow's graph as a Mermaid flowchart")
  .argument("<name>", "the workflow")
  .action(lazily(() => import("./commands/graph.ts"), "default"));

command("check", "find mistakes in the config, and stored runs that it would block")
  .option("--strict", "fail on warnings too")
  .option("--no-runs", "leave stored runs out")
  .action(lazily(() => import("./commands/check.ts"), "default"));

command("tools", "list each tool with its kind, schemas, timeouts and callers").action(
  lazily(() => import("./commands/tools.ts"), "default"),
);

program.commandsGroup("Looking at runs:");

listing("runs", "list runs, newest first")
  .option("--status <status>", "queued, running, waiting, blocked, succeeded, failed or cancelled", (text) =>
    text.toLowerCase(),
  )
  .option("--workflow <name>", "only runs of this workflow")
  .action(lazily(() => import("./commands/runs.ts"), "default"));

command("show", "show where a run is, why, and what frees it")
  .argument("<run>", "the run's id")
  .argument("[path]", "show this node alone, with its input and output")
  .option("--all", "leave no node, wait or output out")
  .action(lazily(() => import("./commands/show.ts"), "default"));

listing("approvals", "list open approvals, oldest first")
  .option("--run <id>", "only those of this run")
  .action(lazily(() => import("./commands/approvals.ts"), "default"));

program.commandsGroup("Acting on a run, which then goes on:");

answering("approve", "approve what a run asks").option(
  `--edit ${JSON_SOURCE}`,
  "approve this in place of what was shown",
);
answering("reject", "reject what a run asks");

signalling("send", "send a run a message")
  .argument("<channel>", "the channel that the run receives on")
  .argument("<message>", "JSON, @FILE, or - for standard input");

signalling("settle", "say whether a write in doubt took effect")
  .argument("<path>", "the write's node")
  .option("--done", "it took effect; after a failed undo, it was undone by hand")
  .option(`--output ${JSON_SOURCE}`, "with --done: what the tool would have returned")
  .addOption(new Option("--not-done", "it did not, and may be tried again").conflicts(["done", "output"]));

signalling("retry", "go on from where a run failed or was blocked");
signalling("cancel", "stop a run, and undo its writes where their tools can");
signalling("resume", "carry on a run that no process holds");

program.commandsGroup("Changing code safely:");

choosing(program.command("export").description("write runs with all their events as JSON Lines"))
  .option("-o, --output <file>", "write to this file instead of standard output")
  .action(lazily(() => import("./commands/export.ts"), "default"));

choosing(command("replay", "run past runs against today's code, with no writes; exit with 1 if any diverges"))
  .argument("[file]", "an export, or - for standard input (default: the store)")
  .option("--html <file>", "also write the report as a page")
  .option("--all", "name every run that diverged")
  .option("--live-reads", "call read tools for real")
  .option("--live-models", "ask the models anew, with today's prompts")
  .option("--model <key>", "ask this one of the config's models in place of each task's own")
  .option("--only <name>", "keep what is live to this task or node; repeatable", collect)
  .option("--concurrency <count>", "how many runs are replayed at once", wholeNumber(1, 1000), 8)
  .action(lazily(() => import("./commands/replay.ts"), "default"));

program.commandsGroup("Operating:");

program
  .command("serve")
  .description("serve the gateway and the console, with a worker")
  .addOption(
    new Option("--port <port>", "0 takes any free one").env("PORT").argParser(wholeNumber(0, 65_535)).default(8787),
  )
  .option("--host <host>", "the address to listen on; any but loopback needs PTC_API_KEY", "127.0.0.1")
  .option("--no-worker", "leave the runs to other processes")
  .option("--concurrency <count>", "how many runs it drives at once", wholeNumber(1, 10_000), 64)
  .addOption(
    new Option("--wait <duration>", "how long a request waits for its run to end")
      .argParser(parseDuration)
      .default(8000, "8s"),
  )
  .option("--max-body-bytes <count>", "refuse a larger request (default: 8 MiB)", wholeNumber(1, 2 ** 29))
  .option(
    "--max-backlog <count>",
    "refuse new runs while this many are queued (default: 10000)",
    wholeNumber(1, 2 ** 31 - 1),
  )
  .option("--cors <origins...>", "the origins whose pages may call it")
  .action(lazily(() => import("./commands/serve.ts"), "default"));

asWorker(program.command("worker"));

command("migrate", "create the store's tables, or upgrade them").action(
  lazily(() => import("./commands/upkeep.ts"), "migrate"),
);

command("prune", "delete the runs that ended long ago")
  .requiredOption("--older-than <duration>", "how long ago, such as 30d or 12h", parseDuration)
  .action(lazily(() => import("./commands/upkeep.ts"), "prune"));

program.helpCommand("help [command]", "show a command's arguments and flags");

function command(name: string, description: string): Command {
  return program.command(name).description(description).option("--json", "print the result as JSON");
}

function listing(name: string, description: string): Command {
  return command(name, description)
    .option("--tenant <name>", "only those of this tenant")
    .option("--limit <count>", "how many to list", wholeNumber(1, 1000), 50)
    .option("--cursor <cursor>", "go on where the page before ended");
}

function choosing(chooser: Command): Command {
  const statuses = ["queued", "running", "waiting", "blocked", "succeeded", "failed", "cancelled"];
  return chooser
    .option("--workflow <name>", "only runs of this workflow")
    .option("--since <time>", "only runs started since then: 2026-01-31, 2026-01-31T09:00Z or 7d")
    .option("--before <time>", "only runs started before then")
    .addOption(new Option("--status <status>", "only runs with this status").choices(statuses))
    .option("--tenant <name>", "only runs of this tenant")
    .option("--limit <count>", "at most this many, newest first", wholeNumber(1, 2 ** 31 - 1))
    .option("--run <id>", "only this run; repeatable", collect);
}

function collect(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

function driving(name: string, description: string): Command {
  const wait = new Option("--wait <duration>", "stay for a timer that ends within this time");
  const driver = command(name, description).addOption(wait.argParser(parseDuration).default(10_000, "10s"));
  return name === "resume" ? driver : driver.option("--detach", "only record it, and leave the run to a worker");
}

function answering(name: "approve" | "reject", description: string): Command {
  return driving(name, description)
    .argument("<id>", "the approval's id, or that of a run with just one open")
    .option("--by <name>", "who decided (default: your login name)")
    .option("--note <text>", "why")
    .action(lazily(() => import("./commands/answer.ts"), name));
}

function signalling(name: "send" | "settle" | "retry" | "cancel" | "resume", description: string): Command {
  return driving(name, description)
    .argument("<run>", "the run's id")
    .action(lazily(() => import("./commands/signal.ts"), name));
}

/** A command is a function of its arguments and then its options, which gives the exit code. */
function lazily<Name extends string>(
  load: () => Promise<Record<NoInfer<Name>, (...args: never[]) => Promise<number>>>,
  name: Name,
) {
  return async function (this: Command) {
    const action = (await load())[name];
    process.exitCode = await action(...([...this.processedArgs, this.optsWithGlobals()] as never[]));
  };
}
