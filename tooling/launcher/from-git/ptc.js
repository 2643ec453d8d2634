#!/usr/bin/env node
// `ptc` as installed from a git URL. The packages are beside this file, where the user's own files would not find them.
import { readdirSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

const scope = new URL("node_modules/@ptc/", import.meta.url);
const aliases = readdirSync(scope).flatMap((folder) => {
  const { name, exports = {} } = JSON.parse(readFileSync(new URL(`${folder}/package.json`, scope), "utf8"));
  return Object.entries(exports)
    .filter(([path, target]) => target.default && !path.includes("*"))
    .map(([path, target]) => [name + path.slice(1), fileURLToPath(new URL(`${folder}/${target.default}`, scope))]);
});
// jiti is what loads the config.
process.env.JITI_ALIAS = JSON.stringify({
  ...Object.fromEntries(aliases),
  ...JSON.parse(process.env.JITI_ALIAS || "{}"),
});

await import(new URL("cli/bin/ptc.js", scope));
