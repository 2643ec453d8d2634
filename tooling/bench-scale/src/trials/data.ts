import { InMemorySpanExporter, SimpleSpanProcessor, TracerProvider } from "@opentelemetry/sdk-trace";
import { otelObserver } from "@ptc/otel";
import { shape, summariser } from "@ptc/results";
import { ruleTable } from "@ptc/rules";
import { adaptTool, conservative } from "@ptc/schema";
import { z } from "zod";
import { MIB, modelThat, range } from "../parts.ts";
import { nested, outcomeOf, passOn, type Trials } from "./trial.ts";

const tableOf = (csv: string) =>
  ruleTable({ name: "risk", input: z.object({ usd: z.number() }), output: z.string(), csv });

export const DATA: Trials = [
  [
    "A rule table",
    {
      input: "40 million characters",
      expected: /16,?777,?216/,
      attempt: () => tableOf(`usd,result\n${"1,a\n".repeat(1e7)}`),
    },
  ],
  [
    "A rule table",
    {
      input: "2,000,000 title rows",
      expected: /header/,
      attempt: () => tableOf(`${"Title\n".repeat(2e6)}usd,result\n1,a\n`),
    },
  ],
  [
    "A schema's depth",
    {
      input: "100,000 levels",
      expected: /nested over 200 deep/,
      attempt: () =>
        adaptTool({ name: "tool", inputSchema: nested(100_000, (items) => ({ items })) as object }, conservative),
    },
  ],

  [
    "A result's values",
    {
      input: "One object, repeated 2<sup>40</sup> times",
      expected: /^limit_exceeded.*5000000 values/,
      attempt: () => shape(nested(40, (inner) => [inner, inner])).text(),
    },
  ],
  [
    "A result's values",
    {
      input: "6,000,000 numbers",
      expected: /^limit_exceeded.*5000000 values/,
      attempt: () => shape(range(6_000_000)).text(),
    },
  ],
  [
    "A result's depth",
    {
      input: "100,000 levels",
      expected: /deeper levels left out/,
      result: "Cut",
      attempt: () => shape(nested(100_000, (inner) => [inner])).text(),
    },
  ],
  [
    "A result's HTML",
    {
      input: "5,000,000 tags",
      expected: /^limit_exceeded.*200000 tags/,
      attempt: () => shape("<p>a".repeat(5e6)).html().text(),
    },
  ],
  [
    "A result's HTML",
    {
      input: "199,000 tags",
      expected: /^a\n/,
      result: "Succeeds",
      attempt: () => shape("<p>a".repeat(199_000)).html().text().slice(0, 10),
    },
  ],
  [
    "A result's HTML",
    {
      input: "20,000 levels",
      expected: /deeper levels left out/,
      result: "Cut",
      attempt: () =>
        shape(`${"<div>".repeat(20_000)}a`)
          .html()
          .text(),
    },
  ],
  [
    "maxInputTokens",
    {
      input: "A result of 30 MiB",
      expected: /^succeeded.*only part.*\n\d{6}$/,
      result: "Cut",
      attempt() {
        const model = modelThat(({ messages }) => `${JSON.stringify(messages).length}`);
        const request = { result: "word ".repeat(6 * MIB) };
        return outcomeOf(summariser({ name: "digest", tokens: 300 }), request, { models: { default: model } });
      },
    },
  ],
  [
    "A span's content",
    {
      input: "Text of 30 MiB",
      expected: /^16384$/,
      result: "Cut",
      async attempt() {
        const exporter = new InMemorySpanExporter();
        const tracerProvider = new TracerProvider({ spanProcessors: [new SimpleSpanProcessor({ exporter })] });
        await outcomeOf(passOn, "x".repeat(30 * MIB), { observers: [otelObserver({ content: true, tracerProvider })] });
        const values = exporter.getFinishedSpans().flatMap(({ attributes }) => Object.values(attributes));
        return `${Math.max(...values.map((value) => `${value}`.length))}`;
      },
    },
  ],
];
