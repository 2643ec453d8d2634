import { createHash } from "node:crypto";

/** The same id for the same seed, as dear in tokens as a real one. */
export function idOf(seed: string, length: number, encoding: "hex" | "base64url" = "hex"): string {
  return createHash("sha512").update(seed).digest(encoding).slice(0, length);
}

export function numberOf(seed: string, below: number): number {
  return Number.parseInt(idOf(seed, 8), 16) % below;
}

export function oneOf<T>(seed: string, choices: readonly T[]): T {
  return choices[numberOf(seed, choices.length)] as T;
}

export function times<T>(length: number, make: (index: number) => T): T[] {
  return Array.from({ length }, (_, index) => make(index));
}

export function hoursIn(hours: number): Date {
  return new Date(Date.UTC(2030, 0, 7) + hours * 3_600_000);
}
