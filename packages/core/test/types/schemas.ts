import { describe, llm, type Schema, type Task, type TaskDescription, tool } from "@ptc/core";
import { expectTypeOf } from "vitest";
import { z } from "zod";

const base = { name: "t", kind: "write", input: z.string() } as const;
const output = z.object({ status: z.enum(["paid", "due"]), lines: z.array(z.tuple([z.string(), z.literal(true)])) });
type Output = z.infer<typeof output>;

// Literals need no `as const`.
const paying = tool({
  ...base,
  output,
  run: async (id) => ({ status: "paid", lines: [[id, true]] }),
  reconcile: async () => ({ done: true, output: { status: "due", lines: [] } }),
  compensate: (_, { status }) => expectTypeOf(status).toEqualTypeOf<"paid" | "due">(),
});
expectTypeOf(paying).toEqualTypeOf<Task<string, Output>>();
tool({ ...base, output, run: () => ({ status: "paid", lines: [] }) });
llm({ ...base, output, prompt: (text) => text, fallback: () => ({ status: "due", lines: [] }) });
tool({ ...base, output: z.enum(["paid", "due"]), run: async () => "paid" });
// @ts-expect-error a literal that the schema lacks
llm({ ...base, output, prompt: (text) => text, fallback: () => ({ status: "lost", lines: [] }) });
// @ts-expect-error a field of another type
tool({ ...base, output, run: () => ({ status: 1, lines: [] }) });
// @ts-expect-error a missing field
tool({ ...base, output, run: async () => ({ status: "paid" }) });

// One type argument names a schema's output, whatever it takes.
const page = z.object({ limit: z.number().default(10) });
type Page = z.infer<typeof page>;
page satisfies Schema<Page>;
z.string().transform((text) => text.length) satisfies Schema<number>;
const explicit = tool<Page, { n: number }>({
  ...base,
  input: page,
  output: z.object({ n: z.coerce.number() }),
  run: ({ limit }) => ({ n: limit }),
});
expectTypeOf(explicit).toEqualTypeOf<Task<Page, { n: number }>>();
expectTypeOf(llm<Page>({ name: "l", input: page, prompt: () => "" })).toEqualTypeOf<Task<Page, string>>();

export function wrap<I, O>(input: Schema<I>, output: Schema<O> | undefined, run: (input: I) => Promise<O>): Task<I, O> {
  return tool({ name: "t", kind: "read", input, output, run });
}

const opaque: z.ZodType<Page> = page;
expectTypeOf(tool({ ...base, input: opaque, run: () => 1 })).toEqualTypeOf<Task<Page, number>>();
expectTypeOf(describe(paying)).toEqualTypeOf<TaskDescription>();
