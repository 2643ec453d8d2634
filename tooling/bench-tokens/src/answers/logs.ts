import { shape } from "@ptc/results";
import { hoursIn, idOf, numberOf, oneOf, times } from "./made-up.ts";
import type { VerboseAnswer } from "./verbose-answer.ts";

const EVENTS = [
  ["info", "Order accepted and sent to the warehouse"],
  ["warn", "The tax service was slow, so the cached rate was used"],
  ["error", "Connection to the payment service timed out after 3000 ms"],
] as const;

/** Made up, with the fields of a hit in Elasticsearch. */
function hit(index: number) {
  const [level, message] = oneOf(`event${index}`, EVENTS);
  const name = oneOf(`service${index}`, ["checkout", "orders"]);
  return {
    _index: "logs-shop-2030.01.07",
    _id: idOf(`hit${index}`, 20, "base64url"),
    _score: null,
    _source: {
      "@timestamp": hoursIn(index / 60).toISOString(),
      message,
      log: { level, logger: `${name}.http` },
      service: { name, version: "4.12.0", environment: "production" },
      host: { name: `node-${numberOf(`host${index}`, 6)}`, architecture: "x86_64" },
      trace: { id: idOf(`trace${index}`, 32) },
      ecs: { version: "8.11.0" },
    },
    sort: [hoursIn(index / 60).getTime()],
  };
}

const body = {
  took: 12,
  timed_out: false,
  _shards: { total: 3, successful: 3, skipped: 0, failed: 0 },
  hits: { total: { value: 20, relation: "eq" }, max_score: null, hits: times(20, hit) },
};

export const logs: VerboseAnswer<typeof body> = {
  kind: "20 log lines",
  tool: "search_logs",
  question: "What errors were there, when, and in which service?",
  body,
  keep: (body) =>
    shape(body).pick(
      "timed_out",
      "hits.total.value",
      "hits.hits._source.@timestamp",
      "hits.hits._source.message",
      "hits.hits._source.log.level",
      "hits.hits._source.service.name",
      "hits.hits._source.host.name",
    ),
  answer: ({ hits }) =>
    hits.hits.flatMap(({ _source: line }) =>
      line.log.level === "error" ? [[line["@timestamp"], line.service.name, line.message]] : [],
    ),
};
