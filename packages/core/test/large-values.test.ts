import { memoryStore, modelTurn, routine, workflow } from "@ptc/core";
import { expect, test } from "vitest";
import { z } from "zod";
import { flow, read, scriptedModel, setUp } from "./support.ts";

const rowsOf = (extra) => Array.from({ length: 500 }, (_, id) => ({ id, name: `row ${id}`, ...extra }));

/** Passes `rows` to three consumers, and gives the run with the inputs as they reached the store. */
async function passAround(rows, consumer, restarts = false) {
  const { runtime, clock, run, resume, stored } = recording();
  const source = read("source", () => rows);
  let result = await run(
    flow((g) => {
      const all = g.call("source", source, null);
      const after = [g.sleep("pause", restarts ? 1000 : 0, { after: [all] })];
      return g.map("each", [1, 2, 3], { max: 3 }, (n) => g.call("use", consumer, { rows: all, n }, { after }));
    }),
  );
  if (restarts) {
    await clock.advance(1000);
    result = await resume(result.id);
  }
  await runtime.close();
  const inputs = stored.filter(({ type, path }) => type === "node.started" && path.endsWith("/use"));
  return { ...result, storedRows: inputs.map(({ input }) => input.rows) };
}

function recording() {
  const stored = [];
  const memory = memoryStore();
  const open = (options) => {
    const session = memory.open(options);
    const begin = session.begin.bind(session);
    const claim = session.claim.bind(session);
    const watched = (lease) => {
      const append = lease.append.bind(lease);
      lease.append = (commit) => {
        stored.push(...commit.events);
        return append(commit);
      };
      return lease;
    };
    session.begin = (run) => watched(begin(run));
    // Through text, as from a database.
    session.claim = async (id) => {
      const claimed = await claim(id);
      return { ...claimed, lease: watched(claimed.lease), events: JSON.parse(JSON.stringify(claimed.events)) };
    };
    return session;
  };
  return { ...setUp({ store: { storeVersion: 1, open } }), stored };
}

const kinds = [
  ["rows that a schema copies", rowsOf({}), z.array(z.object({ id: z.number(), name: z.string() }))],
  ["rows that a schema trims", rowsOf({}), z.array(z.object({ id: z.number() }))],
  ["rows whose keys a schema reorders", rowsOf({}), z.array(z.object({ name: z.string(), id: z.number() }))],
  ["rows with undefined and bigint", rowsOf({ note: undefined, total: 1n }), z.any()],
  ["rows with dates", rowsOf({ at: new Date(5) }), z.array(z.object({ id: z.number(), at: z.date() }))],
  ["a Map", new Map(rowsOf({}).map((row) => [row.id, row])), z.any()],
  ["bytes", new Uint8Array(10_000).fill(7), z.any()],
];

test.each(
  kinds.flatMap(([kind, ...rest]) => [
    [kind, ...rest, false],
    [`${kind}, after a restart`, ...rest, true],
  ]),
)("one copy is kept of %s", async (_, rows, schema, restarts) => {
  const input = z.object({ rows: schema, n: z.number() });
  const { output, storedRows } = await passAround(
    rows,
    read("use", (given) => given.rows, { input }),
    restarts,
  );
  const parsed = schema.parse(rows);
  expect(output).toStrictEqual([parsed, parsed, parsed]);
  if (Array.isArray(parsed)) expect(Object.keys(output[2][0])).toEqual(Object.keys(parsed[0]));
  expect(storedRows).toHaveLength(3);
  expect(new Set(storedRows).size).toBe(1);
});

test("called workflows share a large input too", async () => {
  const input = z.object({ rows: z.array(z.object({ id: z.number() })), n: z.number() });
  const { output, storedRows } = await passAround(
    rowsOf({}),
    workflow({ name: "use", input }, (_, { n }) => n),
  );
  expect(output).toEqual([1, 2, 3]);
  expect(new Set(storedRows).size).toBe(1);
});

test.each([false, true])("a consumer that changes a Date changes only its own (restart: %s)", async (restarts) => {
  const change = read("use", ({ rows, n }) => {
    rows[0].at.setTime(rows[0].at.getTime() + n);
    return rows;
  });
  const { output, nodes } = await passAround(rowsOf({ at: new Date(10) }), change, restarts);
  expect(output.map((rows) => rows[0].at.getTime())).toEqual([11, 12, 13]);
  expect(nodes.source.output[0].at.getTime()).toBe(10);
});

test("a shared value counts toward the size limit each time it is held", async () => {
  const source = read("source", () => rowsOf({ note: undefined }));
  const { error } = await setUp({ limits: { valueBytes: 50_000 } }).run(
    flow((g) => g.step("many", g.call("source", source, null), (rows) => [rows, rows, rows, rows])),
  );
  expect(error).toMatchObject({ code: "limit_exceeded", path: "many" });
});

test("a part that is repeated counts each time, and keeps its dates", async () => {
  const { run } = setUp();
  const passOn = flow((_g, input) => input);
  const rows = rowsOf({ at: new Date(5) });
  expect((await run(passOn, { a: rows, b: [rows] })).output).toEqual({ a: rows, b: [rows] });
  const doubled = Array.from({ length: 40 }).reduce((inner) => [inner, inner], { at: new Date(5) });
  await expect(run(passOn, doubled)).rejects.toMatchObject({ code: "limit_exceeded" });
});

test("a transcript is sent as it stands, whether it has grown, shrunk or changed, until it is too large", async () => {
  const say = (letter) => Object.freeze({ role: "user", content: letter.repeat(100), name: undefined });
  const [a, b, c] = [..."abc"].map(say);
  const transcripts = [[a], [a, b], [a, b, c], [a, b, c, a], [a, b], [a, c, b], [a, c, b], Array(10).fill(a)];
  const chat = routine({
    name: "chat",
    input: z.null(),
    async run(_, context) {
      for (const [index, messages] of transcripts.entries()) await context.call(`${index}`, modelTurn(), { messages });
    },
  });
  const model = scriptedModel(() => "Yes");
  const { error } = await setUp({ models: { default: model }, limits: { valueBytes: 1000 } }).run(chat);
  expect(model.requests.map(({ messages }) => messages)).toEqual(transcripts.slice(0, -1));
  expect(error.code).toBe("limit_exceeded");
});

test.each([
  [0, "succeeded"],
  [1, "failed"],
])("text is held to the limit by its UTF-8 bytes: %i over it has %s", async (over, status) => {
  const text = `a${"😀".repeat(50_000)}`;
  const { run } = setUp({ limits: { valueBytes: Buffer.byteLength(JSON.stringify(text)) - over } });
  const source = read("source", () => text);
  expect((await run(flow((g) => g.call("source", source, null)))).status).toBe(status);
});
