import { createRuntime, workflow } from "@ptc/core";
import { isAvailable, startPostgres, startS3 } from "@ptc/services";
import { postgresStore } from "@ptc/store-postgres";
import connect from "postgres";
import { test as base, vi } from "vitest";
import { z } from "zod";
import { s3Blobs } from "../src/index.ts";

export const hasServers = await isAvailable("postgres", "weed");
export const until = (condition) => vi.waitUntil(condition, { interval: 10, timeout: 30_000 });

export const echo = workflow({ name: "echo", input: z.string() }, (_, text) => text);
export const ask = workflow({ name: "ask", input: z.string() }, (g, show) =>
  g.approval("review", { title: "Sign?", show }, { approved: () => show, rejected: () => "" }),
);

/** A database and a prefix of its own. */
async function openSite({ postgres, s3 }) {
  const url = await postgres.createDatabase();
  const prefix = new URL(url).pathname;
  const blobs = s3Blobs({ ...s3.options, prefix });
  const sql = connect(url, { max: 1 });
  const runtimes = [];
  return {
    url,
    blobs,
    sql,
    keys: () => s3.keys(`${prefix.slice(1)}/`),
    /** `changes` replace methods of the real storage, to hold a call back. With null there is no storage. */
    async runtime(changes = {}) {
      const store = await postgresStore({ url, blobs: changes ? { ...blobs, ...changes } : undefined });
      runtimes.push(createRuntime({ workflows: [echo, ask], store }));
      return runtimes.at(-1);
    },
    close: () => Promise.all([sql.end(), ...runtimes.map((runtime) => runtime.close())]),
  };
}

export const test = base.extend({
  servers: [
    // biome-ignore lint/correctness/noEmptyPattern: Vitest reads a fixture's needs from this pattern.
    async ({}, use) => {
      const [postgres, s3] = await Promise.all([startPostgres(), startS3()]);
      await use({ postgres, s3 });
      await Promise.all([postgres.close(), s3.close()]);
    },
    { scope: "file" },
  ],
  async site({ servers }, use) {
    const site = await openSite(servers);
    await use(site);
    await site.close();
  },
});
