import { join } from "node:path";
import { expect, test } from "vitest";
import { parseJson, readJsonFlag, readJsonLines } from "../src/input/json.ts";
import { folder } from "./support.ts";

const LIMIT = 1_000_000;
const VALUES = [{ text: "café 退款 😀" }, { text: "a\u2028b \ufffd" }];
const [FIRST, SECOND] = VALUES.map((value) => JSON.stringify(value));
const CLEAN = `${FIRST}\n${SECOND}\n`;

const utf16 = (text) => Buffer.from(`\ufeff${text}`, "utf16le");
const saved = (content) => join(folder({ file: content }), "file");

async function read(content) {
  const results = [];
  for await (const line of readJsonLines(saved(content), LIMIT)) {
    try {
      results.push([line.number, parseJson(line, "The line", "")]);
    } catch (error) {
      results.push([line.number, error.code]);
    }
  }
  return results;
}

test.each([
  ["no last newline", CLEAN.trimEnd()],
  ["CRLF", CLEAN.replaceAll("\n", "\r\n")],
  ["CR", CLEAN.replaceAll("\n", "\r")],
  ["a byte order mark on each of two joined files", `\ufeff${FIRST}\n\ufeff${SECOND}`],
  ["spaces and blank lines", `  ${FIRST}\t\n${SECOND}\n \n\n`],
  ["UTF-16", utf16(CLEAN)],
  ["big-endian UTF-16", utf16(CLEAN).swap16()],
])("lines with %s read as clean ones do", async (_, content) => {
  expect(await read(content)).toEqual([
    [1, VALUES[0]],
    [2, VALUES[1]],
  ]);
});

test("a character or a CRLF may lie across two reads", async () => {
  for (let length = 65_528; length < 65_538; length++) {
    const text = `${"x".repeat(length)}退`;
    expect(await read(`"${text}"\r\n2`)).toEqual([
      [1, text],
      [2, 2],
    ]);
  }
});

test("bad bytes and excess length spoil only their own line", async () => {
  const content = Buffer.from(`"café"\n2\n"${"x".repeat(2 * LIMIT)}"\n4`, "latin1");
  expect(await read(content)).toEqual([
    [1, "invalid_encoding"],
    [2, 2],
    [3, "input_too_large"],
    [4, 4],
  ]);
});

test("a whole number is never rounded", async () => {
  expect(await read('{"id":9007199254740993}\n9007199254740992\n"9007199254740993"\n0.12345678901234567')).toEqual([
    [1, "invalid_input"],
    [2, 2 ** 53],
    [3, "9007199254740993"],
    [4, Number("0.12345678901234567")],
  ]);
});

test("a file of one value is read as UTF-8 or UTF-16, and refused otherwise", async () => {
  const readFile = (content) => readJsonFlag("--input", `@${saved(content)}`, LIMIT);
  expect(await readFile(`\ufeff${SECOND}`)).toEqual(VALUES[1]);
  expect(await readFile(utf16(FIRST))).toEqual(VALUES[0]);
  await expect(readFile(Buffer.from('"café"', "latin1"))).rejects.toThrow("Save the file as UTF-8");
  await expect(readFile(Buffer.from("{}", "utf16le"))).rejects.toThrow("Save the file as UTF-8");
  await expect(readFile(CLEAN)).rejects.toThrow("one JSON value");
});
