import { isAvailable, startPgBouncer, startPostgres } from "@ptc/services";
import { postgresStore } from "@ptc/store-postgres";
import { afterAll, describe } from "vitest";
import { describeStore } from "./support/suites.ts";

const services = [];
afterAll(() => Promise.all(services.map((service) => service.close())));

describe.skipIf(!(await isAvailable("postgres", "pgbouncer")))("23. behind PgBouncer in transaction mode", () => {
  describeStore(
    async () => {
      const postgres = await startPostgres();
      const pool = await startPgBouncer(postgres, { wipeSessions: true });
      services.push(pool, postgres);
      const url = pool.through(await postgres.createDatabase());
      return [await postgresStore({ url }), await postgresStore({ url }), await postgresStore({ url })];
    },
    { notifies: false },
  );
});
