import { createRuntime, memoryStore, ToolError } from "@ptc/core";
import { expect, test } from "vitest";
import { flow, read, setUp, write } from "./support.ts";

const arms = { approved: () => 1, rejected: () => 0, expired: () => 0 };
const raise = (error) => () => Promise.reject(error);

function withNotices(notices = [{}]) {
  const store = memoryStore();
  const world = setUp({ store, notices });
  const session = store.open({ clock: world.clock });
  const take = (name = "default") => session.takeErrands([`notices/${name}`], { limit: 100, holdMs: 1e9 });
  return { ...world, take, bodies: async (name) => (await take(name)).map(({ body }) => JSON.parse(body)) };
}

test("an approval is announced once, however often its run is taken up, and then the end", async () => {
  const { run, resume, runtime, bodies } = withNotices();
  const task = flow((g) => g.approval("review", { title: "Refund?", show: "private" }, arms));
  await run(task, "private", { id: "a", tenant: "acme" });
  await resume("a");
  const [{ id }] = await runtime.approvals();
  const about = { runId: "a", workflow: "flow", tenant: "acme" };
  const timestamp = "1970-01-01T00:00:00.000Z";
  expect(await bodies()).toEqual([
    { type: "approval.requested", timestamp, data: { ...about, approval: { id, path: "review", title: "Refund?" } } },
  ]);
  await runtime.answer(id, { approved: true });
  await resume("a");
  expect(await bodies()).toEqual([{ type: "run.succeeded", timestamp, data: about }]);
});

test("a blocked run is announced once, with its error's code but not its message", async () => {
  const { run, resume, runtime, bodies } = withNotices();
  await run(write("pay", raise(new Error("private"))), null, { id: "a" });
  await resume("a");
  const [blocked, ...others] = await bodies();
  expect([blocked.type, blocked.data.error, others]).toEqual(["run.blocked", { code: "in_doubt", path: "pay" }, []]);
  await runtime.cancel("a");
  await runtime.settle("a", "pay", { done: false });
  await resume("a");
  expect(await bodies()).toMatchObject([{ type: "run.cancelled" }]);
});

test("each failure of a retried run is a notice of its own", async () => {
  const { run, resume, runtime, take } = withNotices();
  await run(read("look", raise(new ToolError("No"))), null, { id: "a" });
  await runtime.retry("a");
  await resume("a");
  expect(new Set((await take()).map(({ id }) => id)).size).toBe(2);
});

test("each receiver gets the types that it asks for", async () => {
  const { run, bodies } = withNotices([{ name: "all" }, { name: "pager", on: ["run.failed"] }]);
  await run(read("fine", () => 1));
  await run(read("broken", raise(new ToolError("No"))));
  expect(await bodies("all")).toMatchObject([{ type: "run.succeeded" }, { type: "run.failed" }]);
  expect(await bodies("pager")).toMatchObject([{ type: "run.failed" }]);
});

test.each([
  [{ url: "x" }, 'The config\'s "notices" must be a list.'],
  [[{ on: ["run.faild"] }], 'Did you mean "run.failed"?'],
  [[{ on: "run.failed" }], "must list some of"],
  [[{ events: [] }], 'has no option "events"'],
  [[{}, {}], 'Give each a "name"'],
  [[{ name: "a/b" }], "letters, digits"],
  [["https://example.com"], "must be an object"],
])("notices: %j is refused", (notices, message) => {
  expect(() => createRuntime({ workflows: [], notices })).toThrow(message);
});
