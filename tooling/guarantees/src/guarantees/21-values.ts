import { type Policy, ToolError } from "@ptc/core";
import { expect } from "vitest";
import { z } from "zod";
import { approval, approve, id, node, proceed } from "../support/runs.ts";
import type { Scenario } from "../support/scenario.ts";
import { code, graph, inputsOf, pause, read, throws, verdictArms, write } from "../support/tasks.ts";

const storable: Record<string, () => unknown> = {
  JSON: () => ({ list: [1, -2.5, 1e300, true, null, [], {}], "": "empty key", z: 1, a: 2 }),
  undefined: () => undefined,
  "undefined in an object and a list": () => ({ field: undefined, list: [undefined, null] }),
  "a Date, beside its text": () => [new Date("2030-01-02T03:04:05.678Z"), "2030-01-02T03:04:05.678Z"],
  "a bigint": () => [-(2n ** 80n), 0n],
  "a Map": () =>
    new Map<unknown, unknown>([
      [1, "number"],
      ["1", new Date(0)],
      [{ id: 1 }, new Map([[2n, undefined]])],
    ]),
  "a Set": () => new Set([3, "3", new Set([1n])]),
  "a Uint8Array": () => [Uint8Array.from({ length: 256 }, (_, byte) => byte).subarray(1), new Uint8Array()],
  "U+0000": () => ({ "a\0b": "c\0d", spelt: "\\u0000" }),
  "half an emoji": () => ({ "\ud83d": "😀".slice(0, 1), low: "\ude00!" }),
  'the string "123"': () => "123",
  "strings that read as JSON": () => ["null", "true", '{"a":1}', '"quoted"', ""],
  "data shaped like the serialiser's tags": () => [
    { $ptc: "undefined" },
    ...["blob", "date", "Date", "bigint", "map", "object"].map((tag) => ({ $ptc: tag, value: "1" })),
    { $ptc: { $ptc: new Date(0) }, $$ptc: 1 },
  ],
  "a large value with all of these in it": () => ({
    text: "é\0\ud83d".repeat(5000),
    at: new Date(0),
    tag: { $ptc: "blob", value: "x" },
  }),
};

class Order {
  id = 1;
}
const unstorable: Record<string, () => unknown> = {
  "a function": () => () => {},
  "a symbol": () => Symbol("s"),
  "an instance of a class": () => new Order(),
  "a RegExp": () => /x/,
  "a promise": () => Promise.resolve(1),
  "a Float32Array": () => new Float32Array(1),
  "a cycle": () => {
    const loop: Record<string, unknown> = {};
    loop.self = loop;
    return loop;
  },
};

/** Changes what it can of a value; a frozen one may refuse by throwing. */
function tamper(input: unknown) {
  const value = input as ReturnType<typeof sharedValue>;
  const changes = [
    () => value.list.push(2),
    () => Object.assign(value.nested, { n: 2 }),
    () => value.date.setTime(2),
    () => value.map.set("n", 2),
    () => value.set.add(2),
    () => value.bytes.fill(2),
  ];
  for (const change of changes) {
    try {
      change();
    } catch {}
  }
}
const sharedValue = () => ({
  list: [1],
  nested: { n: 1 },
  date: new Date(1),
  map: new Map([["n", 1]]),
  set: new Set([1]),
  bytes: Uint8Array.of(1),
});

