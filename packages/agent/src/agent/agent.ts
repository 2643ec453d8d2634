import type { Schema, Task } from "@ptc/core";
import { type Accepted, routineOf } from "../shared/spec.ts";
import { converse } from "./conversation.ts";
import { type Spec, settingOf } from "./setting.ts";
import type { AgentSpec } from "./types.ts";

/**
 * A loop in which the model proposes calls, and the program allows, refuses or inserts them. The task's result is
 * the model's answer: a value that fits `output`, or text.
 *
 * @example
 * const support = agent({
 *   name: "support",
 *   input: z.object({ text: z.string() }),
 *   prompt: ({ text }) => text,
 *   tools: [findOrder, refund],
 *   order: { refund: ["find_order"] },
 * });
 */
export function agent<I, In = unknown>(
  spec: AgentSpec<I, In, string> & { output?: undefined },
): Task<Accepted<I, In>, string>;
export function agent<I, O, In = unknown>(
  spec: AgentSpec<I, In, NoInfer<O>> & { output: Schema<O> },
): Task<Accepted<I, In>, O>;
export function agent(spec: object): Task<unknown, unknown> {
  const setting = settingOf(spec as Spec);
  // A chat has as many turns as its user has messages.
  const turns = setting.spec.chat ? undefined : { task: setting.turn, max: setting.maxTurns };
  return routineOf(setting.spec, { tools: setting.tasks, turns }, (input, context) =>
    converse(setting, input, context),
  );
}
