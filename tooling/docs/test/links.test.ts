import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { anchorsOf, find, linksOf, manual, root } from "../src/pages.ts";

function leadsNowhere(page, link) {
  const [path, anchor] = link.split("#");
  const target = path ? join(dirname(page), decodeURI(path)) : page;
  return !existsSync(join(root, target)) || (anchor !== undefined && !anchorsOf(target).includes(anchor));
}

test("relative links and their anchors resolve", () => {
  const broken = [...manual, ...find("tooling/*/README.md")].flatMap((page) =>
    linksOf(page)
      .filter((link) => !URL.canParse(link) && leadsNowhere(page, link))
      .map((link) => `${page}: ${link}`),
  );
  expect(broken).toEqual([]);
});

test("the README links to every page", () => {
  expect(find("docs/*.md").filter((page) => !linksOf("README.md").includes(page))).toEqual([]);
});

test("every package that users install has a README", () => {
  const installed = find("{packages,apps}/*/package.json").map((manifest) => join(dirname(manifest), "README.md"));
  expect(installed.filter((page) => !manual.includes(page))).toEqual([]);
});
