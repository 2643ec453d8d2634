import { chinese } from "./phrases-chinese.ts";
import { english } from "./phrases-english.ts";

export type Topic = "refund" | "technical" | "other";

export interface Phrases {
  /** Asks for money back in so many words. */
  request: RegExp;
  /** Turns a refund down, takes the request back, or asks about the policy or an earlier refund. */
  notRequest: RegExp;
  /** Makes its sentence a condition, a doubt or somebody else's words. */
  hedge: RegExp;
  refundWord: RegExp;
  fault: RegExp;
}

/**
 * The topic, where the wording leaves no doubt. A refund moves money, so mentioning one is not enough:
 * it takes a plain request, with nothing elsewhere in the ticket that speaks against it.
 */
export function topicByRule(ticket: string): Topic | undefined {
  const text = tidy(ticket);
  const sentences = text.split(/(?<=[.!?;。\n])(?!\d)/).map((sentence) => sentence.trim());
  const isRequested = sentences.some((sentence) => says("request", sentence) && !says("hedge", sentence));
  const isRuledOut = says("refundWord", text) && says("notRequest", text);

  if (isRequested && !isRuledOut) return "refund";
  // It may be a request in words that these rules lack, which a model can tell.
  if (says("refundWord", text) && !isRuledOut) return undefined;
  if (says("fault", text)) return "technical";
  return isRuledOut ? "other" : undefined;
}

/** Both languages are always tried, because tickets mix them. */
function says(kind: keyof Phrases, text: string): boolean {
  return english[kind].test(text) || chinese[kind].test(text);
}

/** Lower case, narrow punctuation, single spaces and no apostrophes: "Don’t" and "dont" are one word. */
function tidy(text: string): string {
  return text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/['’‘`]/g, "")
    .replace(/\s+/g, (gap) => (/\n\s*\n/.test(gap) ? "\n" : " "));
}
