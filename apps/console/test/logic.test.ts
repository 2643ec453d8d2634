import { describe, workflow } from "@ptc/core";
import { expect, test } from "vitest";
import { z } from "zod";
import { blank, read, Typed } from "../src/form/draft.ts";
import { shapeOf } from "../src/form/shape.ts";
import { Boxes } from "../src/graph/boxes.ts";
import { edgesOf } from "../src/graph/definitions.ts";
import { draw } from "../src/graph/layout.ts";
import { stepsOf } from "../src/graph/plans.ts";
import { RunNodes } from "../src/run/nodes.ts";
import { timeScale } from "../src/run/time-scale.ts";
import { share } from "../src/ui/format.ts";

const NO_CHOICES = { open: new Map(), cursors: new Map() };
const graphOf = (build) => describe(workflow({ name: "flow", input: z.any() }, build));
const same = (value) => value;

test.for([
  ["0x10", "number", "Write a number"],
  [" ", "number", "Write a number"],
  ["1,5", "number", "without a comma"],
  ["10²", "number", "Write a number"],
  ["1e999", "number", "more digits"],
  ["9007199254740993", "number", "more digits"],
  ['{"id": 9007199254740993}', "json", "more digits"],
  ["{a: 1}", "json", "not JSON"],
])("%s is refused as %s, and never read as something else", ([text, as, problem]) => {
  const problems = new Map();
  read({ rows: [{ usd: new Typed(text, as) }] }, problems);
  expect(problems.get("rows[0].usd")).toContain(problem);
});

test("a schema that refers to itself has a form", () => {
  const tree = z.object({
    label: z.string(),
    get children() {
      return z.array(tree);
    },
    get parent() {
      return tree.nullable();
    },
  });
  const schema = z.toJSONSchema(tree);
  expect(blank(schema, schema)).toEqual({ label: "", children: [], parent: null });
  expect(shapeOf(schema.properties.parent, schema)).toMatchObject({ control: "object", isNullable: true });
});

test("an edge into an arm ends at its branch, and one that a longer way implies is left out", () => {
  const { graph } = graphOf((g, input) => {
    const a = g.step("a", input, same);
    const b = g.step("b", a, same);
    const c = g.step("c", input, same);
    return g.if("d", b, () => g.step("e", { a, c }, same));
  });
  expect(edgesOf(graph).map((edge) => edge.map((index) => graph.nodes[index].id).join(""))).toEqual(["ab", "bd", "cd"]);
});

test("boxes either nest or keep clear of each other", () => {
  const flow = graphOf((g, input) => {
    const a = g.step("a", input, same);
    const items = g.map("items", a, { max: 3 }, (item) =>
      g.try(
        "try",
        () => g.step("x", item, same),
        () => g.sleep("y", 1),
      ),
    );
    return g.step("z", [items, g.if("if", a, () => [g.sleep("p", 1), g.sleep("q", 1)]), g.sleep("r", 1)], same);
  });
  const { pieces } = draw(new Boxes(undefined, NO_CHOICES, new Map()).root("flow", flow), false);
  const holds = (a, b) =>
    a.x <= b.x && a.y <= b.y && a.x + a.width >= b.x + b.width && a.y + a.height >= b.y + b.height;
  const meets = (a, b) => a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
  expect(pieces.filter(({ type }) => type === "box")).toHaveLength(10);
  for (const a of pieces) {
    for (const b of pieces)
      if (a !== b && a.depth <= b.depth && meets(a, b)) expect(a.depth < b.depth && holds(a, b)).toBe(true);
  }
});

test("a run whose workflow is gone is listed a page at a time, from where it waits", () => {
  const records = Array.from({ length: 5000 }, (_, n) => ({
    path: `call-${n}`,
    kind: "read",
    status: n === 30 ? "waiting" : "succeeded",
  }));
  const nodes = new RunNodes({ status: "waiting" }, records);
  expect(new Boxes(nodes, NO_CHOICES, new Map()).root("gone", undefined).boxes[0].pager.label).toBe("25–36 of 5,000");
});

test("a second plan is drawn without the steps that the first finished", () => {
  const step = (path, status = "succeeded", kind = "read") => ({ path, kind, status });
  const review = (path) => step(path, "succeeded", "step");
  const nodes = new RunNodes({ status: "running" }, [
    ...[review("review-1"), step("plan-1-a"), step("plan-1-b", "failed")],
    ...[review("review-2"), review("review-3"), step("plan-2-b", "running")],
  ]);
  const steps = stepsOf({
    steps: [
      { id: "c", tool: "mail", input: { lines: ["Total: {{ b.sum }}"] } },
      { id: "b", tool: "add", input: "{{a[0]}} \\{{c}}" },
      { id: "a", tool: "find" },
    ],
  });
  const unread = new Boxes(nodes, NO_CHOICES, new Map());
  unread.root("planner", undefined);
  expect(unread.missingPlans).toEqual(["review-1", "review-3"]);

  const plans = new Map(unread.missingPlans.map((path) => [path, steps]));
  const [whole] = new Boxes(nodes, NO_CHOICES, plans).root("planner", undefined).boxes;
  const drawn = whole.groups[0].boxes.map(({ label, status, groups: [{ boxes, edges }] }) =>
    [label, status, ...edges.map((edge) => edge.map((index) => boxes[index].label).join(""))].join(" "),
  );
  expect(drawn).toEqual(["Plan 1 failed ab bc", "Plan 2 running bc"]);
});

test("two days of waiting leave room for the work on either side", () => {
  const resumed = 100 + 2 * 86_400_000;
  const { place, breaks } = timeScale({ from: 0, to: resumed + 100 }, [
    { from: 0, to: 100 },
    { from: resumed, to: resumed + 100 },
  ]);
  expect(breaks).toEqual([{ from: 100, to: resumed }]);
  expect([0, 100, resumed, resumed + 100].map(place)).toEqual([0, 0.4, 0.6, 1]);
});

test("a rare failure is not rounded away", () => {
  expect([share(0, 1000), share(1, 1000), share(999, 1000), share(1000, 1000)]).toEqual(["0%", "<1%", ">99%", "100%"]);
});
