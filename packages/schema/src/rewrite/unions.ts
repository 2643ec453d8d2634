import { own, type Schema, typeOf, typesOf } from "../json.ts";
import { boxed, type Codec, type Place, type Rewriter } from "./codec.ts";

/** The shortest spelling of a union of rewritten schemas. */
export function anyOf(schemas: Schema[]): Schema {
  const flat = schemas.flatMap((schema): Schema[] => {
    if (Array.isArray(schema.type))
      return schema.type.map((type) => (type === "null" ? { type } : { ...schema, type }));
    return schema.anyOf && !schema.description ? schema.anyOf : [schema];
  });
  const branches = [...new Map(flat.map((schema) => [JSON.stringify(schema), schema])).values()];
  const [first = {}, second] = branches;
  if (!second) return first;
  const isScalar = ["string", "number", "integer", "boolean"].includes(String(first.type)) && !first.enum;
  const orNull = branches.length === 2 && second.type === "null";
  return isScalar && orNull ? { ...first, type: [String(first.type), "null"] } : { anyOf: branches };
}

export function rewriteUnion(rewriter: Rewriter, sources: Schema[], place: Place): Codec {
  const codecs = sources.map((source) => rewriter.rewrite(source, place));
  // Decoding must know the branch, so a reshaped one that could be taken for another gets a label.
  const branches = codecs.map((codec, index) => {
    const ambiguous =
      codec.reshapes && codecs.some((other) => other !== codec && overlap(rewriter, codec.schema, other.schema));
    if (ambiguous) rewriter.note(place, `option ${index + 1} travels under a label, to tell it from the others.`);
    return {
      source: sources[index] ?? {},
      ...(ambiguous ? boxed(rewriter.spareName(`option_${index + 1}`), codec) : codec),
    };
  });
  const reshapes = codecs.some((codec) => codec.reshapes);
  return {
    schema: anyOf(branches.map((branch) => branch.schema)),
    reshapes,
    encode(value) {
      if (!reshapes) return value;
      const forms = branches
        .filter(({ source }) => rewriter.source.accepts(source, value))
        .map((branch) => ({ schema: branch.schema, encoded: branch.encode(value) }));
      const form = forms.find(({ schema, encoded }) => rewriter.wire.accepts(schema, encoded)) ?? forms[0];
      return form ? form.encoded : value;
    },
    decode(value) {
      const candidates = branches.filter(({ schema }) => mayHold(rewriter, schema, typeOf(value)));
      const exact =
        candidates.length === 1 ? candidates[0] : candidates.find(({ schema }) => rewriter.wire.accepts(schema, value));
      if (exact) return exact.decode(value);
      // A model that is not held to the schema may have followed it only in part.
      for (const { decode, source } of candidates) {
        const decoded = decode(value);
        if (rewriter.source.accepts(source, decoded)) return decoded;
      }
      return value;
    },
  };
}

function mayHold(rewriter: Rewriter, given: Schema, type: string): boolean {
  const schema = rewriter.follow(given);
  if (schema.anyOf) return schema.anyOf.some((branch) => mayHold(rewriter, branch, type));
  return !schema.type || typesOf(schema).some((held) => (held === "integer" ? "number" : held) === type);
}

/** False only if no value can fit both rewritten schemas. */
function overlap(rewriter: Rewriter, first: Schema, second: Schema, withinProperty = false): boolean {
  const [a, b] = [rewriter.follow(first), rewriter.follow(second)];
  if (a.anyOf) return a.anyOf.some((branch) => overlap(rewriter, branch, b, withinProperty));
  if (b.anyOf) return b.anyOf.some((branch) => overlap(rewriter, a, branch, withinProperty));
  if (!a.type || !b.type) return true;
  if (!typesOf(a).some((type) => mayHold(rewriter, b, type === "integer" ? "number" : type))) return false;
  if (a.enum && b.enum) return a.enum.some((value) => b.enum?.includes(value));
  if (withinProperty || !a.properties || !b.properties) return true;
  return [...(a.required ?? []), ...(b.required ?? [])].every((name) => {
    const [inA, inB] = [own(a.properties, name), own(b.properties, name)];
    return inA !== undefined && inB !== undefined && overlap(rewriter, inA, inB, true);
  });
}
