import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { embeddedStore } from "@ptc/store-postgres/embedded";
import { storeChecks } from "@ptc/testing/store";
import { afterAll, describe, test } from "vitest";
import { clock, empty } from "./support/sessions.ts";
import { describeStore } from "./support/suites.ts";

const dir = mkdtempSync(join(tmpdir(), "ptc-embedded-"));
afterAll(() => rmSync(dir, { recursive: true }));

describe("embedded", () => describeStore(async () => [await embeddedStore({ dir })]));

test("with no other session to keep it open, the folder is closed and opened again", async () => {
  const store = await embeddedStore({ dir });
  const session = store.open({ clock });
  await empty(session);
  await session.close();
  await storeChecks.find(({ name }) => name.includes("runs outlive their sessions")).run(store);
});
