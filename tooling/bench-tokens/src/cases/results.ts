import { tool } from "@ptc/core";
import { type Shape, shape } from "@ptc/results";
import { z } from "zod";
import { checks, issues } from "../answers/github.ts";
import { logs } from "../answers/logs.ts";
import { mail } from "../answers/mail.ts";
import { payments } from "../answers/payments.ts";
import type { VerboseAnswer } from "../answers/verbose-answer.ts";
import type { Case, Job } from "../case.ts";

const ANSWERS: VerboseAnswer[] = [issues, checks, payments, logs, mail];

export const resultsCase: Case = () => [
  // 60% fewer is 2.5 times fewer.
  ...ANSWERS.map((api) => ({ title: `Result adapters, ${api.kind}`, target: { parallel: 2.5 }, jobs: [toJob(api)] })),
  {
    title: "The same five, with no field named",
    jobs: ANSWERS.map((api) => toJob(api, (body) => shape(body).dropDebug())),
  },
];

export function toJob(api: VerboseAnswer, keep: (body: unknown) => Shape = api.keep): Job {
  const fetchBody = tool({
    name: api.tool,
    description: `Fetches ${api.kind}.`,
    kind: "read",
    input: z.object({}),
    run: () => api.body,
    toModel: (body) => keep(body).table().text(),
  });
  return {
    prompt: api.question,
    tools: [fetchBody],
    expected: [JSON.stringify(api.answer(api.body))],
    *reasoning() {
      const [seen = ""]: string[] = yield [{ name: api.tool, input: {} }];
      return JSON.stringify(api.answer(JSON.parse(seen, readTable)));
    },
    way: "shaped loop",
  };
}

/** Reads `{ columns, rows }` as a model does: as records again. */
function readTable(_: string, value: { columns?: string[]; rows?: unknown[][] } | null): unknown {
  const { columns, rows } = value ?? {};
  if (!columns || !rows) return value;
  return rows.map((row) => {
    const record: Record<string, unknown> = {};
    for (const [index, column] of columns.entries()) {
      const [name = "", ...inner] = column.split(".");
      record[name] = inner.length > 0 ? { ...(record[name] as object), [inner.join(".")]: row[index] } : row[index];
    }
    return record;
  });
}
