import { memoryStore } from "@ptc/core";
import { expect, test } from "vitest";
import { z } from "zod";
import { subjects } from "../../../tooling/adapter-suite/src/subjects.ts";
import { setUp } from "../../../tooling/adapter-suite/test/support.ts";
import { approve, askFor, coder, open, program, write } from "./support.ts";

test.each(subjects)("25: $name accepts every transcript, through repairs and a restart", async (subject) => {
  const twoAtOnce = { toolCalls: [program("throw 1"), program("return 2")].flatMap(({ toolCalls }) => toolCalls) };
  const answers = [twoAtOnce, program("return tools.pay()"), { json: { paid: -1 } }, { json: { paid: 7 } }];
  const { model, server, requests } = await setUp(subject, answers);
  const task = coder({ tools: [write("pay", () => 7)], output: z.object({ paid: z.number().min(0) }) });
  const options = { store: memoryStore(), policies: [askFor("pay")] };
  const { id } = await open(task, model, options).run(task, null);
  const { output, error } = await approve(open(task, model, options), id);
  expect([output, error, server.refusals, requests.length]).toEqual([{ paid: 7 }, undefined, [], 4]);
});
