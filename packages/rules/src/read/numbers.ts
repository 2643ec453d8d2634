import { quote } from "../text.ts";
import { Problem } from "./problem.ts";

type Mark = "." | ",";

const FORMS: Record<Mark, RegExp> = {
  ".": /^([+-]?)(\d*|[1-9]\d{0,2}(?:,\d{3})+|[1-9]\d?(?:,\d\d)+,\d{3}|\d{1,3}(?:[ '’]\d{3})+)(?:\.(\d+))?(e[+-]?\d+)?$/i,
  ",": /^([+-]?)(\d+|[1-9]\d{0,2}(?:\.\d{3})+|\d{1,3}(?:[ '’]\d{3})+)(?:,(\d+))?(e[+-]?\d+)?$/i,
};

function numberIn(text: string, mark: Mark): number | undefined {
  const bare = text.replace(/ ?\p{Sc} ?/u, "").replace(/^[−–]/, "-");
  const [, sign, whole = "", fraction, exponent = ""] = FORMS[mark].exec(bare) ?? [];
  if (!whole && !fraction) return undefined;
  const number = Number(`${sign}${whole.replace(/\D/g, "")}.${fraction ?? 0}${exponent}`);
  return Number.isFinite(number) ? number + 0 : undefined;
}

/**
 * Reads the numbers of one file. "1,500" is 1.5, 1500 or two numbers, so a first pass notes the decimal mark of the
 * cells that have one reading, and the second settles the others by it.
 */
export class NumberReader {
  isLearning = true;
  private readonly marks = new Set<Mark>();
  private readonly delimiter: string;

  constructor(delimiter: string) {
    this.delimiter = delimiter;
  }

  /** Undefined if the text is no number. It gives several only if `mayList`. */
  read(text: string, { mayList = false, isInteger = false } = {}): number[] | undefined {
    const fitting = (numbers: (number | undefined)[]) =>
      numbers.every((number) => number !== undefined && (!isInteger || Number.isInteger(number)))
        ? (numbers as number[])
        : undefined;
    const point = fitting([numberIn(text, ".")]);
    const comma = fitting([numberIn(text, ",")]);
    const isListed = mayList && text.includes(",") && !/,0\d/.test(text);
    const list = isListed ? fitting(text.split(",").map((item) => numberIn(item, "."))) : undefined;

    const readings = [point, comma, list].filter((reading) => reading !== undefined);
    const distinct = new Set(readings.map((reading) => reading.join(" and ")));
    if (readings.length === 1 && !list && !isInteger) this.marks.add(point ? "." : ",");
    if (distinct.size <= 1 || this.isLearning) return readings[0];

    const mark = this.marks.size === 1 ? [...this.marks][0] : undefined;
    const usesSemicolons = this.delimiter === ";";
    if (comma && (mark === "," || (this.marks.size === 0 && usesSemicolons && !point))) return comma;
    if (mark === "." && !(point && list)) return point ?? list;
    // 1.125 is a fraction in a file with nothing to say otherwise, but few write 1.000 or 2.500 for one.
    if (this.marks.size === 0 && !usesSemicolons && !/,|0\D*$/.test(text)) return point;
    throw new Problem(
      `${quote(text)} could be ${[...distinct].join(", or ")}. Leave out thousands separators, add a zero to a ` +
        "fraction of three digits, and put a space after each comma of a list.",
    );
  }
}
