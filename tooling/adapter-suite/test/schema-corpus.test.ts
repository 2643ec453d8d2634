import { readdirSync, readFileSync } from "node:fs";
import { adaptTool } from "@ptc/schema";
import { expect, test } from "vitest";
import { dialects, expectRoundTrips, isSchema } from "./dialects.ts";
import { corpus } from "./support.ts";

const folder = corpus("tool-schemas");

test.skipIf(!folder).each(dialects)("every public tool adapts to $name", ({ name, dialect, problems }) => {
  const files = readdirSync(folder).filter((file) => file.endsWith(".jsonl"));
  const tools = files.flatMap((file) =>
    readFileSync(folder + file, "utf8")
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line)),
  );
  let strict = 0;
  for (const tool of tools) {
    const adapted = adaptTool(tool, dialect);
    expect(problems(adapted), tool.name).toEqual([]);
    expect(isSchema(adapted.schema), tool.name).toBe(true);
    if (tool.validArgs) expectRoundTrips(adapted, [tool.validArgs]);
    if (adapted.strict) strict++;
  }
  if (dialect.strict) console.info(`${name}: ${strict} of ${tools.length} tools are strict.`);
  expect(tools.length).toBeGreaterThan(1000);
  if (dialect.strict) expect(strict / tools.length).toBeGreaterThanOrEqual(0.95);
});
