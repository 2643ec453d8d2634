import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { findViolations } from "../src/dependencies.ts";
import { readWorkspaces } from "../src/workspaces.ts";

const on = (...names) => Object.fromEntries(names.map((name) => [name, "*"]));

const SOUND = {
  "packages/core/package.json": { name: "@ptc/core", peerDependencies: on("zod"), devDependencies: on("@ptc/testing") },
  "packages/core/src/index.ts": `// import "node:fs";\nexport const text = 'import "@ptc/cli"';`,
  "packages/core/test/a.test.ts": `import "node:fs"; import "@ptc/testing"; import "../../../tooling/servers/src/a.ts";`,
  "packages/core/dist/index.js": `import "node:fs";`,
  "packages/core/node_modules/other/index.js": `import "@ptc/cli";`,
  "packages/schema/package.json": { name: "@ptc/schema" },
  "packages/testing/package.json": { name: "@ptc/testing", peerDependencies: on("@ptc/core") },
  "packages/adapter-x/package.json": { name: "@ptc/adapter-x", peerDependencies: on("@ptc/core", "@ptc/schema") },
  "packages/adapter-x/src/index.ts": `import "@ptc/core/store"; import "@ptc/schema"; import "node:http";`,
  "apps/cli/package.json": { name: "@ptc/cli", dependencies: on("@ptc/adapter-x") },
  "apps/cli/src/main.ts": `import "@ptc/adapter-x";`,
  "tooling/servers/package.json": { name: "@ptc/servers", dependencies: on("@ptc/cli") },
};

function repository(files) {
  const root = mkdtempSync(join(tmpdir(), "ptc-checks-"));
  onTestFinished(() => rmSync(root, { recursive: true }));
  for (const [file, content] of Object.entries(files)) {
    mkdirSync(dirname(join(root, file)), { recursive: true });
    writeFileSync(join(root, file), typeof content === "string" ? content : JSON.stringify(content));
  }
  return root;
}

const violations = (changes) => findViolations(readWorkspaces(repository({ ...SOUND, ...changes })));

test("a sound repository passes, whatever its comments, tests and built files say", () => {
  expect(violations({})).toEqual([]);
});

test.each([
  ["packages/core", "peerDependencies", "@ptc/schema", "core depends on no other package"],
  ["packages/core", "peerDependencies", "react", "zod is its only peer"],
  ["packages/core", "dependencies", "zod", "core installs nothing"],
  ["packages/testing", "peerDependencies", "@ptc/schema", "only on core"],
  ["packages/testing", "devDependencies", "@ptc/cli", "never depends on an app"],
  ["packages/schema", "dependencies", "@ptc/core", "must be a peer"],
  ["apps/cli", "optionalDependencies", "@ptc/servers", "tooling is private"],
])("%s may not have in %s %s", (folder, field, name, reason) => {
  const file = `${folder}/package.json`;
  const manifest = { ...SOUND[file], [field]: { ...SOUND[file][field], ...on(name) } };
  expect(violations({ [file]: manifest })).toEqual([expect.stringMatching(`^${file} has "${name}".*${reason}`)]);
});

test.each([
  ["packages/core/src/a.ts", `import "node:fs";`, "outside Node"],
  ["packages/core/src/deep/a.ts", `await import("fs/promises");`, "outside Node"],
  ["packages/core/src/a.cts", `require("crypto");`, "outside Node"],
  ["packages/core/src/a.ts", `import type { A } from "@ptc/testing";`, "no other package"],
  ["packages/core/src/a.ts", `type A = import("@ptc/schema").A;`, "no other package"],
  ["packages/testing/src/a.ts", `export * from "@ptc/schema";`, "only on core"],
  ["packages/testing/src/a.ts", `export { a } from "../../core/src/index.ts";`, "by its name"],
  ["packages/testing/test/a.test.ts", `import "../../../apps/cli/src/main.ts";`, "never depends on an app"],
  ["packages/schema/src/a.ts", `import "@ptc/core";`, "declare it"],
  ["apps/cli/src/a.ts", `import "@ptc/servers";`, "tooling is private"],
])("%s may not say %s", (file, code, reason) => {
  expect(violations({ [file]: `\n${code}` })).toEqual([expect.stringMatching(`^${file}:2 imports .*${reason}`)]);
});

test("the command fails on a violation, and where there is nothing to check", () => {
  const main = join(import.meta.dirname, "../src/main.ts");
  const check = (files) => spawnSync(process.execPath, [main], { cwd: repository(files), encoding: "utf8" });
  expect(check(SOUND).status).toBe(0);
  expect(check({}).status).toBe(1);
  expect(check({ ...SOUND, "packages/core/src/a.ts": `import "os";` })).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("packages/core/src/a.ts:1"),
  });
});
