import { expect, test } from "vitest";
import { packEvents, unpackEvents } from "../src/format/events.ts";

const row = (...bodies) => bodies.map((body, index) => ({ ...body, seq: index + 1, at: 1000 + index }));
const started = (input, more = {}) => ({ type: "node.started", path: "a", input, ...more });
const succeeded = (output) => ({ type: "node.succeeded", path: "a", output });
const pack = (events) => packEvents(events, new Map());

test("a value that is handed on is in its row once", () => {
  const events = row(succeeded({ note: "once" }), started({ note: "once" }), started({ note: "once" }));
  expect(pack(events).match(/once/g)).toHaveLength(1);
  expect(unpackEvents(pack(events), 3)).toStrictEqual(events);
});

test("an input keeps the order of its keys", () => {
  const [, { input }] = unpackEvents(pack(row(succeeded({ a: 1, b: 2 }), started({ b: 2, a: 1 }))), 2);
  expect(Object.keys(input)).toEqual(["b", "a"]);
});

test("every run of three events comes back as it was", () => {
  const verdicts = [{ policy: "#1", action: "allow", reason: '"],' }];
  const bodies = [null, 0, "", { n: 1 }].flatMap((value) => [
    started(value),
    started(value, { value: 0, verdicts }),
    succeeded(value),
    { type: "node.gated", path: "", verdicts, input: value, output: "" },
    { type: "message.received", channel: "c", value },
  ]);
  bodies.push({ type: "run.resumed" }, { type: "node.failed", path: "a", error: { code: "timeout", message: "" } });
  const rows = bodies.flatMap((a) => bodies.flatMap((b) => bodies.map((c) => row(a, b, c))));
  expect(rows.map((events) => unpackEvents(pack(events), 3))).toStrictEqual(rows);
});
