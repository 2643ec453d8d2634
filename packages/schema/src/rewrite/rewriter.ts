import { Checker } from "../check.ts";
import type { SchemaRules } from "../dialect.ts";
import { DEFS, hasType, type Schema, typeOf, typesOf } from "../json.ts";
import { shorten } from "../names.ts";
import { rewriteArray } from "./arrays.ts";
import { type Codec, jsonText, type Place, type Rewriter, Unfit, unchanged } from "./codec.ts";
import { constrain } from "./constraints.ts";
import { merge } from "./merge.ts";
import { isMap, rewriteObject } from "./objects.ts";
import { anyOf, rewriteUnion } from "./unions.ts";

/** References are written out in place, which a few definitions can make exponential. */
const MAX_STEPS = 30_000;

interface Definition {
  recursive: boolean;
  /** Unset while the definition is being rewritten. */
  codec?: Codec;
}

/** Rewrites one normalized schema into a subset. */
export class SchemaRewriter implements Rewriter {
  readonly rules: SchemaRules;
  readonly source: Checker;
  readonly wire = new Checker();
  readonly notes = new Set<string>();
  /** The rewritten definitions that recursion needs. */
  readonly $defs: Record<string, Schema> = {};
  readonly #sourceDefs: Record<string, Schema>;
  readonly #sourceText: string;
  readonly #maxDescriptionLength: number;
  readonly #definitions = new Map<string, Definition>();
  readonly #merging: string[] = [];
  #steps = 0;

  constructor(root: Schema, rules: SchemaRules, maxDescriptionLength = Number.POSITIVE_INFINITY) {
    this.rules = rules;
    this.source = new Checker(root.$defs);
    this.#sourceDefs = root.$defs ?? {};
    this.#sourceText = JSON.stringify(root);
    this.#maxDescriptionLength = maxDescriptionLength;
  }

