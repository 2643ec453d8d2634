import { expect, test } from "vitest";
import { CONTROL, ptc } from "./support.ts";

const graph = async (name) => (await ptc(["graph", name])).stdout;

test("a called workflow is drawn in a box of its own", async () => {
  expect(await graph("nested")).toMatchInlineSnapshot(`
    "flowchart TD
      input(["input"])
      n0["first<br>read echo"]
      n1[["inner<br>workflow greet"]]
      subgraph n2["greet"]
        n3["name<br>read echo"]
        n4["greeting<br>step"]
      end
      output(["output"])
      input --> n0
      n0 --> n1
      n3 --> n4
      n1 -.-> n2
      n2 --> output
    "
  `);
});

test("a map is drawn with its bound and its body", async () => {
  expect(await graph("wide")).toMatchInlineSnapshot(`
    "flowchart TD
      input(["input"])
      n0[["each<br>map, at most 50"]]
      subgraph n1["body"]
        n2["hold<br>write held"]
      end
      output(["output"])
      input --> n0
      n0 -.-> n1
      n1 --> output
    "
  `);
});

test("a lone task is one node", async () => {
  expect(await graph("echo")).toMatchInlineSnapshot(`
    "flowchart TD
      input(["input"])
      n0["echo<br>read"]
      output(["output"])
      input --> n0
      n0 --> output
    "
  `);
});

test("names stay text", async () => {
  const drawn = await graph("awkward");
  expect(drawn).not.toMatch(CONTROL);
  const labels = [];
  const structure = drawn.replace(/"(.*?)"/g, (_, label) => {
    labels.push(...label.split("<br>"));
    return "L";
  });
  for (const line of structure.trimEnd().split("\n").slice(1)) {
    expect(line).toMatch(/^ +(end|(subgraph )?\w+[[({]+L[\])}]+|\w+ (-->|-\.->) \w+)$/);
  }
  expect(labels.join("")).not.toMatch(/[<>%`*&]/);
  const shown = labels.map((label) => label.replace(/#(\d+);/g, (_, code) => String.fromCodePoint(code)));
  expect(shown).toEqual(expect.arrayContaining(["end", 'a"] --> b["<img src=x>', "退款 #quot;"]));
});
