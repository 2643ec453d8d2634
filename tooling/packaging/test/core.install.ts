import { readdirSync } from "node:fs";
import { join } from "node:path";
import { runInNewContext } from "node:vm";
import { build } from "esbuild";
import { expect, test } from "vitest";
import { GIT_URL, project, tarballs } from "./project.ts";

const PROGRAM = `
import { createRuntime, tool, workflow } from "@ptc/core";
import { z } from "zod";

const double = tool({ name: "double", kind: "read", input: z.number(), run: (n) => n * 2 });
const twice = workflow({ name: "twice", input: z.number() }, (g, n) => g.call("b", double, g.call("a", double, n)));
const running = createRuntime({ workflows: [twice] }).run(twice, 3);
running.then(({ output }) => console.log(String(output)));
`;
const TYPED = `${PROGRAM}
(await running).output satisfies number | undefined;
// @ts-expect-error: the input is a number
createRuntime({ workflows: [] }).run(twice, "3");
`;

test("core and zod alone run from JavaScript, type-check, and bundle for a browser", async () => {
  const { cwd, install, write, run, tsc } = project();
  await install(...tarballs("core"), "zod");
  expect(readdirSync(join(cwd, "node_modules")).filter((name) => name[0] !== ".")).toEqual(["@ptc", "zod"]);
  write("main.mjs", PROGRAM);
  expect(await run("node", "main.mjs")).toBe("12\n");

  const bundle = await build({
    absWorkingDir: cwd,
    entryPoints: ["main.mjs"],
    bundle: true,
    platform: "browser",
    write: false,
  });
  const web = {
    AbortController,
    AbortSignal,
    MessageChannel,
    TextEncoder,
    URL,
    crypto,
    performance,
    queueMicrotask,
    setTimeout,
    clearTimeout,
  };
  const printed = await new Promise((log) => runInNewContext(bundle.outputFiles[0].text, { ...web, console: { log } }));
  expect(printed).toBe("12");

  write("main.mts", TYPED);
  for (const version of ["5", "7"]) {
    await install(`typescript@${version}`);
    await tsc("--strict", "--noEmit", "--module", "nodenext", "--target", "es2022", "main.mts");
  }
});

test("an adapter brings its own vendor's SDK and no other", async () => {
  const { install, has, run, write } = project();
  const sdks = { openai: "openai", anthropic: "@anthropic-ai/sdk", gemini: "@google/genai" };
  for (const [vendor, sdk] of Object.entries(sdks)) {
    await install(...tarballs("core", "schema", `adapter-${vendor}`));
    expect(Object.values(sdks).filter(has)).toEqual([sdk]);
    write(
      "main.mjs",
      `import { ${vendor} as make } from "@ptc/adapter-${vendor}"; console.log(make({ model: "m", apiKey: "k" }).name);`,
    );
    expect(await run("node", "main.mjs")).toBe("m\n");
    await run("npm", "uninstall", "--no-audit", `@ptc/adapter-${vendor}`);
  }
});

test("pnpm installs core from a git URL", async () => {
  const { run, write } = project();
  await run("pnpm", "add", `--allow-build=@ptc/core@${GIT_URL}`, `${GIT_URL}#path:packages/core`, "zod");
  write("main.mjs", PROGRAM);
  expect(await run("node", "main.mjs")).toBe("12\n");
});
