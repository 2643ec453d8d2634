import { expect, test } from "vitest";
import { find, read, termsOf } from "../src/pages.ts";

const source = find("{packages,apps}/*/src/**/*.ts")
  .filter((file) => !/^(apps\/(examples|console)|packages\/testing\/src\/store)/.test(file))
  .map(read)
  .join("\n");
const matches = (text, pattern) => [...new Set([...text.matchAll(pattern)].map(([, word]) => word))];
const lacking = (words, known) => words.filter((word) => !known.includes(word));

const codes = termsOf("docs/errors.md").filter((term) => /^[a-z_]+$/.test(term) && term !== "ptc");

test("errors.md has each code that the source raises", () => {
  const raised = [
    /(?:Error|Problem|sendBack|countRepair)\(\s*"([a-z_]+)",/g,
    /(?:toRunError|demandRepair)\([^"\n]*"([a-z_]+)"/g,
    /\bcode(?::| =) "([a-z]+_[a-z_]+)"/g,
  ].flatMap((pattern) => matches(source, pattern));
  const ofVendors = matches(read("packages/schema/src/adapter/errors.ts"), /(?:return|:|\/,) "([a-z_]+)"/g);
  expect(Math.min(raised.length, ofVendors.length)).toBeGreaterThan(0);
  expect(lacking([...raised, ...ofVendors], [...codes, ...termsOf("docs/check.md")])).toEqual([]);
});

test("errors.md has no code that the source lacks", () => {
  expect(lacking(codes, matches(source, /"([a-z_]+)"/g))).toEqual([]);
});

test("settings.md has the variables that the source reads, and no other", () => {
  const variable = /(?:env\.|["`{] ?)(PTC_[A-Z\d_]+[A-Z]|[A-Z_]+_(?:URL|API_KEY))\b(?!\$)/g;
  const variables = matches(source, variable).filter((name) => name !== "PTC_MCP_TOOL_SKIPPED");
  expect(matches(read("docs/settings.md"), variable).sort()).toEqual(variables.sort());
});

test("settings.md has each field of the config", () => {
  const types = matches(source, /export interface (?:Config|RuntimeOptions) [^{]*\{(.*?)\n\}/gs);
  const fields = matches(types.join(""), /^ {2}(\w+)/gm);
  expect(
    termsOf("docs/settings.md")
      .filter((term) => fields.includes(term))
      .sort(),
  ).toEqual(fields.sort());
  expect(fields).toContain("workflows");
});
