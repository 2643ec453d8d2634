import { readFileSync } from "node:fs";
import { checkPackage, createPackageFromTarballData } from "@arethetypeswrong/core";
import { publint } from "publint";
import { expect, test } from "vitest";
import { packages } from "../src/packages.ts";
import { tarballs } from "./project.ts";

const named = packages.map(({ name }) => name.slice("@ptc/".length));

test("every public package is packed, at one version", () => {
  expect(tarballs(...named).sort()).toEqual(tarballs().toSorted());
  expect(new Set(packages.map(({ version }) => version)).size).toBe(1);
});

test.for(named)("%s passes publint and are-the-types-wrong", async (name) => {
  const bytes = new Uint8Array(readFileSync(tarballs(name)[0]));
  expect((await publint({ pack: { tarball: bytes.buffer }, strict: true, level: "warning" })).messages).toEqual([]);

  const { problems = [] } = await checkPackage(createPackageFromTarballData(bytes));
  // The packages are ES modules alone: this is the checker's own "esm-only" profile.
  expect(problems.filter(({ resolutionKind }) => !["node10", "node16-cjs"].includes(resolutionKind))).toEqual([]);
});
