import { routine } from "@ptc/core";
import { fakeClock } from "@ptc/testing";
import { expect, test } from "vitest";
import { z } from "zod";
import { readHistory, reportToHtml, reportToText } from "../src/index.ts";
import { flow, record, replayOn, runtimeOf, write } from "./support.ts";

test("recorded text stays text, in a terminal and on the page", async () => {
  const hostile = '<img src=x onerror="alert(1)">\u001b[2J\u009b\u202e';
  const build = (input) => flow((g) => g.call("<b>", write("<i>"), input));
  const report = await replayOn(build(hostile), await record(build("plain")));
  expect(reportToText(report)).toContain("<img src=x");
  expect(reportToText(report)).not.toMatch(/(?!\n)[\p{Cc}\u202e]/u);
  expect(reportToHtml(report)).toContain("&#60;img src=x");
  expect(reportToHtml(report)).not.toMatch(/<(img|b|i|script|link)\b|https?:\/\//);
});

test("runs that each diverge at a place of their own make a report of bounded size", async () => {
  const build = (result) =>
    routine({ name: "flow", input: z.any(), run: (key, context) => context.step(key, () => result) });
  const keys = Array.from({ length: 230 }, (_, n) => String.fromCodePoint(0x4e00 + n));
  const { groups, diverged } = await replayOn(build(2), await record(build(1), keys));
  expect([diverged, groups.length, groups[0].summary]).toEqual([230, 201, "30 of 230 diverge elsewhere"]);
});

test("history is read across pages, by workflow, time, number and id", async () => {
  const clock = fakeClock();
  const [task, other] = [flow(() => 1), write("other")];
  const runtime = runtimeOf({ workflows: [task, other], clock });
  await runtime.run(other, 1, { id: "early" });
  await clock.advance(1000);
  for (let n = 0; n < 520; n++) await runtime.run(task, n);
  const idsOf = async (filter) => (await Array.fromAsync(readHistory(runtime, filter))).map(({ id }) => id);

  expect(new Set(await idsOf({ workflow: "flow" })).size).toBe(520);
  expect(await idsOf({ limit: 510 })).toHaveLength(510);
  expect(await idsOf({ createdBefore: clock.now() })).toEqual(["early"]);
  expect(await idsOf({ ids: ["early", "early"] })).toEqual(["early"]);
  await expect(idsOf({ ids: ["nobody"] })).rejects.toThrow('No run has the id "nobody"');
});