export function values(scenario: Scenario) {
  for (const [name, make] of Object.entries(storable)) {
    scenario(`${name}: return it, park, restart, compare`, async (boot) => {
      const source = read("source", make);
      const [live, resumed] = [read("live"), write("resumed")];
      const main = graph((g, input) => {
        const value = g.call("source", source, null);
        const message = g.receive("message", "values", z.unknown(), { after: [g.call("live", live, value)] });
        g.approval("review", { title: "Go?", show: value }, verdictArms);
        g.call("resumed", resumed, [input, value, message]);
        return value;
      });
      const first = boot(main);
      await first.run(main, make(), { id });

      const second = await first.restart();
      expect((await approval(second)).show).toStrictEqual(make());
      await second.send(id, "values", make());
      expect((await approve(second)).status).toBe("succeeded");
      expect(inputsOf(live)).toStrictEqual([make()]);
      expect(inputsOf(resumed)).toStrictEqual([[make(), make(), make()]]);
      expect(source.calls).toHaveLength(1);
      expect((await node(second, "source"))?.output).toStrictEqual(make());
      expect((await second.get(id))?.output).toStrictEqual(make());
      expect((await second.list()).runs).toMatchObject([{ id, status: "succeeded" }]);
    });
  }

  scenario("the order of an object's keys survives a restart", async (boot) => {
    const source = read("source", () => ({ zebra: 1, a: 2, mm: 3 }));
    const main = graph((g) => {
      const value = g.call("source", source, null);
      return g.step("keys", value, (object) => Object.keys(object), { after: [pause(g)] });
    });
    const first = boot(main);
    await first.run(main, null, { id });
    expect((await proceed(await first.restart())).output).toEqual(["zebra", "a", "mm"]);
  });

  for (const number of [Number.NaN, Number.POSITIVE_INFINITY]) {
    scenario(`${number} never turns into null`, async (boot) => {
      const main = graph((g) => [g.step("source", null, () => number), pause(g)]);
      const first = boot(main);
      const parked = await first.run(main, null, { id });
      if (parked.status === "failed") expect(parked.error?.code).toBe("unstorable_value");
      else expect((await proceed(await first.restart())).output).toEqual([number, "go"]);
    });
  }

  scenario(
    "odd text in an error, a title and a note keeps neither the run nor the lists from being stored",
    async (boot) => {
      const odd = "a\0b\ud83d";
      const main = graph((g) =>
        g.approval(
          "review",
          { title: `Go? ${odd}`, show: null },
          {
            approved: ({ note }) =>
              g.call(
                "fail",
                read("fail", (text) => throws(new ToolError(`Failed: ${text}`))()),
                note,
              ),
            rejected: () => null,
          },
        ),
      );
      const runtime = boot(main);
      await runtime.run(main, null, { id });
      await runtime.answer((await approval(runtime)).id, { approved: true, note: odd });
      await runtime.resume(id);
      expect((await node(runtime, "fail"))?.input).toBe(odd);
      expect((await runtime.list()).runs).toMatchObject([
        { status: "failed", error: { message: expect.stringContaining("Failed: a") } },
      ]);
    },
  );

  for (const [name, make] of Object.entries(unstorable)) {
    scenario(`${name} fails the node that made it, and the error names the field`, async (boot) => {
      const source = read("source", () => ({ order: { culprit: make() } }));
      const next = read("next");
      const main = graph((g) => g.call("next", next, g.call("source", source, null)));
      const runtime = boot(main);

      const error = { code: "unstorable_value", path: "source", message: expect.stringContaining("order.culprit") };
      expect(await runtime.run(main, null)).toMatchObject({ status: "failed", error });
      expect([source.calls.length, next.calls.length]).toEqual([1, 0]);
      expect((await runtime.list()).runs).toMatchObject([{ error }]);
    });
  }

  scenario("a key __proto__ stays data and pollutes nothing", async (boot) => {
    const text = '{"__proto__":{"polluted":true},"constructor":{"prototype":{"polluted":true}}}';
    const consumer = read("consumer");
    const main = graph((g) => {
      const value = g.call(
        "source",
        read("source", (): unknown => JSON.parse(text)),
        null,
      );
      const resumed = pause(g, g.call("live", consumer, value));
      g.call("resumed", consumer, value, { after: [resumed] });
      g.call("constant", consumer, JSON.parse(text));
    });
    const first = boot(main);
    await first.run(main, null, { id });
    await proceed(await first.restart());

    expect(inputsOf(consumer).map((input) => JSON.stringify(input))).toEqual([text, text, text]);
    for (const object of [{}, ...inputsOf(consumer)]) expect((object as { polluted?: true }).polluted).toBeUndefined();
  });

  scenario("no tool, step, routine or policy can change what another sees, nor can the producer", async (boot) => {
    const produced = sharedValue();
    const witness = read("witness");
    const meddler = code(
      async (context, input) => {
        tamper(input);
        tamper(await context.step("own", () => produced));
      },
      { name: "meddler" },
    );
    const main = graph((g) => {
      const value = g.call(
        "source",
        read("source", () => produced),
        null,
      );
      const after = [
        g.call("tool", read("tamper", tamper), value),
        g.step("step", value, tamper),
        g.call("routine", meddler, value),
        g.step("producer", value, () => tamper(produced)),
      ];
      g.call("witness", witness, value, { after });
      return value;
    });
    const policy: Policy = ({ tool, input }) => void (tool === "witness" && tamper(input));
    const runtime = boot(main, { policies: [policy] });
    const run = await runtime.run(main, null, { id });

    expect(inputsOf(witness)).toStrictEqual([sharedValue()]);
    expect(run.output).toStrictEqual(sharedValue());
    tamper(run.output);
    tamper((await node(runtime, "source"))?.output);
    expect((await runtime.get(id))?.output).toStrictEqual(sharedValue());
    expect((await node(runtime, "source"))?.output).toStrictEqual(sharedValue());
  });

  scenario("an attempt cannot change the input of the next one", async (boot) => {
    const flaky = read("flaky", (input, { attempt }) => {
      if (attempt > 1) return input;
      tamper(input);
      throw new ToolError("Busy", { retry: true });
    });
    const main = graph((g) => g.call("flaky", flaky, sharedValue()));
    expect((await boot(main).run(main, null)).output).toStrictEqual(sharedValue());
  });
}
