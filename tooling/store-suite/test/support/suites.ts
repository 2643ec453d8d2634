import { describeGuarantees } from "@ptc/guarantees";
import { storeChecks } from "@ptc/testing/store";
import { afterAll, beforeAll, describe, test } from "vitest";
import { clock, empty } from "./sessions.ts";

/**
 * Declares the conformance suite and the guarantees. `connect` gives one or more stores on the same data. A test's
 * sessions take them in turn, so that what passes between sessions has to pass through the database.
 */
export function describeStore(connect, options) {
  let stores = [];
  // They keep the stores connected from one test to the next.
  let keepers = [];
  beforeAll(async () => {
    stores = await connect();
    keepers = stores.map((store) => store.open({ clock }));
  });
  afterAll(() => Promise.all(keepers.map((session) => session.close())));

  async function createStore() {
    await empty(keepers[0]);
    let opened = 0;
    return { storeVersion: stores[0].storeVersion, open: (options) => stores[opened++ % stores.length].open(options) };
  }

  describe("conformance", () => {
    for (const { name, run } of storeChecks) test(name, async () => run(await createStore(), options));
  });
  describe("guarantees", () => describeGuarantees({ createStore }));
}
