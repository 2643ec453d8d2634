import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { connect, handWritten } from "./support.ts";

const folder = join(import.meta.dirname, "../../../../shared/corpus/tool-schemas");
if (!existsSync(folder)) console.warn("Skipping the tests on tool-schemas: ../shared/corpus/tool-schemas is absent.");

test.skipIf(!existsSync(folder))("the tools of public MCP servers can all be brought in", async () => {
  const files = readdirSync(folder).filter((file) => file.startsWith("mcp-"));
  const lines = files.flatMap((file) => readFileSync(join(folder, file), "utf8").trim().split("\n"));
  const listed = lines.map((line) => JSON.parse(line)).map((tool, n) => ({ ...tool, name: `${n} ${tool.name}` }));
  const tools = await connect({ url: (await handWritten({ pages: [listed] })).url });
  expect(tools.skipped).toEqual([]);
  expect(tools.length).toBeGreaterThan(100);
});
