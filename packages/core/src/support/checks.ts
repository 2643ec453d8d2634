import { PtcError } from "../errors.ts";
import { ignore, isPromise } from "./async.ts";
import { quote, suggest } from "./text.ts";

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

/** A misspelt ceiling would be no ceiling. */
export function checkKeys(options: unknown, subject: string, known: readonly string[]): void {
  if (options === undefined) return;
  if (typeof options !== "object" || options === null)
    throw definitionError(`${subject} must be an object, such as { ${known[0]}: 10 }, but is ${quote(options)}.`);
  const stray = Object.keys(options).find((key) => !known.includes(key));
  if (stray !== undefined) throw definitionError(`${subject} has no option ${quote(stray)}. ${suggest(stray, known)}`);
}

/** For what a user's function returned. A promise is let go, so that its rejection cannot end the process. */
export function notAsync<T>(result: T, field: string, owner: string): T {
  if (!isPromise(result)) return result;
  Promise.resolve(result).catch(ignore);
  throw definitionError(
    `The "${field}" of "${owner}" must not be async. Do what needs waiting for in a node of its own.`,
  );
}

export function checkFunction(value: unknown, subject: string, field: string): void {
  if (typeof value !== "function") throw definitionError(`${subject} needs a function as "${field}".`);
}
