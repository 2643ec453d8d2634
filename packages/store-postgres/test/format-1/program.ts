// The program that wrote dump.sql. Like the dump, it never changes: every later release must resume these runs.
import { decision, llm, modelTurn, routine, ToolError, tool, workflow } from "@ptc/core";
import { z } from "zod";

export const AWKWARD = {
  date: new Date(0),
  big: 2n ** 70n,
  map: new Map([[1, new Set(["a"])]]),
  bytes: new Uint8Array([0, 255]),
  absent: undefined,
  text: "\0 \ud83d 123 '\"\\",
  $ptc: "date",
  large: { document: "é".repeat(3000), rows: Array.from({ length: 600 }, (_, row) => ({ row })) },
};

export const DOCUMENT = "A long contract. ".repeat(300);

/** Object storage in a plain object. */
export const bucketOf = (objects) => ({
  check: async () => {},
  put: async (name, text) => void Object.assign(objects, { [name]: text }),
  get: async (name) => objects[name],
  delete: async (name) => void delete objects[name],
  locate: (name) => name,
});

/** `isBroken` makes the services fail as they did when the dump was written. `log` gets each call that is made. */
export function program(isBroken, log = []) {
  const logged = (name, kind, run, options = {}) =>
    tool({
      name,
      kind,
      input: z.any(),
      run: (input, context) => {
        log.push(`${name} ${context.idempotencyKey}`);
        return run(input, context);
      },
      ...options,
    });
  const failing = (error) => (input) => (isBroken ? Promise.reject(error) : input);
  const flow = (name, build, options = {}) => workflow({ name, input: z.any(), ...options }, build);

  const fetch = logged("fetch", "read", (_, { emit }) => {
    for (const row of [1, 2]) emit(row);
    return AWKWARD;
  });
  const book = logged("book", "write", (input) => input, { compensate: () => log.push("undo book") });
  const pay = logged("pay", "write", failing(new Error("Connection reset")));
  const card = logged("card", "write", failing(new ToolError("Declined")));
  const stuck = logged("stuck", "write", () => 1, { compensate: failing(new Error("Down")) });
  // The process that dies in it holds its only slot.
  const keyed = logged("keyed", "write", () => (isBroken ? new Promise(() => {}) : "done"), {
    idempotent: true,
    limits: { concurrency: 1 },
  });
  const fragile = logged("fragile", "read", failing(new Error("Down")), {
    retries: 0,
    limits: { breakAfter: 1, breakMs: 3e12, perTenant: true },
  });
  const topic = decision({
    name: "topic",
    input: z.any(),
    choices: { a: "A", b: "B" },
    summary: () => "a",
    fallback: "b",
  });
  const reply = llm({ name: "reply", input: z.any(), prompt: () => "Say a" });
  const turn = modelTurn();

  const workflows = {
    finished: flow(
      "finished",
      (g) => {
        const data = g.call("data", fetch, null);
        return {
          data,
          rows: g.map("rows", g.chunks(data, z.number()), { max: 5 }, (row) => g.step("double", row, (n) => n * 2)),
          route: g.match("route", g.call("topic", topic, null), {
            a: () => g.call("reply", reply, null),
            b: () => g.call("other", book, 0),
          }),
          caught: g.try(
            "attempt",
            () => g.call("card", card, g.call("book", book, 1)),
            (error) => error.message,
          ),
          count: g.loop("count", 0, { max: 5, until: (n) => n >= 2 }, (n) => g.step("next", n, (was) => was + 1)).value,
        };
      },
      { budget: { tokens: 100_000 } },
    ),
    approval: flow("approval", (g) =>
      g.approval(
        "review",
        { title: "Book this?", show: g.call("data", fetch, null), edit: z.any() },
        { approved: ({ value }) => g.call("book", book, value), rejected: () => "rejected" },
      ),
    ),
    timer: flow("timer", (g) => g.call("book", book, g.sleep("nap", 1000))),
    doubt: flow("doubt", (g) => g.call("pay", pay, g.call("book", book, 5))),
    failed: flow("failed", (g) => g.call("card", card, g.call("book", book, 5)), { onFailure: "keep" }),
    undo: flow("undo", (g) => g.call("card", card, g.call("stuck", stuck, null))),
    crashed: flow("crashed", (g) => g.call("keyed", keyed, null)),
    fragile: flow("fragile", (g) => g.call("fragile", fragile, null)),
    filed: flow("filed", (g, document) => g.step("both", [document, g.sleep("nap", 1000)], ([text]) => text)),
    chat: routine({
      name: "chat",
      input: z.any(),
      async run(_, context) {
        const messages = [{ role: "user", content: "first" }];
        for (const key of ["one", "two"]) {
          const { text } = await context.call(key, turn, { system: "Be brief", messages });
          messages.push({ role: "assistant", content: text }, { role: "user", content: "more" });
        }
        return [messages.length, await context.receive("message", "chat", z.date())];
      },
    }),
  };
  const generate = async () => {
    log.push("model");
    return { text: "a", toolCalls: [], stop: "end", usage: { inputTokens: 3, outputTokens: 1 } };
  };
  const models = { default: { modelVersion: 1, provider: "fixture", name: "fixture", generate } };
  const policies = [
    ({ tool: name }) => (name === "book" ? { action: "allow", reason: "Bookings are free" } : undefined),
  ];
  const notices = [{ on: ["run.blocked", "approval.requested"] }];
  return { ...workflows, config: { workflows: Object.values(workflows), models, policies, notices } };
}
