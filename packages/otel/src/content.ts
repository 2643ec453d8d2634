export type Redact = (value: unknown, field: string) => unknown;

const MAX_CONTENT_LENGTH = 16_384;
const MAX_TEXT_LENGTH = 1000;
const MAX_FIELDS = 12;
const SECRET_FIELD =
  /(password|passwd|secret|token|authorization|cookie|credentials?|(api|access|private|secret)[_-]?key)$/i;
/** Other keys, such as addresses and ids, are data. */
const FIELD_NAME = /^[\p{L}_][\p{L}_]{0,39}\d{0,2}$/u;
const STORED_TYPES = ["blob", "date", "bigint", "map", "set", "bytes", "undefined"];
const REDACTED = "[redacted]";

/** All that spans show of users' data passes through here. */
export class Content {
  readonly isShown: boolean;
  private readonly redact: Redact;

  constructor(isShown: boolean, redact: Redact = (value) => value) {
    this.isShown = isShown;
    this.redact = redact;
  }

  /** The value as JSON, if content is on. */
  json(value: unknown, name: string): string | undefined {
    if (!this.isShown) return undefined;
    const shown = (original: unknown, field: string) =>
      SECRET_FIELD.test(field) ? REDACTED : plain(this.redact(original, field || name));
    try {
      const text = JSON.stringify(value, function (this: Record<string, unknown>, field) {
        // The value that JSON.stringify hands over has been through `toJSON`.
        return shown(this[field], field);
      });
      return text && clip(text, MAX_CONTENT_LENGTH);
    } catch {
      return REDACTED;
    }
  }

  /** Words that are shown even without content, and may quote some. */
  text(text: string, field: "reason" | "error"): string {
    try {
      return clip(String(this.redact(text, field) ?? REDACTED), MAX_TEXT_LENGTH);
    } catch {
      return REDACTED;
    }
  }
}

/** A value's shape and size, with none of its data: `{ id: string(8), items: array(3) }`. */
export function summarise(value: unknown, depth = 0): string {
  if (typeof value === "string") return `string(${value.length})`;
  if (value === null) return "null";
  if (typeof value !== "object") return typeof value;
  if (Array.isArray(value)) return `array(${value.length})`;
  if (value instanceof Date) return "date";
  if (value instanceof Uint8Array) return `bytes(${value.length})`;
  if (value instanceof Map) return `map(${value.size})`;
  if (value instanceof Set) return `set(${value.size})`;
  const fields = value as Record<string, unknown>;
  // The input of a run that was queued comes in its stored form.
  if (STORED_TYPES.includes(fields.$ptc as string)) return fields.$ptc as string;
  const keys = Object.keys(fields);
  if (depth === 2 || keys.length === 0 || !keys.every((key) => FIELD_NAME.test(key))) return `object(${keys.length})`;
  const listed = keys.slice(0, MAX_FIELDS).map((key) => `${key}: ${summarise(fields[key], depth + 1)}`);
  if (keys.length > MAX_FIELDS) listed.push(`${keys.length - MAX_FIELDS} more`);
  return clip(`{ ${listed.join(", ")} }`, MAX_TEXT_LENGTH);
}

function plain(value: unknown): unknown {
  if (typeof value === "bigint") return String(value);
  if (value instanceof Date) return value.toJSON();
  if (value instanceof Uint8Array) return summarise(value);
  // As an object, so that its keys are fields that can be redacted.
  if (value instanceof Map && [...value.keys()].every((key) => typeof key === "string"))
    return Object.fromEntries(value);
  return value instanceof Map || value instanceof Set ? [...value] : value;
}

/** Half a surrogate pair is no UTF-8, and a collector would refuse the whole batch for it. */
function clip(text: string, maxLength: number): string {
  return (text.length > maxLength ? `${text.slice(0, maxLength - 1)}…` : text).toWellFormed();
}
