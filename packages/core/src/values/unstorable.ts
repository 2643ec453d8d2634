import { PtcError } from "../errors.ts";
import { fieldName } from "../support/text.ts";

/** Thrown where encoding stops. On its way up it learns the fields that led there, so the usual case tracks none. */
export class Unstorable {
  readonly trail: { holder: object; field: string | number }[] = [];
  private readonly what: string;

  constructor(what: string) {
    this.what = what;
  }

  explain(subject: string, _limits: { valueDepth: number }): PtcError {
    const where = this.trail.length > 0 ? `the field "${fieldName(this.trail.map(({ field }) => field))}" is` : "it is";
    return new PtcError(
      "unstorable_value",
      `${subject} cannot be stored: ${where} ${this.what}. Use JSON, undefined, Date, bigint, Map, Set or Uint8Array.`,
    );
  }
}

export class TooDeep extends Unstorable {
  constructor() {
    super("a value that contains it");
  }

  override explain(subject: string, limits: { valueDepth: number }): PtcError {
    const seen = new Set<object>();
    const repeat = this.trail.findIndex(({ holder }) => seen.size === seen.add(holder).size);
    if (repeat === -1) {
      const message = `${subject} is nested more than ${limits.valueDepth} deep. Flatten it, or raise limits.valueDepth.`;
      return new PtcError("limit_exceeded", message);
    }
    this.trail.length = repeat;
    return super.explain(subject, limits);
  }
}

export function inField(thrown: unknown, holder: object, field: string | number): unknown {
  if (thrown instanceof Unstorable) thrown.trail.unshift({ holder, field });
  return thrown;
}
