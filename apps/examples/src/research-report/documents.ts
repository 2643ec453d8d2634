import { readFile, stat } from "node:fs/promises";
import { extname } from "node:path";
import iconv from "iconv-lite";
import { chardet } from "jschardet";

const MAX_MEGABYTES = 25;
const PLAIN_TEXT = ["", ".txt", ".text", ".md", ".markdown", ".rst", ".csv", ".tsv", ".json", ".log"];
/** Those of English and Chinese. With every encoding as a candidate, short files are often guessed wrong. */
const ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "windows-1252", "gb18030", "big5"];

// The parsers are large, so each is loaded when its first file turns up.
const READERS = new Map<string, (bytes: Buffer) => string | Promise<string>>([
  ...PLAIN_TEXT.map((extension) => [extension, readPlainText] as const),
  [".html", readHtml],
  [".htm", readHtml],
  [".docx", readWord],
  [".pdf", readPdf],
]);

/** The text of a file, with an empty line between paragraphs. If there is none, the error says why. */
export async function readDocument(path: string): Promise<string> {
  const read = READERS.get(extname(path).toLowerCase());
  if (!read) throw new Error("This kind of file is not read. Save it as text, HTML, .docx or PDF.");
  if ((await stat(path)).size > MAX_MEGABYTES * 1e6) throw new Error(`It is over ${MAX_MEGABYTES} MB. Split it.`);

  const text = await read(await readFile(path));
  if (text.includes("\0")) throw new Error("It is not text, or its encoding is unknown. Save it as UTF-8.");
  if (text.trim() === "") throw new Error("It holds no text: it is empty, or a scan that needs text recognition.");
  return text.replace(/\r\n?/g, "\n").normalize();
}

function readPlainText(bytes: Buffer): string {
  const { encoding } = chardet.detect(bytes, { includeEncodings: ENCODINGS, maxBytes: MAX_MEGABYTES * 1e6 });
  // "-sig" stands for a byte order mark, which the decoder drops by itself.
  return iconv.decode(bytes, encoding?.replace(/-sig$/i, "") ?? "utf-8");
}

async function readHtml(bytes: Buffer): Promise<string> {
  const { convert } = await import("html-to-text");
  return convert(readPlainText(bytes), {
    wordwrap: false,
    selectors: [
      { selector: "a", options: { ignoreHref: true } },
      { selector: "img", format: "skip" },
      { selector: "table", format: "dataTable" },
    ],
  });
}

async function readWord(buffer: Buffer): Promise<string> {
  const { default: mammoth } = await import("mammoth");
  return (await mammoth.extractRawText({ buffer }).catch(explainDamage)).value;
}

async function readPdf(bytes: Buffer): Promise<string> {
  const { extractText, getDocumentProxy } = await import("unpdf");
  // Left to itself, the parser prints warnings to standard output.
  const pdf = await getDocumentProxy(new Uint8Array(bytes), { verbosity: 0 }).catch(explainDamage);
  try {
    return (await extractText(pdf)).text.join("\n\n");
  } finally {
    await pdf.loadingTask.destroy();
  }
}

function explainDamage(cause: unknown): never {
  throw new Error("It is damaged or has a password. Open it and save a copy without one.", { cause });
}
