import { routine } from "@ptc/core";
import { expect, test } from "vitest";
import { z } from "zod";
import { setUp } from "./support.ts";

test("a routine's signal aborts when it parks, and a new one when it ends", async () => {
  const signals = [];
  const task = routine({
    name: "holder",
    input: z.any(),
    async run(_, context) {
      signals.push(context.signal);
      await context.receive("go", "go", z.any());
      return context.signal.aborted;
    },
  });
  const { runtime, run, resume } = setUp();
  const { id } = await run(task);
  expect(signals.map(({ aborted }) => aborted)).toEqual([true]);

  await runtime.send(id, "go", null);
  expect((await resume(id)).output).toBe(false);
  expect(signals.at(-1)).not.toBe(signals[0]);
  expect(signals.every(({ aborted }) => aborted)).toBe(true);
});
