import { createHash } from "node:crypto";
import type { NameRules } from "./dialect.ts";

/**
 * A changed name ends in a hash of the original. So "a.b" and "a_b" stay apart, and a name never
 * depends on which other tools a turn offers.
 */
export function legalName(name: string, rules: NameRules, reserved: readonly string[] = []): string {
  let legal = name.replace(new RegExp(`[^${rules.characters}]+`, "g"), "_");
  if (legal === "" || (rules.startsWithLetter && !/^[A-Za-z_]/.test(legal))) legal = `_${legal}`;
  if (legal === name && name.length <= rules.maxLength && !reserved.includes(name)) return name;
  const hash = createHash("sha256").update(name).digest("hex").slice(0, 6);
  return `${legal.slice(0, rules.maxLength - hash.length - 1)}_${hash}`;
}

/** Adds `name` to `taken`, numbered if it is there already. */
export function claimName(name: string, taken: Set<string>, maxLength = Number.POSITIVE_INFINITY): string {
  let free = name;
  for (let number = taken.size + 1; taken.has(free); number++) {
    free = `${name.slice(0, maxLength - `_${number}`.length)}_${number}`;
  }
  taken.add(free);
  return free;
}

export function shorten(text: string, maxLength = Number.POSITIVE_INFINITY): string {
  if (text.length <= maxLength) return text;
  return maxLength < 1 ? "" : `${text.slice(0, maxLength - 1).replace(/[\uD800-\uDBFF]$/, "")}…`;
}