  rewrite(schema: Schema, place: Place): Codec {
    const { description, title: _title, default: fallback, examples, ...shape } = schema;
    const codec = this.#rewriteShape(shape, place);
    const inner = codec.schema.description ?? "";
    const { description: _inner, ...bare } = codec.schema;
    const hints = [
      fallback === undefined || fallback === null ? "" : `Default: ${JSON.stringify(fallback)}.`,
      examples === undefined ? "" : `Examples: ${JSON.stringify(examples)}.`,
    ];
    const text = [description, ...hints].filter(Boolean).join(" ");
    if (text.length + inner.length >= this.#maxDescriptionLength - 1)
      this.note(place, "the description was shortened.");
    if (text === "") return codec;
    return this.explain({ ...codec, schema: { ...bare, description: text } }, inner);
  }

  explain(codec: Codec, ...sentences: string[]): Codec {
    const { description: given = "", ...shape } = codec.schema;
    const limit = this.#maxDescriptionLength;
    const added = shorten(sentences.filter(Boolean).join(" "), limit - Math.min(given.length + 1, limit / 4));
    const description = [shorten(given, limit - added.length - (added ? 1 : 0)), added].filter(Boolean).join(" ");
    if (description === "") return codec;
    // Vendors refuse any keyword beside a reference.
    return { ...codec, schema: { ...(shape.$ref ? { anyOf: [shape] } : shape), description } };
  }

  note(place: Place, text: string): void {
    this.notes.add(`${place.path}: ${text}`);
  }

  spareName(wanted: string): string {
    let name = wanted;
    while (this.#sourceText.includes(`"${name}"`)) name += "_";
    return name;
  }

  follow(schema: Schema): Schema {
    if (!schema.$ref) return schema;
    const name = schema.$ref.slice(DEFS.length);
    const finished = this.#definitions.get(name)?.codec;
    if (finished) return this.follow(finished.schema);
    const source = this.#sourceDefs[name] ?? {};
    const composed = source.anyOf ?? source.oneOf ?? source.allOf ?? source.enum ?? source.const;
    return source.type === "object" && !isMap(source) && !composed ? { type: "object" } : {};
  }

  show(schema: Schema): string {
    const needed = new Map<string, Schema>([["", schema]]);
    for (const part of needed.values()) {
      for (const [, name = ""] of JSON.stringify(part).matchAll(/"\$ref":"#\/\$defs\/(\w+)"/g)) {
        needed.set(name, this.#sourceDefs[name] ?? {});
      }
    }
    needed.delete("");
    return JSON.stringify(needed.size > 0 ? { ...schema, $defs: Object.fromEntries(needed) } : schema);
  }

  #step(): void {
    if (++this.#steps > MAX_STEPS) throw new Unfit("it is too large once its references are written out");
  }

  #rewriteShape(shape: Schema, place: Place): Codec {
    this.#step();
    const parts = shape.allOf ?? shape.anyOf ?? shape.oneOf;
    if (Object.keys(shape).length === 1) {
      if (shape.$ref) return this.#reference(shape.$ref, place);
      if (parts?.length === 1) return this.rewrite(parts[0] ?? {}, place);
    }
    const outer = this.#merging.length;
    try {
      const flat = this.#flatten(shape, place, new Set(this.#merging));
      if (!flat) return jsonText(this, shape, place);
      const annotated = ["description", "default", "examples"].some((key) => key in flat);
      return annotated ? this.rewrite(flat, place) : this.#rewriteFlat(flat, place);
    } finally {
      this.#merging.length = outer;
    }
  }

  /** Folds `allOf`, `$ref`, `oneOf` and `const` away. Undefined if that cannot be done. */
  #flatten(schema: Schema, place: Place, enclosing: Set<string>): Schema | undefined {
    this.#step();
    const { $ref, allOf = [], oneOf, const: constant, title: _title, ...rest } = schema;
    const parts = [...allOf];
    if (allOf.length > 1) this.note(place, "allOf was merged into one schema.");
    if (oneOf) {
      parts.push({ anyOf: oneOf });
      this.note(place, "oneOf became anyOf; that only one option fits is checked on the way back.");
    }
    if (constant !== undefined) parts.push({ enum: [constant] });
    if ($ref) {
      if (enclosing.has($ref)) return undefined;
      this.#merging.push($ref);
      parts.push(this.#sourceDefs[$ref.slice(DEFS.length)] ?? {});
    }
    let flat: Schema | undefined = rest;
    for (const part of parts) {
      const flatPart = this.#flatten(part, place, enclosing);
      flat = flat && flatPart && merge(flat, flatPart);
    }
    return flat;
  }

  #reference($ref: string, place: Place): Codec {
    const name = $ref.slice(DEFS.length);
    const source = this.#sourceDefs[name] ?? {};
    const known = this.#definitions.get(name);
    const definition = known ?? { recursive: false };
    if (known) {
      if (!this.rules.recursion && this.rules.maxObjectDepth === undefined) throw new Unfit("it is recursive");
      if (!this.rules.recursion) return jsonText(this, { $ref }, place);
      known.recursive = true;
    } else {
      this.#definitions.set(name, definition);
      definition.codec = this.rewrite(source, place);
      if (!definition.recursive) {
        this.#definitions.delete(name);
        return definition.codec;
      }
      this.$defs[name] = definition.codec.schema;
      this.wire.define(name, definition.codec.schema);
    }
    return {
      schema: { $ref },
      reshapes: definition.codec?.reshapes ?? true,
      encode: (value) => (definition.codec ? definition.codec.encode(value) : value),
      decode: (value) => (definition.codec ? definition.codec.decode(value) : value),
    };
  }

  #rewriteFlat(schema: Schema, place: Place): Codec {
    const { anyOf: branches, ...shared } = schema;
    if (schema.enum) return this.#enum(schema, schema.enum, place);
    if (branches?.every((branch) => Object.keys(branch).join() === "required")) {
      const options = branches.map((branch) => branch.required?.join(" and ")).join(", or ");
      this.note(place, "the choice of required properties moved into the description.");
      const named = branches.flatMap((branch) => branch.required ?? []).map((name) => [name, {}]);
      const properties = { ...Object.fromEntries(named), ...shared.properties };
      return this.explain(this.#rewriteFlat({ ...shared, properties }, place), `Give ${options}.`);
    }
    const types = schema.type ? typesOf(schema) : impliedTypes(schema);
    if (branches || types.length > 1) {
      if (!this.rules.unions) return jsonText(this, schema, place);
      const options = branches
        ? branches
            .filter((branch) => merge(shared, branch))
            .map((branch) => (Object.keys(shared).length > 0 ? { allOf: [branch], ...shared } : branch))
        : types.map((type) => ({ ...shared, type }));
      return options.length > 0 ? rewriteUnion(this, options, place) : jsonText(this, schema, place);
    }
    const [type] = types;
    const nests = type === "object" || (type === "array" && schema.prefixItems !== undefined);
    if (!type || (nests && place.depth >= (this.rules.maxObjectDepth ?? Number.POSITIVE_INFINITY))) {
      return jsonText(this, schema, place);
    }
    const rewriteContainer = type === "object" ? rewriteObject : type === "array" ? rewriteArray : undefined;
    return constrain(this, rewriteContainer?.(this, schema, place) ?? unchanged({ type }), schema, type, place);
  }

  #enum(schema: Schema, listed: unknown[], place: Place): Codec {
    const { enum: _listed, ...rest } = schema;
    const values = listed.filter((value) => this.source.accepts(rest, value));
    const groups = [...new Set(values.map(typeOf))].map((type): Schema => {
      const members = values.filter((value) => hasType(value, type));
      return type === "null" ? { type } : { type: members.every(Number.isInteger) ? "integer" : type, enum: members };
    });
    const scalar = groups.length > 0 && groups.every(({ type }) => type !== "object" && type !== "array");
    const { enums, enumTypes, unions } = this.rules;
    const listable = enums && groups.every((group) => !group.enum || (enumTypes?.includes(String(group.type)) ?? true));
    if (!scalar || (groups.length > 1 && !(unions && listable))) return jsonText(this, schema, place);
    if (listable) return unchanged(anyOf(groups));
    this.note(place, "enum moved into the description.");
    const choices = values.map((value) => JSON.stringify(value)).join(", ");
    return this.explain(unchanged({ type: groups[0]?.type }), `One of: ${choices}.`);
  }
}

export function impliedTypes(schema: Schema): string[] {
  if (schema.properties || schema.additionalProperties !== undefined || schema.patternProperties) return ["object"];
  return schema.items || schema.prefixItems ? ["array"] : [];
}
