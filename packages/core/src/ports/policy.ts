import type { NodeRecord } from "../runtime/types.ts";

/** Sees every tool call before it runs, whoever makes it. No verdict means "allow"; a throw means "deny". */
export type Policy = (call: {
  tool: string;
  kind: "read" | "write";
  /** Validated, and as earlier policies have rewritten it. */
  input: unknown;
  path: string;
  origin: "program" | "model";
  run: {
    id: string;
    tenant?: string;
    input: unknown;
    /** The run's tool calls that started before this one, finished or not. */
    calls(): NodeRecord[];
  };
}) => Verdict | undefined | Promise<Verdict | undefined>;

export type Verdict = { reason: string } & (
  | { action: "allow" | "deny" | "ask" }
  | { action: "rewrite"; input: unknown }
  | { action: "skip"; output: unknown }
);
