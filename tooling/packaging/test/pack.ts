import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { root } from "../src/packages.ts";

export default function pack({ provide }) {
  const folder = mkdtempSync(join(tmpdir(), "ptc-tarballs-"));
  const printed = execFileSync("npm", ["run", "-s", "pack", "--", folder], { cwd: root, encoding: "utf8" });
  provide("tarballs", printed.trim().split("\n"));
  return () => rmSync(folder, { recursive: true });
}
