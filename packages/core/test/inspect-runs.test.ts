import { expect, test } from "vitest";
import { z } from "zod";
import { createRuntime, memoryStore, routine, tool, workflow } from "../src/index.ts";
import { storedRunChecker } from "../src/internal.ts";

const input = z.any();
let calls = 0;
const counted = (value) => () => (calls++ >= 0 ? value : undefined);
const pay = tool({ name: "pay", kind: "write", input, run: counted(1) });
const find = (output = z.object({ at: z.date() })) =>
  tool({ name: "find", kind: "read", input, output, run: counted({ at: new Date(0) }) });

const graph = ({ payId = "pay", findId = "find", finder = find(), name = "flow" } = {}) =>
  workflow({ name, input }, (g) => {
    const found = g.call(findId, finder, 1);
    return [found, g.receive("wait", "go", input, { after: [g.call(payId, pay, found)] })];
  });

const code = ({ key = "pay", amount = 1, first = async () => {} } = {}) =>
  routine({
    name: "flow",
    input,
    async run(_, context) {
      await first(context);
      await context.call(key, pay, { amount, on: new Date(0) });
      return context.receive("wait", "go", input);
    },
  });

const asking = (show) =>
  workflow({ name: "flow", input }, (g) =>
    g.approval("ask", { title: "Pay?", show }, { approved: () => g.receive("wait", "go", input), rejected: () => 0 }),
  );

async function park(task) {
  const store = memoryStore();
  const runtime = createRuntime({ workflows: [task], store });
  const run = await runtime.run(task, null);
  for (const { id } of await runtime.approvals()) await runtime.answer(id, { approved: true });
  expect((await runtime.resume(run.id)).status).toBe("waiting");
  return { store, runtime, run, events: () => runtime.events(run.id, { follow: false }) };
}

test.each([
  ["the same graph", graph(), graph(), undefined],
  ["a renamed read", graph(), graph({ findId: "look" }), undefined],
  ["a renamed write", graph(), graph({ payId: "bill" }), "pay"],
  ["a result that no longer fits", graph(), graph({ finder: find(z.string()) }), "find"],
  ["another tool at a path", graph(), graph({ finder: pay }), "find"],
  ["an approval that would show something else", asking(1), asking(2), "ask"],
  ["the same routine", code(), code(), undefined],
  ["a routine that gives another input", code(), code({ amount: 2 }), "pay"],
  ["a routine with a renamed write", code(), code({ key: "bill" }), "pay"],
])("%s is judged as a resume then finds it, and nothing runs", async (_, before, after, path) => {
  const { store, runtime, run, events } = await park(before);
  const [journal, callsBefore] = [await Array.fromAsync(events()), calls];
  const finding = await storedRunChecker({ workflows: [after] })(run, events());
  expect([await Array.fromAsync(events()), calls]).toEqual([journal, callsBefore]);

  await runtime.send(run.id, "go", 1);
  const { status, error } = await createRuntime({ workflows: [after], store }).resume(run.id);
  expect([status, error?.path]).toEqual([path ? "blocked" : "succeeded", path]);
  expect(finding).toEqual(path && { level: "error", code: "blocked_run", task: "flow", path, message: error.message });
});

test("a blocked run passes with the code that frees it", async () => {
  const { store, run, events } = await park(graph());
  const changed = { workflows: [graph({ payId: "bill" })] };
  expect((await createRuntime({ ...changed, store }).resume(run.id)).status).toBe("blocked");
  expect(await storedRunChecker(changed)(run, events())).toMatchObject({ level: "error" });
  expect(await storedRunChecker({ workflows: [graph()] })(run, events())).toBeUndefined();
});

test("new work before an old write is a doubt, and a missing workflow an error", async () => {
  const { run, events } = await park(code());
  const first = (context) => context.call("find", find(), 1);
  expect(await storedRunChecker({ workflows: [code({ first })] })(run, events())).toMatchObject({
    level: "warning",
    path: "pay",
  });
  expect(await storedRunChecker({ workflows: [graph({ name: "other" })] })(run, events())).toMatchObject({
    level: "error",
    code: "unknown_workflow",
  });
});

test.each([
  [graph(), graph(), undefined],
  [graph(), graph({ finder: find(z.object({ at: z.number() })) }), "error"],
  [code(), code(), undefined],
])("a stored Date is held to the schema as a Date: %#", async (before, after, level) => {
  const { run, events } = await park(before);
  expect((await storedRunChecker({ workflows: [after] })(run, events()))?.level).toBe(level);
});
