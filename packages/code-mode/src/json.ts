/** The JSON of a value from the journal, which may hold more than JSON can. */
export function toJson(value: unknown): string {
  return JSON.stringify(value, (_, part) => {
    if (typeof part === "bigint") return String(part);
    if (part instanceof Map || part instanceof Set) return [...part];
    return part instanceof Uint8Array ? Buffer.from(part).toString("base64") : part;
  });
}
