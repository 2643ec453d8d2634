import type { Counter, Histogram, Meter } from "@opentelemetry/api";

// The boundaries that the GenAI conventions advise, and wider ones for what may wait for days.
const CALL_SECONDS = Array.from({ length: 14 }, (_, index) => 0.01 * 2 ** index);
const TOKENS = Array.from({ length: 14 }, (_, index) => 4 ** index);
const RUN_SECONDS = [0.01, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30, 60, 300, 1800, 7200, 86_400, 604_800];

export class Meters {
  readonly runDuration: Histogram;
  readonly nodeDuration: Histogram;
  readonly callDuration: Histogram;
  readonly firstChunk: Histogram;
  readonly tokens: Histogram;
  readonly retries: Counter;
  readonly fallbacks: Counter;

  constructor(meter: Meter) {
    const histogram = (name: string, description: string, unit: string, explicitBucketBoundaries: number[]) =>
      meter.createHistogram(name, { description, unit, advice: { explicitBucketBoundaries } });
    this.runDuration = histogram("ptc.run.duration", "From a run's start to its end", "s", RUN_SECONDS);
    this.nodeDuration = histogram("ptc.node.duration", "From a node's start to its end", "s", RUN_SECONDS);
    this.callDuration = histogram("gen_ai.client.operation.duration", "One model or tool call", "s", CALL_SECONDS);
    this.firstChunk = histogram(
      "gen_ai.client.operation.time_to_first_chunk",
      "Until a model's first text",
      "s",
      CALL_SECONDS,
    );
    this.tokens = histogram("gen_ai.client.token.usage", "Tokens of one model call", "{token}", TOKENS);
    this.retries = meter.createCounter("ptc.retries", {
      description: "Failed attempts that were due another",
      unit: "{retry}",
    });
    this.fallbacks = meter.createCounter("ptc.fallbacks", {
      description: "Nodes that took their fallback",
      unit: "{node}",
    });
  }
}
