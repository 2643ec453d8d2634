export interface NameRules {
  /** The inside of a regular expression's character class. It must allow letters, digits and `_`. */
  characters: string;
  maxLength: number;
  /** The first character must be a letter or `_`. */
  startsWithLetter?: boolean;
}

/** A subset of JSON Schema. In every subset objects are closed and each value has a type. */
export interface SchemaRules {
  /** With "nullable" every property is required, and null stands for one that is left out. */
  optional: "omit" | "nullable";
  unions: boolean;
  enums: boolean;
  /** The types whose values an enum may list, if not all. */
  enumTypes?: readonly string[];
  /** Without it a recursive schema does not fit, unless `maxObjectDepth` is set: then what recurs travels as JSON text. */
  recursion: boolean;
  /** The constraints that are taken as they are, such as "minimum". Others move into the description. */
  constraints: readonly string[];
  formats: readonly string[];
  /** The largest `minItems` that is taken. */
  maxMinItems?: number;
  /** A regular expression that finds what a `pattern` must not hold. */
  refusedInPatterns?: string;
  /** Objects nested deeper than this travel as JSON text. */
  maxObjectDepth?: number;
  propertyName?: NameRules;
}

export interface SchemaLimits {
  properties?: number;
  /** Levels of objects and arrays. */
  depth?: number;
  enumValues?: number;
  /** Of property names, definition names and enum values. */
  characters?: number;
  /** Of the values of any one enum that has more than 250. */
  largeEnumCharacters?: number;
  optionalProperties?: number;
  unions?: number;
}

/** What a vendor accepts, as plain data. */
export interface Dialect {
  name: string;
  toolName: NameRules;
  maxDescriptionLength?: number;
  /** What the vendor can enforce while it generates. Left out if it has no strict mode. */
  strict?: SchemaRules & {
    perSchema?: SchemaLimits;
    /** Counted over all the strict schemas of one request. */
    perRequest?: SchemaLimits & { tools?: number };
  };
  /** What it takes otherwise. Left out if that is any JSON Schema with a plain object at the root. */
  nonStrict?: SchemaRules;
}

/** For weak models: short descriptions, shallow objects, and no `anyOf`, `enum` or `$ref`. */
export const conservative: Dialect = {
  name: "conservative",
  toolName: { characters: "A-Za-z0-9_", maxLength: 64, startsWithLetter: true },
  maxDescriptionLength: 1024,
  nonStrict: {
    optional: "omit",
    unions: false,
    enums: false,
    recursion: false,
    constraints: [],
    formats: [],
    maxObjectDepth: 2,
    propertyName: { characters: "A-Za-z0-9_", maxLength: 64, startsWithLetter: true },
  },
};
