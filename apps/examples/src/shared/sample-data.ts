import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import type { z } from "zod";

export function samplePath(name: string): string {
  return fileURLToPath(new URL(`../../sample-data/${name}`, import.meta.url));
}

export function readSample<T>(name: string, schema: z.ZodType<T>): T {
  return schema.parse(JSON.parse(readFileSync(samplePath(name), "utf8")));
}
