import { once } from "node:events";
import { createServer } from "node:http";
import { fakeClock, mock } from "@ptc/testing";
import { describe, expect, onTestFinished, test } from "vitest";
import { fetchNews, fetchQuote } from "../src/stock-report/market.ts";
import { sourcesFromEnvironment } from "../src/stock-report/sources.ts";
import { symbolsNamedIn } from "../src/stock-report/symbol-rules.ts";
import { stockReport } from "../src/stock-report/workflow.ts";
import { isolate, meetingPoint, outputOf, runtimeOf } from "./support.ts";

isolate();

function runtimeWith(env = {}, options = {}) {
  const stockSources = sourcesFromEnvironment(env);
  return runtimeOf({ workflows: [stockReport], deps: () => ({ stockSources }), ...options });
}
const run = (text, env = {}) => runtimeWith(env).run(stockReport, { text });

/** `answer` gives a body, or a bare status. */
async function service(answer) {
  const server = createServer(async (request, response) => {
    const body = await answer(request);
    if (typeof body === "number") response.writeHead(body).end();
    else response.end(typeof body === "string" ? body : JSON.stringify(body));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}/v1/`;
}
const healthy = ({ url }) => (url.startsWith("/v1/quote?") ? { c: 101, pc: 100 } : [{ headline: "Fresh news" }]);

test.each([
  ["How is Apple doing?", ["AAPL"]],
  ["apple's stock (AAPL)", ["AAPL"]],
  ["苹果股价怎么样", ["AAPL"]],
  ["ｔｓｌａ", ["TSLA"]],
  ["HOW IS NVIDIA DOING", ["NVDA"]],
  ["What did the CEO of IBM say about AI?", ["IBM"]],
  ["$brk.b after the Apple sale", ["BRK.B"]],
  ["Apple or Microsoft?", ["AAPL", "MSFT"]],
  ["pineapple futures at $5", []],
])("%s names %j", (text, symbols) => expect(symbolsNamedIn(text)).toEqual(symbols));

describe("on the sample service", () => {
  test.each([
    [{ text: "How is Apple doing?" }, false, /^\[Sample data.*\] AAPL is at 202, \+1% .*\n- Made-up/],
    [{ text: "Apple", thresholdPercent: 1 }, true, /Alert: a move of 1%/],
    [{ text: "Amazon" }, true, /\+3%/],
    [{ text: "英伟达今天怎么样" }, true, /^【示例数据.*提醒.*\+7.5%/],
  ])("%j", async (input, isAlert, summary) => {
    expect(await outputOf(runtimeWith().run(stockReport, input))).toMatchObject({
      isAlert,
      summary: expect.stringMatching(summary),
      quote: { source: "primary", isSample: true },
      symbolBy: "rule",
      writtenBy: "template",
    });
  });

  test("Tesla comes from the fallback, and a fall is an alert too", async () => {
    expect(await outputOf(run("Tesla"))).toMatchObject({
      isAlert: true,
      quote: { changePercent: -6, source: "fallback" },
      news: { source: "fallback" },
    });
  });

  test.each([
    ["How is the weather?", "no_symbol", "No company"],
    ["Apple or Microsoft?", "no_symbol", "AAPL and MSFT"],
    ["$ZZZZ", "unknown_symbol", "ZZZZ"],
  ])("%s fails with %s", async (text, code, message) => {
    expect((await run(text)).error).toMatchObject({ code, message: expect.stringContaining(message) });
  });
});

describe("on a configured service", () => {
  test("asks for price and news at once, with a key that stays out of the journal", async () => {
    const meet = meetingPoint();
    const url = await service((request) =>
      meet(request.headers["x-finnhub-token"] === "k-secret" ? healthy(request) : 401),
    );
    const runtime = runtimeWith({ STOCK_API_URL: url, STOCK_API_KEY: "k-secret" });
    const ended = await runtime.run(stockReport, { text: "Apple" });
    expect(ended.output.summary).toBe("AAPL is at 101, +1% from the previous close of 100.\n- Fresh news");
    expect(ended.usage.toolCalls).toBe(2);
    expect(JSON.stringify(await Array.fromAsync(runtime.events(ended.id)))).not.toContain("k-secret");
  });

  test.each([
    ["an outage", () => 503],
    ["a rate limit", () => 429],
    ["a refused key", () => 401],
    ["a web page", () => "<html>"],
    ["zeros", () => ({ c: 0, pc: 0 })],
    ["a dropped connection", (request) => request.socket.destroy() && 500],
  ])("turns to the fallback on %s, without the primary's key", async (_, answer) => {
    const STOCK_FALLBACK_URL = await service((request) =>
      request.headers["x-finnhub-token"] ? 400 : healthy(request),
    );
    const output = await outputOf(
      run("Apple", { STOCK_API_URL: await service(answer), STOCK_API_KEY: "k", STOCK_FALLBACK_URL }),
    );
    expect(output.quote).toMatchObject({ price: 101, source: "fallback", isSample: false });
  });

  test("reports without news when there is none to be had", async () => {
    const STOCK_API_URL = await service((request) => (request.url.includes("news") ? 403 : healthy(request)));
    const { quote, news } = await outputOf(run("Apple", { STOCK_API_URL }));
    expect(quote.price).toBe(101);
    expect(news).toMatchObject({ headlines: [], problem: expect.stringContaining("refused the key") });
  });

  test("names both causes when there is no price, and never turns to sample data", async () => {
    const { error } = await run("Apple", { STOCK_API_URL: await service(() => 429) });
    expect(error.message).toMatch(/Primary: .* answered 429. Fallback: STOCK_FALLBACK_URL is not set/);
  });

  test("a bad address names its variable", async () => {
    expect((await run("Apple", { STOCK_API_URL: "not an address" })).error.message).toContain("STOCK_API_URL");
  });
});

test("turns to the fallback when the primary hangs", async () => {
  const clock = fakeClock();
  const quote = { price: 1, previousClose: 1, changePercent: 0, isSample: false };
  const overrides = [
    mock(fetchQuote).with(({ source }) => (source === "primary" ? new Promise(() => {}) : { ...quote, source })),
    mock(fetchNews).with(({ source }) => ({ headlines: [], source, isSample: false })),
  ];
  const output = await outputOf(clock.run(runtimeWith({}, { clock, overrides }).run(stockReport, { text: "Apple" })));
  expect(output.quote.source).toBe("fallback");
});
