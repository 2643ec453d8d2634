import { expect, test } from "vitest";
import { packages } from "../src/packages.ts";
import { GIT_URL, project, tarballs } from "./project.ts";

const entryPoints = packages.flatMap(({ name, exports }) =>
  Object.entries(exports).flatMap(([path, target]) =>
    target.default && !path.includes("*") ? [name + path.slice(1)] : [],
  ),
);
// Two of them load vitest, which is the user's to install.
const IMPORTS = entryPoints
  .filter((name) => !/^@ptc\/(testing\/|replay\/vitest)/.test(name))
  .map((name) => `import "${name}";`);

test.for([
  [
    "tarballs",
    () => tarballs(),
    {
      compilerOptions: {
        strict: true,
        noEmit: true,
        module: "preserve",
        allowImportingTsExtensions: true,
        skipLibCheck: true,
      },
    },
  ],
  ["a git URL", () => [GIT_URL], { extends: "ptc/dist/tsconfig.json" }],
])("the CLI from %s starts a project, runs it and serves it", async ([, specs, tsconfig]) => {
  const { install, ptc, serve, write, tsc } = project();
  await install(...specs(), "typescript");
  await ptc("init");
  expect(await ptc("run", "hello", "--input", '{"name": "Ada"}')).toBe("Hello, Ada!\n");
  await expect(ptc("init")).rejects.toThrow("Nothing was written");
  write("tsconfig.json", JSON.stringify(tsconfig));
  await tsc();

  write("all.mjs", `${IMPORTS.join("\n")}\nexport { default } from "./ptc.config.ts";`);
  expect(await ptc("graph", "hello", "--config", "all.mjs")).toContain("greet");

  const url = await serve();
  const page = await fetch(url).then((response) => response.text());
  const script = await fetch(new URL(/<script[^>]* src="([^"]+)"/.exec(page)[1], `${url}/`));
  expect([script.status, script.headers.get("content-type")]).toEqual([200, expect.stringContaining("javascript")]);
  const { runs } = await fetch(`${url}/v1/runs`).then((response) => response.json());
  expect(runs).toMatchObject([{ workflow: "hello", status: "succeeded" }]);
});
