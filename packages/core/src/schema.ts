import { type FieldProblem, messageOf, PtcError } from "./errors.ts";
import { type Awaitable, andThen, isPromise } from "./support/async.ts";
import { definitionError } from "./support/checks.ts";
import { fieldName } from "./support/text.ts";
import { respell } from "./values/respell.ts";

/** Any Standard Schema that can give its JSON Schema; Zod 4 is the documented one. It takes an `In` and gives a `T`. */
export interface Schema<T, In = unknown> {
  readonly "~standard": { readonly types?: { readonly input?: In; readonly output: T } | undefined };
}
export type AnySchema = Schema<unknown>;

/** What to hand a schema: its input type, or its output type where the first is not known. */
export type Accepted<T, In> = unknown extends In ? T : In;

declare const noValue: unique symbol;
type Literal = "" | 0 | true | Literal[] | [Literal] | { [key: string]: Literal };
/** No value has this type. Beside a type that is still being inferred, it keeps `{ status: "ok" }` from widening. */
type KeepLiterals = Literal & { [noValue]: never };
/** A function's result, where a schema alone decides the type. */
export type Fitting<T> = NoInfer<T> | KeepLiterals;
/** `T` with its literals and tuples as TypeScript infers them unaided. */
export type Widened<T> = T extends string
  ? string
  : T extends number
    ? number
    : T extends boolean
      ? boolean
      : T extends readonly (infer Item)[]
        ? readonly Widened<Item>[]
        : T extends Date | Uint8Array | ReadonlyMap<unknown, unknown> | ReadonlySet<unknown>
          ? T
          : T extends object
            ? { [K in keyof T]: Widened<T[K]> }
            : T;

interface Issue {
  message: string;
  path?: readonly (PropertyKey | { key: PropertyKey })[];
  expected?: unknown;
}
type Validation = { value: unknown; issues?: undefined } | { issues: readonly Issue[] };
type Side = "input" | "output";
interface Standard {
  validate(value: unknown): Awaitable<Validation>;
  jsonSchema?: Record<Side, (options: object) => object>;
}

function standard(schema: AnySchema): Standard {
  return schema["~standard"] as unknown as Standard;
}

/**
 * For tools that arrive as JSON Schema. Core has no validator of its own, so pass one.
 *
 * @example
 * const fits = ajv.compile(schema);
 * jsonSchema<Order>(schema, (value) => (fits(value) ? [] : [ajv.errorsText(fits.errors)]));
 */
export function jsonSchema<T>(schema: object, problems: (value: unknown) => string[]): Schema<T> {
  const made: Standard & { version: 1; vendor: string; types?: undefined } = {
    version: 1,
    vendor: "ptc",
    validate(value) {
      const found = problems(value);
      return found.length === 0 ? { value } : { issues: found.map((message) => ({ message })) };
    },
    jsonSchema: { input: () => schema, output: () => schema },
  };
  return { "~standard": made };
}

export function checkSchema(schema: unknown, subject: string, field: string): void {
  if (typeof (schema as { "~standard"?: Standard } | undefined)?.["~standard"]?.validate === "function") return;
  throw definitionError(`${subject} needs a schema as "${field}", such as z.object({ … }) or jsonSchema(…).`);
}

const MAX_PROBLEMS = 10;

function keysOf({ path = [] }: Issue): PropertyKey[] {
  return path.map((part) => (typeof part === "object" ? part.key : part));
}

function firstProblems(issues: readonly Issue[]): FieldProblem[] {
  return issues.slice(0, MAX_PROBLEMS).map((issue) => ({ field: fieldName(keysOf(issue)), message: issue.message }));
}

function listProblems(issues: readonly Issue[]): string {
  const listed = firstProblems(issues).map(({ field, message }) => (field ? `${field}: ${message}` : message));
  if (issues.length > MAX_PROBLEMS) listed.push(`and ${issues.length - MAX_PROBLEMS} more`);
  return listed.join("; ");
}

/** A transform or refinement that throws has refused the value. */
function validate(schema: AnySchema, value: unknown): Awaitable<Validation> {
  try {
    const result = standard(schema).validate(value);
    return isPromise(result) ? result.catch(refusal) : result;
  } catch (thrown) {
    return refusal(thrown);
  }
}

function refusal(thrown: unknown): Validation {
  return { issues: [{ message: `Its schema threw: ${messageOf(thrown)}` }] };
}

/**
 * The schema's output for `value`, or an error with `code` that names each wrong field. Any input may have come as
 * JSON, which spells a Date as text; an output only if it is a model's.
 */
export function parse(
  schema: AnySchema,
  value: unknown,
  code: string,
  subject: string,
  mayBeJson = code === "invalid_input",
): Awaitable<unknown> {
  return andThen(validate(schema, value), (result) => {
    if (!result.issues) return result.value;
    const { issues } = result;
    const respelt = mayBeJson ? respellFor(value, issues) : value;
    if (!Object.is(respelt, value)) return parse(schema, respelt, code, subject, mayBeJson);
    throw new PtcError(code, `${subject} is invalid. ${listProblems(issues)}`, { fields: firstProblems(issues) });
  });
}

/** `value` with what JSON can only spell, such as a Date, read where the schema wants one. Nothing else is changed. */
export async function fromJson(schema: AnySchema, value: unknown): Promise<unknown> {
  const respelt = respellFor(value, (await validate(schema, value)).issues ?? []);
  return Object.is(respelt, value) ? value : fromJson(schema, respelt);
}

function respellFor(value: unknown, issues: readonly Issue[]): unknown {
  return respell(
    value,
    issues.map((issue) => ({ expected: issue.expected, path: keysOf(issue) })),
  );
}

/** What is wrong with `value`, if anything. */
export async function problemsWith(schema: AnySchema, value: unknown): Promise<string | undefined> {
  const { issues } = await validate(schema, value);
  return issues && listProblems(issues);
}

/** The schema's output for `value`, or what is wrong with it. */
export async function judge(schema: AnySchema, value: unknown): Promise<{ value: unknown } | { problems: string }> {
  const result = await validate(schema, value);
  return result.issues ? { problems: listProblems(result.issues) } : { value: result.value };
}

interface ZodConversion {
  zodSchema: { _zod: { def: { type: string } } };
  jsonSchema: object;
}

/** A Date is described as JSON spells it. What else JSON lacks, or a transform, is any value, and still validated. */
const ZOD_OPTIONS = {
  unrepresentable: "any",
  override({ zodSchema, jsonSchema }: ZodConversion) {
    if (zodSchema._zod.def.type === "date") Object.assign(jsonSchema, { type: "string", format: "date-time" });
  },
};

const converted = { input: new WeakMap<object, object>(), output: new WeakMap<object, object>() };

/** The JSON Schema of what `schema` takes, which is what to show a model, or of what it gives. */
export function toJsonSchema(schema: AnySchema, side: Side = "input"): object {
  const known = converted[side].get(schema);
  if (known) return known;
  const convert = standard(schema).jsonSchema?.[side];
  if (!convert) {
    throw definitionError("This schema cannot give its JSON Schema. Use Zod 4.2 or later, or wrap it in jsonSchema().");
  }
  const json = { ...convert({ target: "draft-2020-12", libraryOptions: ZOD_OPTIONS }) };
  converted[side].set(schema, json);
  return json;
}
