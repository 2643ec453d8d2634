// Drizzle is bundled: as several hundred files it takes 0.6 s to import, which every `ptc` command would pay.
import { readFileSync } from "node:fs";
import { build } from "esbuild";

const { dependencies, peerDependencies } = JSON.parse(readFileSync("package.json", "utf8"));

await build({
  entryPoints: ["src/index.ts", "src/embedded.ts"],
  outdir: "dist",
  bundle: true,
  splitting: true,
  chunkNames: "shared",
  format: "esm",
  platform: "node",
  target: "es2023",
  external: Object.keys({ ...dependencies, ...peerDependencies }),
  banner: { js: "/*! Includes parts of Drizzle ORM, (c) Drizzle Team, under the Apache License 2.0 */" },
  logLevel: "warning",
});
