import { setTimeout as sleep } from "node:timers/promises";
import { defineConfig, llm, routine, ToolError, tool, workflow } from "@ptc/core";
import { z } from "zod";
import { about, ledgerWrite, PATIENCE_MS, tellLedger } from "../../src/rig/tools.ts";
import { awkwardValues, largeText } from "./values.ts";

/** Which deploy this process stands for. */
const version = Number(process.env.CHAOS_VERSION ?? 1);

const input = z.unknown();
const keyed = ledgerWrite("keyed", { isKeyed: true });
const unkeyed = ledgerWrite("unkeyed");
const reconciled = ledgerWrite("reconciled", { reconciles: true });
const booking = ledgerWrite("booking", { isKeyed: true, undoes: true });
const read = (name, run) => tool({ name, kind: "read", input, timeoutMs: PATIENCE_MS, run });
const note = (context, value?) => tellLedger({ op: "note", ...about(context), input: value });
/** Shows the ledger its input, and lasts for as long as the ledger holds it. */
const look = read("look", (value, context) => note(context, value).then(() => value));

const graph = (name, build, options?) => workflow({ name, input, ...options }, build);
const pause = (g, ...after) => g.receive("pause", "go", z.unknown(), { after });
const review = (g, id, request = {}) =>
  g.approval(
    id,
    { title: id, show: { usd: 40 }, ...request },
    {
      approved: ({ value }) => g.call(`${id}-pay`, unkeyed, value),
      rejected: () => "rejected",
      expired: () => "expired",
    },
  );

const stubborn = read("stubborn", async (_, context) => {
  context.signal.addEventListener("abort", () => tellLedger({ op: "note", run: context.runId, call: "aborted" }));
  await note(context);
  throw new Error("Too late.");
});
const nested = graph("nested", (g) => [
  g.call("stubborn", stubborn, null),
  g.call("ship", unkeyed, g.call("pay", unkeyed, null)),
]);
const mailAndAsk = graph("mail-and-ask", (g) => review(g, "review", { after: [g.call("mail", unkeyed, null)] }));
const decline = read("decline", () => Promise.reject(new ToolError("Card declined.", { code: "declined" })));
const poison = read("poison", async (_, context) => {
  await note(context);
  if (version === 1) process.kill(process.pid, "SIGKILL");
  return "cured";
});
/** Emits a chunk for each answer of the ledger, until it is told to stop by a broken one. */
const ticker = read("ticker", async (_, context) => {
  for (
    let count = 1;
    await note(context).then(
      () => true,
      () => false,
    );
    count++
  ) {
    context.emit(`${process.env.CHAOS_NAME} ${count}`);
    await sleep(50);
  }
});
const ask = llm({ name: "ask", input, prompt: () => "Hi", maxOutputTokens: 990 });

const workflows = [
  graph("cancellable", (g) => g.call("inner", nested, null)),
  graph("mailing", (g) => g.call("inner", mailAndAsk, null)),
  graph("refunds", (g) => {
    const first = g.call("first", keyed, { usd: 1 });
    return [first, g.call("second", keyed, { first, nonce: g.step("nonce", first, () => Math.random()) })];
  }),
  graph("order", (g) => g.call("ship", unkeyed, g.call("pay", keyed, null))),
  graph("quote", (g) => g.call("ship", unkeyed, g.call("pay", unkeyed, g.call("look", look, null)))),
  graph("doubtful", (g) => [
    g.try(
      "try",
      () => g.call("pay", unkeyed, null),
      () => g.call("recover", unkeyed, null),
    ),
    g.call("other", unkeyed, pause(g)),
  ]),
  graph("reconciling", (g) => g.call("pay", reconciled, null)),
  graph("trip", (g) => g.call("card", decline, g.call("hotel", booking, g.call("flight", booking, null)))),
  graph("three-reviews", (g) => ["a", "b", "c"].map((id) => review(g, id, { edit: z.object({ usd: z.number() }) }))),
  graph("priced", (g) => review(g, "review", { show: { usd: version === 1 ? 40 : 900 } })),
  graph("busy", (g) => [review(g, "review"), g.call("look", look, null)]),
  graph("listening", (g) => g.call("pay", unkeyed, pause(g, g.call("look", look, null)))),
  graph("hurried", (g) => review(g, "review", { timeoutMs: 1000 })),
  graph("sleepy", (g) => g.call("pay", unkeyed, g.sleep("nap", 1000))),
  graph("poisonous", (g) => g.call("poison", poison, null)),
  graph("evolving", (g) => {
    const charged = g.call(version === 3 ? "take-payment" : "charge", unkeyed, null);
    if (version > 1) g.call("audit", unkeyed, charged);
    return g.call("ship", unkeyed, pause(g, charged));
  }),
  ...(version === 1 ? [graph("retired", (g) => g.call("pay", unkeyed, null))] : []),
  routine({
    name: "racing",
    input,
    async run(_, context) {
      try {
        const calls = ["slow", "fast"].map((key) => context.call(key, look, key));
        const winner = await Promise.race(calls);
        await Promise.all(calls);
        await context.approval("review", { title: "Go on?", show: winner });
        await context.call("pay", unkeyed, winner);
        return winner;
      } finally {
        await tellLedger({ op: "note", run: context.runId, call: "finally" });
      }
    },
  }),
  graph(
    "spending",
    (g) => g.map("items", [...Array(100).keys()], { max: 100, concurrency: 3 }, (item) => g.call("ask", ask, item)),
    // Ten calls, and half of one for the guess at a prompt's size.
    { budget: { tokens: 10_500 } },
  ),
  graph("awkward", (g) => {
    const values = g.step("make", null, awkwardValues);
    return g.call("after", look, values, { after: [pause(g, g.call("before", look, values))] });
  }),
  graph("ticking", (g) => g.call("pay", unkeyed, null, { after: [g.call("ticker", ticker, null)] })),
  graph("filing", (g) => {
    const papers = g.step("papers", g.call("look", look, null), () => largeText("papers"));
    return g.call("file", unkeyed, papers, { after: [pause(g, g.call("pay", unkeyed, papers))] });
  }),
  graph("bulky", (g) => {
    const shared = g.step("shared", null, () => largeText("shared"));
    let last = shared;
    for (let index = 0; index < 50; index++) {
      const after = index === 25 ? [g.call("halfway", look, null, { after: [last] })] : [];
      last = g.step(`grow-${index}`, { shared, last }, (both) => largeText(both.shared + both.last), { after });
    }
    return last;
  }),
];

export default defineConfig({
  workflows,
  tools: [unkeyed],
  models: {
    default: {
      modelVersion: 1,
      provider: "ledger",
      name: "ledger",
      async generate() {
        await tellLedger({ op: "note", run: "", call: "model" });
        return { text: "ok", toolCalls: [], stop: "end", usage: { inputTokens: 10, outputTokens: 990 } };
      },
    },
  },
});
