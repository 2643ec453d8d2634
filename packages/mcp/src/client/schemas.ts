import { jsonSchema, type Schema } from "@ptc/core";
import { Ajv, type ErrorObject, type KeywordDefinition, type Options } from "ajv";
import { Ajv2020 } from "ajv/dist/2020.js";
import { stringify } from "safe-stable-stringify";

/** Patterns written for other languages often have escapes, such as `\_`, that the `u` flag forbids. */
function regExp(pattern: string, flags: string): RegExp {
  try {
    return new RegExp(pattern, flags);
  } catch {
    return new RegExp(pattern);
  }
}

const OPTIONS: Options = {
  strict: false,
  allErrors: true,
  validateFormats: false,
  logger: false,
  code: { regExp: Object.assign(regExp, { code: "regExp" }) },
};

/** Ajv's own compares each object with each other one. */
const UNIQUE_ITEMS: KeywordDefinition = {
  keyword: "uniqueItems",
  type: "array",
  errors: false,
  error: { message: "must NOT have duplicate items" },
  validate: (isAsked: boolean, items: unknown[]) =>
    !isAsked || new Set(items.map((item) => stringify(item))).size === items.length,
};

/** Makes one server's schemas into core's. */
export class SchemaCompiler {
  private readonly current = new Ajv2020(OPTIONS).removeKeyword("uniqueItems").addKeyword(UNIQUE_ITEMS);
  private readonly older = new Ajv(OPTIONS).removeKeyword("uniqueItems").addKeyword(UNIQUE_ITEMS);

  /** Throws if it is no JSON Schema of an object. Nothing that it refers to is fetched. */
  compile<T>(schema: object | undefined, field: string): Schema<T> {
    const { $schema, $async: _, ...rules } = (schema ?? {}) as Record<string, unknown>;
    try {
      if (typeof schema !== "object" || (rules.type ?? "object") !== "object")
        throw new Error("it must be of an object");
      const ajv = /draft-0\d|2019-09/.test(String($schema)) ? this.older : this.current;
      // Earlier ones are forgotten, since two tools may use one `$id`.
      const fits = ajv.removeSchema().compile(rules);
      return jsonSchema({ ...schema, type: "object" }, (value) => {
        if (typeof value !== "object" || value === null || Array.isArray(value)) return ["must be an object"];
        return fits(value) ? [] : (fits.errors ?? []).map(explain);
      });
    } catch (thrown) {
      throw new Error(`Its ${field} is invalid: ${(thrown as Error).message}`);
    }
  }
}

function explain({ instancePath, message, params }: ErrorObject): string {
  const detail = params.additionalProperty ?? params.allowedValues;
  const field = instancePath.slice(1).replaceAll("/", ".");
  return `${field && `${field}: `}${message}${detail === undefined ? "" : ` (${JSON.stringify(detail)})`}`;
}
