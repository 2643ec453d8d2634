import { Console } from "node:console";
import { createRequire } from "node:module";
import { Writable } from "node:stream";
import { Command } from "commander";
import { asWorker } from "./internal/command.ts";
import { EXIT } from "./internal/exit.ts";
import { printable } from "./internal/printable.ts";

// Standard output is for the log's JSON lines alone.
const plainText = new Writable({
  write: (text, _encoding, done) => void process.stderr.write(printable(String(text)), () => done()),
});
process.stderr.on("error", () => {});
Object.assign(console, new Console(plainText));

await asWorker(new Command("ptc-worker"))
  .version(createRequire(import.meta.url)("../package.json").version)
  .option("-c, --config <file>", "the config to load (default: ptc.config.ts in the current folder)")
  .configureOutput({ outputError: (text, write) => write(printable(text)) })
  .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? EXIT.succeeded : EXIT.usage))
  .parseAsync();
// A config may hold connections or timers open, so the process would not end by itself.
process.exit();
