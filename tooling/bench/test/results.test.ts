import { expect, test } from "vitest";
import { summarise } from "../src/results.ts";
import { interleave } from "../src/rounds.ts";
import { formatTable } from "../src/table.ts";

const caseWith = (target, id = "a") => ({ id, title: id, unit: "µs", store: "memory", target });
const samplesOf = (costs, caseId = "a") =>
  Object.entries(costs).flatMap(([engine, list]) => list.map((cost) => ({ caseId, engine, cost })));
const fourTimes = caseWith({ kind: "faster", times: 4 });

test("a cost is the median, in numeric order, of an odd or even number of rounds", () => {
  const [{ costs }] = summarise([fourTimes], samplesOf({ PTC: [100, 9, 10], Peer: [1000, 20, 3, 30] }));
  expect(costs.get("PTC")).toEqual({ median: 10, min: 9, max: 100 });
  expect(costs.get("Peer")).toEqual({ median: 25, min: 3, max: 1000 });
});

test.each([
  [10, 4, true],
  [16, 2.5, false],
  [80, 0.5, false],
])("a cost of %d is compared with the peer whose median is least", (own, times, isMet) => {
  const samples = samplesOf({ Erratic: [1, 90, 90], PTC: [own], Steady: [40, 40, 40] });
  expect(summarise([fourTimes], samples)).toMatchObject([{ lead: { peer: "Steady", times }, isMet }]);
});

test.each([
  [25, true],
  [26, false],
])("a cost of %d is held to an absolute target without peers", (own, isMet) => {
  expect(summarise([caseWith({ kind: "at-most", cost: 25 })], samplesOf({ PTC: [own] }))).toMatchObject([{ isMet }]);
});

test.each([
  [10, 2, true],
  [15, 3, false],
])("a cost of %d is held to PTC's own in the smaller case", (own, growth, isMet) => {
  const large = caseWith({ kind: "scales", from: "a", atMostTimes: 2 }, "b");
  const samples = [...samplesOf({ PTC: [5], Peer: [50] }), ...samplesOf({ PTC: [own] }, "b")];
  expect(summarise([large], samples)).toMatchObject([{ growth, isMet }]);
});

test.each([fourTimes.target, { kind: "scales", from: "b", atMostTimes: 2 }])(
  "a $kind target is not judged when its comparison was not measured",
  (target) => {
    expect(formatTable(summarise([caseWith(target)], samplesOf({ PTC: [1] })))).toContain("not compared");
  },
);

test("the table shows a loss as one", () => {
  const table = formatTable(summarise([fourTimes], samplesOf({ PTC: [70, 80, 1234], Peer: [40] })));
  expect(table.split("\n")[2].replaceAll(/ +/g, " ")).toBe(
    "| a | µs | 80 (70–1,230) | 40 | 2× SLOWER than Peer | 4× faster | MISSED |",
  );
});

test("peers are sampled once for two cases that are the same work to them", () => {
  const twin = { ...fourTimes, id: "b", peersAsIn: "a" };
  const engines = ["PTC", "Peer"].map((name) => ({ name, store: "memory" }));
  const turnsOf = (cases) => [...interleave(cases, engines, 1)].map((turn) => turn.benchCase.id + turn.engine.name);
  expect(turnsOf([fourTimes, twin])).toEqual(["aPTC", "aPeer", "bPTC"]);
  expect(turnsOf([twin])).toEqual(["bPTC", "bPeer"]);
  const samples = [...samplesOf({ PTC: [20], Peer: [40] }), ...samplesOf({ PTC: [5] }, "b")];
  expect(summarise([twin], samples)).toMatchObject([{ lead: { peer: "Peer", times: 8 } }]);
});

test("rounds interleave the cases, rotate the engines and leave out those on another store", () => {
  const engines = [
    { id: "x", store: "memory" },
    { id: "y", store: "memory" },
    { id: "z", store: "disk" },
  ];
  const turns = [...interleave([fourTimes, { ...fourTimes, id: "b" }], engines, 2)];
  expect(turns.map(({ benchCase, engine }) => benchCase.id + engine.id).join(" ")).toBe("ax ay bx by ay ax by bx");
});
