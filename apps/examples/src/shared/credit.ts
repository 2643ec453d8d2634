import { isDeepStrictEqual } from "node:util";

// The journal records who produced each value, but a graph sees the value alone. Rules and templates are pure,
// so these work it out again for a workflow's output. Neither can credit a model that did not answer.

/** For a decision whose fallback is "unsure". `ruled` is what its rules say of the same input. */
export function whoDecided(choice: string, ruled: string | undefined): "rule" | "model" | "fallback" {
  if (ruled !== undefined) return "rule";
  return choice === "unsure" ? "fallback" : "model";
}

/** `templated` is what the task's fallback gives for the same input. */
export function whoWrote<T>(written: T, templated: T): "model" | "template" {
  return isDeepStrictEqual(written, templated) ? "template" : "model";
}
