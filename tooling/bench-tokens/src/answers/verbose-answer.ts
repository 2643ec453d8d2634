import type { Shape } from "@ptc/results";

/** What an API returns, a question about it, and what a tool for that API would keep for any question. */
export interface VerboseAnswer<T = unknown> {
  kind: string;
  tool: string;
  question: string;
  body: T;
  keep(body: T): Shape;
  /** Works the answer out of the body, whole or shaped. A field that was lost changes it, or makes it throw. */
  answer(body: T): unknown;
}
