import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";

/** Runs each TypeScript block of a page as a module of this package. */
async function runBlocks(page) {
  const text = readFileSync(new URL(`../../../${page}`, import.meta.url), "utf8");
  const modules = [];
  for (const [, code] of text.matchAll(/```ts\n(.*?)```/gs)) {
    const file = new URL(`../node_modules/doc-${crypto.randomUUID()}.mjs`, import.meta.url);
    writeFileSync(file, code.replace(/^const models/m, "export $&"));
    onTestFinished(() => rmSync(file));
    modules.push(await import(file.href));
  }
  return modules;
}

test("the code in the manual runs", async () => {
  const [config, schemas] = await runBlocks("docs/vendors.md");
  expect(Object.values(config.default.models).map(({ provider }) => provider)).toEqual([
    "fallback",
    "anthropic",
    "deepseek",
    "openaiCompatible",
  ]);
  expect(schemas.args).toEqual({ id: 7 });
});

test.each(["anthropic", "gemini", "openai", "prompted"])("the README of adapter-%s makes a model", async (name) => {
  const [{ models }] = await runBlocks(`packages/adapter-${name}/README.md`);
  expect(models.default.modelVersion).toBe(1);
});
