import { PtcError } from "@ptc/core";

export function misuse(message: string): PtcError {
  return new PtcError("invalid_definition", message);
}

export function checkCount(value: number, least: number, subject: string): void {
  if (Number.isSafeInteger(value) && value >= least) return;
  throw misuse(`${subject} must be a whole number of at least ${least}, not ${String(value)}.`);
}

/** `items[2].price` */
export function fieldName(path: readonly PropertyKey[]): string {
  return path.reduce<string>(
    (name, key) => (typeof key === "number" ? `${name}[${key}]` : `${name}${name && "."}${String(key)}`),
    "",
  );
}
