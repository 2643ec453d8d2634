// The two forms in which PTC leaves the checkout. Both expect a finished build.
import { copyFileSync, mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { root, runQuietly } from "./processes.mjs";

/** Writes a tarball of each public package, and gives their paths. */
export async function pack({ env }, folder) {
  const tarballs = () => readdirSync(folder).filter((name) => /^ptc-.+-\d+\.\d+\.\d+.*\.tgz$/.test(name));
  mkdirSync(folder, { recursive: true });
  // One of an earlier version would be installed beside its successor.
  for (const name of tarballs()) rmSync(join(folder, name));
  const filters = ["--filter=./packages/*", "--filter=./apps/*", "--filter=!./apps/examples"];
  await runQuietly("pnpm", [...filters, "--config.ignore-scripts=true", "pack", "--pack-destination", folder], {
    env,
    advice: "Packing failed.",
  });
  return tarballs().map((name) => join(folder, name));
}

/** npm installs only the root package of a git URL, so that one carries all the others, installed, in dist/. */
export async function gather(tools) {
  const dist = join(root, "dist");
  rmSync(dist, { recursive: true, force: true });
  const tarballs = await pack(tools, join(dist, "tarballs"));
  writeFileSync(join(dist, "package.json"), JSON.stringify({ private: true, type: "module" }));
  // The flags of the install that called this one reach it through the environment.
  const flags = ["--global=false", "--location=project", "--dry-run=false", "--package-lock-only=false"];
  await runQuietly(
    "npm",
    ["install", "--prefix", dist, "--no-save", "--no-audit", "--no-fund", ...flags, ...tarballs],
    {
      env: tools.env,
      advice: "npm could not install the packed packages. Check that it can reach its registry.",
    },
  );
  rmSync(join(dist, "tarballs"), { recursive: true });
  // npm packs all this again, in a time that grows with the number of files. These are a third of them.
  for (const file of readdirSync(join(dist, "node_modules"), { recursive: true, withFileTypes: true })) {
    const isSource = /(\.map|(?<!\.d)\.[cm]?ts)$/.test(file.name) && !file.parentPath.includes("@ptc");
    if (isSource && file.isFile()) rmSync(join(file.parentPath, file.name));
  }
  for (const name of ["ptc.js", "tsconfig.json"])
    copyFileSync(join(root, "tooling/launcher/from-git", name), join(dist, name));
}
