import { PtcError } from "../errors.ts";
import { quote } from "./text.ts";

export function definitionError(message: string): PtcError {
  return new PtcError("invalid_definition", message);
}

const MAX_NAME_LENGTH = 200;

/** Names and ids go into SQL text, URLs and terminals, where control characters and half surrogates do harm. */
export function isName(name: unknown): name is string {
  return typeof name === "string" && name !== "" && name.length <= MAX_NAME_LENGTH && !/[\p{Cc}\p{Cs}]/u.test(name);
}

export function checkName(name: unknown, subject: string, code = "invalid_definition"): void {
  if (isName(name)) return;
  throw new PtcError(
    code,
    `${subject} must be text of 1 to ${MAX_NAME_LENGTH} characters, none of them a control character, but is ${quote(name)}.`,
  );
}

const RANGES = {
  count: ["a whole number, 0 or more", (n: number) => Number.isInteger(n) && n >= 0],
  positiveCount: ["a whole number, 1 or more", (n: number) => Number.isInteger(n) && n >= 1],
  amount: ["a number, 0 or more", (n: number) => Number.isFinite(n) && n >= 0],
  positive: ["a number above 0", (n: number) => n > 0],
  finite: ["a finite number", Number.isFinite],
} as const;

/** Checks each option that is given. */
export function checkNumbers<T extends object>(
  options: T | undefined,
  subject: string,
  ranges: { [K in keyof T]?: keyof typeof RANGES },
): void {
  if (options === undefined) return;
  for (const key in ranges) {
    const value = options[key];
    const [wanted, fits] = RANGES[ranges[key] as keyof typeof RANGES];
    if (value === undefined || (typeof value === "number" && fits(value))) continue;
    throw definitionError(`${subject}: "${key}" must be ${wanted}, but is ${quote(value)}.`);
  }
}

export function checkFunction(value: unknown, subject: string, field: string): void {
  if (typeof value !== "function") throw definitionError(`${subject} needs a function as "${field}".`);
}
