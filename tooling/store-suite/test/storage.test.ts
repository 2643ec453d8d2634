import { createRuntime, modelTurn, routine, tool, workflow } from "@ptc/core";
import { isAvailable, startPostgres } from "@ptc/services";
import { postgresStore } from "@ptc/store-postgres";
import { scriptedModel } from "@ptc/testing";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { z } from "zod";
import { startLink } from "./support/link.ts";
import { ask, noise } from "./support/sessions.ts";

const LARGE = 400_000;
/** Pages, indexes and dead rows included, so that a value which is rewritten again and again counts each time. */
const STORED_BYTES = `
  select sum(pg_total_relation_size(oid)) from pg_class
  where relkind = 'r' and relnamespace in ('ptc'::regnamespace, 'ptc_queue'::regnamespace)`;

const range = (length) => Array.from({ length }, (_, index) => index);
const graph = (build) => workflow({ name: "main", input: z.any() }, build);
/** A write, so that each call has a commit of its own, and a store cannot pass by sharing within one. */
const write = (name, run) => tool({ name, kind: "write", input: z.any(), run });
const produce = write("produce", (seed) => noise(LARGE, seed));

describe.skipIf(!(await isAvailable("postgres")))("22. storage grows linearly", () => {
  let postgres: Awaited<ReturnType<typeof startPostgres>>;
  beforeAll(async () => {
    postgres = await startPostgres({ settings: { autovacuum: "off" } });
  });
  afterAll(() => postgres.close());

  /** A new database. `boot` starts a runtime on it, with a store of its own that has nothing cached. */
  async function database(main, config) {
    const url = await postgres.createDatabase();
    const link = await startLink(url);
    async function boot() {
      const runtime = createRuntime({ workflows: [main], store: await postgresStore({ url: link.url }), ...config });
      onTestFinished(() => runtime.close());
      return runtime;
    }
    const runtime = await boot();
    await runtime.list();
    const before = Number(await ask(url, STORED_BYTES));
    return { runtime, boot, link, grown: async () => Number(await ask(url, STORED_BYTES)) - before };
  }

  async function bytesOfRun(main, config) {
    const { runtime, grown } = await database(main, config);
    expect((await runtime.run(main, null)).status).toBe("succeeded");
    return grown();
  }

  test("50 nodes in a chain each return 400 KB", async () => {
    const next = write("next", (previous) => noise(LARGE, previous));
    const main = graph((g, input) => {
      range(50).reduce((previous, index) => g.call(`node-${index}`, next, previous), input);
      return null;
    });

    const bytes = await bytesOfRun(main);
    expect(bytes).toBeGreaterThan(0.7 * 50 * LARGE);
    expect(bytes).toBeLessThan(1.15 * 50 * LARGE);
  });

  test("a large value is stored once, though 50 nodes take it, each beside other data", async () => {
    const echo = write("echo", ({ index, nested }) => ({ index, again: nested[0] }));
    const main = graph((g) => {
      const value = g.call("source", produce, 0);
      range(50).reduce((after, index) => [g.call(`node-${index}`, echo, { index, nested: [value] }, { after })], []);
      return null;
    });
    expect(await bytesOfRun(main)).toBeLessThan(2 * LARGE);
  });

  test("so is a large list of small rows", async () => {
    const rows = write("rows", () => range(4000).map((index) => noise(100, index)));
    const count = write("count", ({ list }) => list.length);
    const main = graph((g) => {
      const list = g.call("source", rows, null);
      range(50).reduce((after, index) => [g.call(`node-${index}`, count, { index, list }, { after })], []);
      return null;
    });
    expect(await bytesOfRun(main)).toBeLessThan(2 * LARGE);
  });

  test("and a value that many runs share", async () => {
    const main = graph((g, input) => g.step("length", input, (text) => text.length));
    const { runtime, grown } = await database(main);
    for (const _ of range(20)) expect((await runtime.run(main, noise(LARGE, 0))).output).toBe(LARGE);
    expect(await grown()).toBeLessThan(2 * LARGE);
  });

  test("and one that 20 approvals show, and that the run returns", async () => {
    const main = graph((g) => {
      const show = g.call("source", produce, 0);
      const arms = { approved: () => null, rejected: () => null };
      for (const index of range(20)) g.approval(`ask-${index}`, { title: "Go?", show }, arms);
      return show;
    });
    const { runtime, grown } = await database(main);
    const { id } = await runtime.run(main, null);
    for (const approval of await runtime.approvals()) await runtime.answer(approval.id, { approved: true });

    expect((await runtime.resume(id)).status).toBe("succeeded");
    expect(await grown()).toBeLessThan(2 * LARGE);
  });

  /** Parks a run that has 20 large values, and gives the bytes that a new process reads to list it and to finish it. */
  async function bytesRead(waitFor, finish) {
    const main = graph((g) => {
      const values = range(20).map((index) => g.call(`source-${index}`, produce, index));
      return finish(g, values, [g.receive("pause", "go", z.any(), { after: waitFor(g, values) })]);
    });
    const { runtime, boot, link } = await database(main);
    const { id } = await runtime.run(main, null);
    await runtime.send(id, "go", null);
    await runtime.close();
    const next = await boot();

    link.bytesRead = 0;
    expect((await next.list()).runs).toMatchObject([{ id }]);
    const listing = link.bytesRead;
    const { output } = await next.resume(id);
    return { listing, resume: link.bytesRead - listing, output };
  }

  test("a resume loads only the value that it needs, once, and a listing loads none", async () => {
    const { listing, resume, output } = await bytesRead(
      (g, values) => [g.step("count", values, (list) => list.length)],
      (g, values, after) => range(5).map((at) => g.step(`tail-${at}`, values[7], (text) => text.slice(-9), { after })),
    );
    expect(output).toEqual(range(5).map(() => noise(LARGE, 7).slice(-9)));
    expect(listing).toBeLessThan(LARGE / 10);
    expect(resume).toBeGreaterThan(LARGE / 2);
    expect(resume).toBeLessThan(2 * LARGE);
  });

  test("a resume loads no value that is only waited for with after", async () => {
    const { resume, output } = await bytesRead(
      (_, values) => values,
      () => "done",
    );
    expect(output).toBe("done");
    expect(resume).toBeLessThan(LARGE / 2);
  });

  function bytesOfAgent(turns, size) {
    const turn = modelTurn();
    const main = routine({
      name: "main",
      input: z.any(),
      async run(_, context) {
        const messages = [];
        for (const index of range(turns)) {
          messages.push({ role: "user", content: noise(size, `question ${index}`) });
          const { text } = await context.call(`turn-${index}`, turn, { system: noise(size, "system"), messages });
          messages.push({ role: "assistant", content: text });
        }
      },
    });
    const model = scriptedModel(range(turns).map((index) => noise(size, `answer ${index}`)));
    return bytesOfRun(main, { models: { default: model } });
  }

  // Messages of 3 KB are too small to be shared by their hash.
  test.for([3000, 20_000])(
    "an agent's 40 turns, with messages of %i bytes, take twice the room of 20",
    async (size) => {
      const [half, whole] = [await bytesOfAgent(20, size), await bytesOfAgent(40, size)];
      const transcript = 80 * size;

      expect(whole).toBeLessThan(2.3 * half);
      expect(whole).toBeGreaterThan(0.7 * transcript);
      // An answer is also in the next turn's input, and pages are part empty. Storing each request would make this 20.
      expect(whole).toBeLessThan(4 * transcript);
    },
  );
});
