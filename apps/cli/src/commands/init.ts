import { constants, copyFileSync, lstatSync, mkdirSync } from "node:fs";
import { dirname } from "node:path";
import { EXIT, UsageError } from "../exit.ts";
import { commandsFor } from "../output/commands.ts";
import { print } from "../output/streams.ts";

const FILES = ["workflows/hello.ts", "ptc.config.ts"];

export default async function init(): Promise<number> {
  try {
    write();
  } catch (error) {
    if (error instanceof UsageError) throw error;
    throw new UsageError("invalid_input", `Cannot write to this folder (${(error as Error).message}). Try another.`);
  }
  const command = commandsFor({});
  const next = [command("run", ["hello"], ["--input", '{"name": "Ada"}']), command("serve", [])];
  await print(`Wrote ${FILES.join(" and ")}. Next:\n  ${next.join("\n  ")}`);
  return EXIT.succeeded;
}

function write(): void {
  const taken = FILES.filter((file) => lstatSync(file, { throwIfNoEntry: false }));
  if (taken.length > 0) {
    const advice = "Nothing was written. For a new project, run this in an empty folder.";
    throw new UsageError("invalid_input", `This folder already has ${taken.join(" and ")}. ${advice}`);
  }
  for (const file of FILES) {
    mkdirSync(dirname(file), { recursive: true });
    copyFileSync(new URL(`../../templates/${file}`, import.meta.url), file, constants.COPYFILE_EXCL);
  }
}
