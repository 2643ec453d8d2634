import { symlinkSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { mock, scriptedModel } from "@ptc/testing";
import { strToU8, zipSync } from "fflate";
import iconv from "iconv-lite";
import { describe, expect, test, vi } from "vitest";
import { judgeEvidence, rephrase } from "../src/research-report/judge.ts";
import { readPassages } from "../src/research-report/passages.ts";
import { researchReport } from "../src/research-report/workflow.ts";
import { folderOf, isolate, meetingPoint, outputOf, runtimeOf } from "./support.ts";

isolate();

const run = (input, options = {}) => runtimeOf({ workflows: [researchReport], ...options }).run(researchReport, input);
const research = (question, files, options = {}) => outputOf(run({ question, folder: folderOf(files) }, options));

test("quotes and cites the sample documents, and says that they are samples", async () => {
  const output = await outputOf(run({ question: "What is the budget for equipment?" }));
  expect(output).toMatchObject({ writtenBy: "template", rounds: [{ verdict: "enough", decidedBy: "rule" }] });
  expect(output.report).toMatch(/€600 a year.*\[1\]\n[\s\S]*\[1\] policies\/remote-work.md/);
  expect(output.notice).toContain("sample data");
});

test("answers in Chinese", async () => {
  expect((await outputOf(run({ question: "年假可以结转多少天？" }))).report).toMatch(
    /结转五天[\s\S]*来源：\n\[1\] policies\/年假.md/,
  );
});

test("searches again for what the first round left open", async () => {
  const files = Object.fromEntries([..."abcde"].map((name) => [`${name}.txt`, "Solar panel output."]));
  files["z.txt"] = `Storage is costly. ${"Other matters follow. ".repeat(20)}`;
  for (const name of "fghijk") files[`${name}.txt`] = files["z.txt"];
  const output = await research("solar panel output storage", files);
  expect(output.rounds).toMatchObject([{ verdict: "unsure", decidedBy: "fallback" }, { query: "storage" }]);
  expect(output.report).toContain("Storage is costly.");
  expect(output).not.toHaveProperty("notice");
});

test("words that are scattered over passages are left to the model to judge", async () => {
  const files = { "a.txt": "The rent is high.", "b.txt": "The report is due in May." };
  const model = scriptedModel([{ output: { choice: "enough" } }, { output: { findings: [] } }]);
  const { rounds } = await research("When is the rent due?", files, { models: { default: model } });
  expect(rounds).toMatchObject([{ decidedBy: "model" }]);
});

test("of all that a round reads, only the five best passages are kept", async () => {
  const text = "Cats sleep.\n\nCats purr.\n\nCats hunt.";
  const { report } = await research("cats sleep", {
    "a.txt": text,
    "b.txt": text,
    "c.txt": text.replace("sleep", "eat"),
  });
  expect(report.match(/^- /gm).length).toBeLessThanOrEqual(5);
  expect(report.match(/Cats sleep/g)).toHaveLength(2);
  const many = await research("cats", { "a.txt": text, "b.txt": text, "c.txt": text });
  expect(many.report.match(/^- /gm)).toHaveLength(5);
});

test("says what it did not find, and does not repeat a search", async () => {
  const output = await research("cats and zebras", { "a.txt": "Cats sleep." });
  expect(output.rounds.map(({ query }) => query)).toEqual(["cats zebras", "zebras"]);
  expect(output.report).toContain("No passage mentions: zebras");
});

test.each(["zebras", "???"])("cites nothing when nothing matches %s", async (question) => {
  const output = await research(question, { "a.txt": "Cats sleep." });
  expect(output).toMatchObject({ sources: [], report: expect.stringContaining("do not answer") });
});

test("stops after three rounds, however much more is wanted", async () => {
  const overrides = [
    mock(judgeEvidence).with(() => "more"),
    mock(rephrase).with(({ queries }) => `word${queries.length}`),
  ];
  const output = await research("cats", { "a.txt": "Cats sleep." }, { overrides });
  expect(output.rounds).toHaveLength(3);
  expect(output.sources).toEqual(["a.txt"]);
});

test("reads the hits at the same time", async () => {
  const meet = meetingPoint();
  const overrides = [mock(readPassages).with(({ file }) => meet([{ file, text: "cats" }]))];
  expect((await research("cats", { "a.txt": "cats", "b.txt": "cats" }, { overrides })).sources).toHaveLength(2);
});

test.each([
  [[2], "model", ["b.txt"]],
  [[3], "template", ["a.txt", "b.txt"]],
  [[], "template", ["a.txt", "b.txt"]],
])("a model's finding that cites %j is written by the %s", async (passages, writtenBy, sources) => {
  const models = { default: scriptedModel([{ output: { findings: [{ text: "They purr.", passages }] } }]) };
  const output = await research("cats", { "a.txt": "Cats sleep.", "b.txt": "Cats purr." }, { models });
  expect(output).toMatchObject({ writtenBy, sources });
  expect(output.report.includes("They purr. [1]")).toBe(writtenBy === "model");
});

describe("files", () => {
  const sentence = "The café’s rent is €900 a month, and it is paid on the first working day.";
  const chinese = "公司的办公室租金是每个月九千元，由财务部门在每个月的第一个工作日支付。";
  const plain = "The rent is 900 a month.";

  test.each([
    ["bom.txt", `\ufeff${sentence}\r\n`, sentence],
    ["NOTEPAD.TXT", iconv.encode(sentence, "utf16le", { addBOM: true }), sentence],
    ["windows.txt", iconv.encode(sentence, "windows-1252"), sentence],
    ["old mac.txt", `Nothing here.\r\r${sentence.replace(", ", ",\r")}`, sentence],
    ["deep/er/NOTES", sentence.normalize("NFD"), sentence],
    ["page.html", "<style>.rent{}</style><p>The <b>rent</b> is&nbsp;900 a month.<script>rent()</script>", plain],
    ["late-accent.txt", `${"Nothing here. ".repeat(20_000)}\n\n${sentence}`, sentence],
    ["short.txt", iconv.encode("租金九千元", "gbk"), "租金九千元"],
    ["gbk.txt", iconv.encode(chinese, "gbk"), chinese],
    ["letter.docx", wordFile(sentence), sentence],
    ["lease.pdf", pdfFile(plain), plain],
  ])("reads %s", async (name, content, quoted) => {
    const { report, sources } = await research("rent 租金", { [name]: content });
    expect(report).toContain(`- "${quoted}" [1]`);
    expect(sources).toEqual([name]);
  });

  test("finds a sentence deep in one long line", async () => {
    const filler = "Nothing to see in this one. ".repeat(5000);
    const { report } = await research("rent", { "long.txt": `${filler}${plain} ${filler}` });
    expect(report).toContain(plain);
    expect(report.length).toBeLessThan(800);
  });

  test("lists what it cannot read, passes over clutter, and reads the rest", async () => {
    const bad = { "a.xlsx": "x", "b.pdf": "x", "c.docx": "x", "d.txt": "", "e.txt": Buffer.alloc(64), "f.txt": "" };
    const folder = folderOf({ ...bad, "good.txt": plain, ".hidden/a.txt": plain, "~$good.docx": "x" });
    truncateSync(join(folder, "f.txt"), 26e6);
    symlinkSync(folder, join(folder, "loop"));
    const { sources, skipped } = await outputOf(run({ question: "rent", folder }));
    expect(sources).toEqual(["good.txt"]);
    expect(skipped.map(({ file, reason }) => `${file} ${reason}`).sort()).toEqual(
      [/a.* kind of file/, /b.* damaged/, /c.* damaged/, /d.* no text/, /e.* not text/, /f.* 25 MB/, /loop Links/].map(
        (pattern) => expect.stringMatching(pattern),
      ),
    );
  });

  test("sees an edit between two runs, in a folder named with a tilde", async () => {
    const home = folderOf({ "notes/a.txt": "Cats sleep." });
    vi.stubEnv("HOME", home);
    const ask = async () => (await outputOf(run({ question: "rent", folder: "~/notes" }))).sources;
    expect(await ask()).toEqual([]);
    writeFileSync(join(home, "notes/a.txt"), plain);
    expect(await ask()).toEqual(["a.txt"]);
  });

  test.each([
    ["no_folder", () => join(folderOf({}), "missing")],
    ["no_folder", () => join(folderOf({ "a.txt": plain }), "a.txt")],
    ["no_documents", () => folderOf({ "a.png": "x" })],
    ["folder_too_large", () => folderOf(Object.fromEntries(Array.from({ length: 5001 }, (_, n) => [`${n}.txt`, ""])))],
    ["folder_too_large", () => folderOf({ "a.txt": "a ".repeat(10_000_001) })],
  ])("refuses with %s", async (code, makeFolder) => {
    const folder = makeFolder();
    expect((await run({ question: "rent", folder })).error).toMatchObject({
      code,
      message: expect.stringContaining(folder),
    });
  });

  test("a misspelt field is refused rather than answered from the samples", async () => {
    await expect(run({ question: "rent", foldr: "." })).rejects.toThrow("foldr");
  });
});

function wordFile(text) {
  const namespace = "http://schemas.openxmlformats.org/wordprocessingml/2006/main";
  const body = `<w:document xmlns:w="${namespace}"><w:body><w:p><w:r><w:t>${text}</w:t></w:r></w:p></w:body></w:document>`;
  return zipSync({ "word/document.xml": strToU8(body) });
}

function pdfFile(text) {
  const content = `BT /F 12 Tf 20 700 Td (${text}) Tj ET`;
  const font = "<</Font<</F<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>>>>>";
  return [
    "%PDF-1.4",
    "1 0 obj <</Type/Catalog/Pages 2 0 R>> endobj",
    "2 0 obj <</Type/Pages/Kids[3 0 R]/Count 1>> endobj",
    `3 0 obj <</Type/Page/Parent 2 0 R/MediaBox[0 0 600 800]/Contents 4 0 R/Resources${font}>> endobj`,
    `4 0 obj <</Length ${content.length}>> stream\n${content}\nendstream endobj`,
    "trailer <</Root 1 0 R>>",
  ].join("\n");
}
