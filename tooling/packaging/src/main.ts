// Holds what users program against to the snapshots in api/, or with --update rewrites them.
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { commandLine, openApi } from "./interfaces.ts";
import { publicTypes } from "./types.ts";

const folder = join(import.meta.dirname, "../api");
const current = new Map([...publicTypes(), ["openapi.json", await openApi()], ["ptc.txt", await commandLine()]]);
const stored = (file: string) =>
  existsSync(join(folder, file)) ? readFileSync(join(folder, file), "utf8") : undefined;
const changed = [...new Set([...current.keys(), ...readdirSync(folder)])].filter(
  (file) => current.get(file) !== stored(file),
);

const problems = [...current].flatMap(([file, text]) =>
  file.endsWith(".txt") && file !== "ptc.txt" && /[:<,|(=] *any\b/.test(text)
    ? [`${file}: a public type has "any".`]
    : [],
);
if (process.argv.includes("--update")) {
  for (const file of changed) {
    const text = current.get(file);
    if (text === undefined) rmSync(join(folder, file));
    else writeFileSync(join(folder, file), text);
  }
} else if (changed.length > 0) {
  problems.push(
    `The public surface differs from its snapshots: ${changed.join(", ")}.`,
    'Run "npm run api" and read the diff. Adding is fine; whatever a release had must keep working.',
  );
}
for (const problem of problems) console.error(problem);
if (problems.length > 0) process.exitCode = 1;
else console.log(`The public surface is as its ${current.size} snapshots say.`);
