import { PtcError } from "@ptc/core";
import { compile, type FormatCallback } from "html-to-text";

/** The parser's time grows with the square of the nesting, which only the number of tags bounds beforehand. */
const MAX_TAGS = 200_000;

/** The library's own tables pad every cell to its column's width, and padding costs tokens. */
const cell: FormatCallback = (element, walk, builder) => {
  walk(element.children, builder);
  builder.addInline(" | ");
};

const asWritten = { uppercase: false };
const line = { leadingLineBreaks: 1, trailingLineBreaks: 1 };

const convert = compile({
  wordwrap: false,
  // The library recurses, and by default cuts long input without a word.
  limits: { maxDepth: 500, ellipsis: "[deeper levels left out]", maxInputLength: Number.POSITIVE_INFINITY },
  formatters: { cell },
  selectors: [
    { selector: "a", options: { ignoreHref: true } },
    ...["img", "svg", "template", "nav", "[hidden]"].map((selector) => ({ selector, format: "skip" })),
    ...["h1", "h2", "h3", "h4", "h5", "h6"].map((selector) => ({ selector, options: asWritten })),
    ...["tr", "dt", "dd", "caption", "title"].map((selector) => ({ selector, format: "block", options: line })),
    ...["td", "th"].map((selector) => ({ selector, format: "cell" })),
  ],
});

const MARKUP = /<\/[a-z][\w:-]*\s*>|<(?:br|hr|p|li|div|img|!doctype)[\s/>]|&(?:#x?[\da-f]+|[a-z]+\d*);/i;

/** Read as HTML, plain text would lose its line breaks, and the address in "Ada <ada@example.com>". */
export function hasMarkup(text: string): boolean {
  return MARKUP.test(text);
}

export function htmlToText(html: string): string {
  if (html.split("<", MAX_TAGS + 2).length - 1 <= MAX_TAGS) return convert(html);
  throw new PtcError("limit_exceeded", `The HTML holds over ${MAX_TAGS} tags. Pass the part of it that is needed.`);
}
