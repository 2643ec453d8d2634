import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { embeddedStore } from "@ptc/store-postgres/embedded";
import { storeChecks } from "@ptc/testing/store";
import { afterAll, describe, expect, test } from "vitest";
import { clock, empty } from "./support/sessions.ts";
import { describeStore } from "./support/suites.ts";

const root = mkdtempSync(join(tmpdir(), "ptc-embedded-"));
const dir = join(root, "store");
afterAll(() => rmSync(root, { recursive: true }));

describe("embedded", () => describeStore(async () => [await embeddedStore({ dir })]));

test("the folder that it made is kept out of Git", () => {
  expect(readFileSync(join(dir, ".gitignore"), "utf8")).toBe("*\n");
});

test("with no other session to keep it open, the folder is closed and opened again", async () => {
  const store = await embeddedStore({ dir });
  const session = store.open({ clock });
  await empty(session);
  await session.close();
  await storeChecks.find(({ name }) => name.includes("runs outlive their sessions")).run(store);
});
