import { isAvailable, startPostgres } from "@ptc/services";
import { postgresStore } from "@ptc/store-postgres";
import { afterAll, describe } from "vitest";
import { describeStore } from "./support/suites.ts";

let postgres: Awaited<ReturnType<typeof startPostgres>>;
afterAll(() => postgres?.close());

describe.skipIf(!(await isAvailable("postgres")))("PostgreSQL", () => {
  describeStore(async () => {
    postgres = await startPostgres();
    const url = await postgres.createDatabase();
    return [await postgresStore({ url }), await postgresStore({ url }), await postgresStore({ url })];
  });
});
