import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { isAvailable, startPostgres, startS3 } from "@ptc/services";
import { postgresStore } from "@ptc/store-postgres";
import { embeddedStore } from "@ptc/store-postgres/embedded";
import { s3Blobs } from "@ptc/store-s3";
import { storeChecks } from "@ptc/testing/store";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { clock, empty } from "./support/sessions.ts";
import { describeStore } from "./support/suites.ts";

describe.skipIf(!(await isAvailable("postgres", "weed")))("with large values in S3", () => {
  let postgres: Awaited<ReturnType<typeof startPostgres>>;
  let s3: Awaited<ReturnType<typeof startS3>>;
  beforeAll(async () => {
    [postgres, s3] = await Promise.all([startPostgres(), startS3()]);
  });
  afterAll(() => Promise.all([postgres?.close(), s3?.close()]));

  describe("PostgreSQL", () => {
    describeStore(async () => {
      const url = await postgres.createDatabase();
      return Promise.all([1, 2, 3].map(() => postgresStore({ url, blobs: s3Blobs(s3.options) })));
    });
  });

  test("the embedded store stores and prunes them too", { timeout: 180_000 }, async () => {
    const dir = mkdtempSync(join(tmpdir(), "ptc-embedded-"));
    const store = await embeddedStore({ dir, blobs: s3Blobs({ ...s3.options, prefix: "embedded" }) });
    const keeper = store.open({ clock });
    onTestFinished(() => keeper.close().then(() => rmSync(dir, { recursive: true })));
    let most = 0;
    for (const { run } of storeChecks.filter(({ name }) =>
      /^pruning: (it deletes a blob|a run keeps)|^large values: load/.test(name),
    )) {
      await run(store);
      most = Math.max(most, (await s3.keys("embedded/")).length);
      await empty(keeper);
      expect(await s3.keys("embedded/")).toEqual([]);
    }
    expect(most).toBeGreaterThan(10);
  });
});
