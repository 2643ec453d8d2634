import { validate } from "@ptc/core";
import type { ErrorObject, ValidateFunction } from "ajv";
import type { Tool } from "../shared/toolbox.ts";
import type { Draft } from "./references.ts";

/** Keywords whose verdict on a container does not depend on the values in it. */
const STRUCTURAL = ["type", "required", "additionalProperties", "minItems", "maxItems"];
/** Keywords that report the errors of options, of which a reference may yet satisfy one. */
const CHOICES = ["anyOf", "oneOf", "if", "contains"];
const MAX_ERRORS = 10;

const validators = new WeakMap<Tool, ValidateFunction | undefined>();

/** What is wrong with a step's input, whatever its references turn out to be. */
export async function misfitOf(tool: Tool, { value, holes }: Draft): Promise<string | undefined> {
  const checked = await validate(tool.task, value);
  if (checked.ok) return undefined;
  if (holes.size === 0) return checked.problems;

  // A task's own schema cannot be told to pass over the references, but its JSON Schema says where each error lies.
  if (!validators.has(tool)) validators.set(tool, await compile(tool.inputSchema));
  const fits = validators.get(tool);
  const errors = fits?.(value) === false ? (fits.errors ?? []) : [];
  const certain = certainOf(errors, holes).slice(0, MAX_ERRORS);
  return certain.map(explain).join("; ") || undefined;
}

/** A schema that Ajv cannot read is left to the kernel, which validates every call in full. */
async function compile(schema: object): Promise<ValidateFunction | undefined> {
  const { Ajv2020 } = await import("ajv/dist/2020.js");
  const options = { allErrors: true, strict: false, validateSchema: false, validateFormats: false, meta: false };
  try {
    return new Ajv2020({ ...options, logger: false }).compile(schema);
  } catch {
    return undefined;
  }
}

function certainOf(errors: ErrorObject[], holes: Draft["holes"]): ErrorObject[] {
  const unknown = new Set([...holes.keys()].flatMap(placesAround));
  const choices = errors.filter(({ keyword, instancePath }) => CHOICES.includes(keyword) && unknown.has(instancePath));
  const undecided = new Set(choices.map(({ instancePath }) => instancePath));
  return errors.filter(({ instancePath, keyword }) => {
    if (placesAround(instancePath).some((place) => undecided.has(place))) return false;
    if (holes.has(instancePath)) return holes.get(instancePath) && keyword === "type";
    return !unknown.has(instancePath) || STRUCTURAL.includes(keyword);
  });
}

/** "/a/b" gives "", "/a" and "/a/b". */
function placesAround(pointer: string): string[] {
  return pointer.split("/").map((_, index, keys) => keys.slice(0, index + 1).join("/"));
}

function explain({ instancePath, message, params }: ErrorObject): string {
  const field = instancePath.slice(1).replaceAll("/", ".");
  const detail = params.additionalProperty ?? params.allowedValues;
  return `${field && `${field}: `}${message}${detail === undefined ? "" : ` (${JSON.stringify(detail)})`}`;
}
