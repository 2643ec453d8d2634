import { parseJson } from "../json.ts";

/** Some chat templates write the opening tag themselves. In a JSON string the closing one cannot begin a line. */
const REASONING = /^(?:\s*<think>.*?|(?:.*?\n)??)<\/think>\s*/s;

/** An answer without the reasoning that a server has left in it. */
export function withoutReasoning(text: string): string {
  return text.includes("</think>") ? text.replace(REASONING, "") : text;
}

/** The JSON that a text is, or that its one fence holds. Undefined if there is none. */
export function jsonIn(text: string): unknown {
  const whole = parseJson(text);
  if (whole !== undefined) return whole;
  const [start, end] = [text.indexOf("```") + 3, text.lastIndexOf("```")];
  return end < start ? undefined : parseJson(text.slice(start, end).replace(/^json/i, ""));
}
