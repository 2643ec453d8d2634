import { PtcError } from "@ptc/core";
import { z } from "zod";
import { type ApiKey, type Caller, SCOPES } from "./access/caller.ts";

export interface GatewayOptions {
  /** If left out, those of `PTC_API_KEY` and `PTC_API_KEYS`. With none, only this machine is answered. */
  keys?: ApiKey[];
  /** Your own sign-in, asked when a request has no known key. Undefined refuses the request. */
  authenticate?(request: Request): Caller | undefined | Promise<Caller | undefined>;
  /** False leaves runs to other processes, or to your own call of `runtime.work()`. */
  worker?: boolean;
  /** How long the `auto` mode waits for a run to end: 8,000. */
  waitMs?: number;
  /** 8 MiB. */
  maxBodyBytes?: number;
  /** The nesting of a value in a body: 200. Raise it together with the runtime's `limits.valueDepth`. */
  maxBodyDepth?: number;
  /** With this many runs queued, new ones get 429: 10,000. A key with a tenant counts only that tenant's. */
  maxBacklog?: number;
  /** The origins whose pages may call it, such as "https://app.example.com". None if left out. */
  corsOrigins?: string[];
  /** Hears of each fault that a caller is told nothing about: `console.error` if left out. */
  onError?(error: unknown): void;
}

export type Settings = Required<Omit<GatewayOptions, "authenticate">> & Pick<GatewayOptions, "authenticate">;

const name = z.string().regex(/^\P{Cc}{1,200}$/u, "must be 1 to 200 characters, none of them a control character");
const apiKey = z.strictObject({
  name,
  key: z.string().regex(/^[!-~]+$/, "must be ASCII without spaces, so that it fits in a header"),
  scopes: z.array(z.enum(SCOPES)).min(1),
  tenant: name.optional(),
});
const keys = z
  .array(apiKey)
  .refine((all) => new Set(all.map(({ key }) => key)).size === all.length, "two of them have the same secret");
const origin = z
  .string()
  .refine((text) => URL.parse(text)?.origin === text, 'must be an origin, such as "https://app.example.com"');
const callback = <T>() => z.custom<T>((value) => typeof value === "function", "must be a function");

const options = z.strictObject({
  keys: keys.prefault(() => keysFromEnvironment()),
  authenticate: callback<Settings["authenticate"]>().optional(),
  worker: z.boolean().default(true),
  waitMs: z.int().min(0).max(3_600_000).default(8000),
  maxBodyBytes: z
    .int()
    .positive()
    .default(8 * 1024 * 1024),
  maxBodyDepth: z.int().positive().default(200),
  maxBacklog: z.int().positive().default(10_000),
  corsOrigins: z.array(origin).default([]),
  onError: callback<Settings["onError"]>().default(() => console.error),
});

export function toSettings(given: GatewayOptions): Settings {
  return parse(options, given, "A setting of the gateway");
}

function keysFromEnvironment(): ApiKey[] {
  const [one, list] = [process.env.PTC_API_KEY?.trim(), process.env.PTC_API_KEYS?.trim()];
  const listed = list ? parse(keys, readList(list), "PTC_API_KEYS") : [];
  if (!one) return listed;
  return [...listed, { name: "default", key: parse(apiKey.shape.key, one, "PTC_API_KEY"), scopes: [...SCOPES] }];
}

function readList(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    // The parser's own message quotes the text, which is secret.
    const example = '[{"name": "billing", "key": "…", "scopes": ["read", "run"]}]';
    throw new PtcError("invalid_input", `PTC_API_KEYS is not valid JSON. Write it as ${example}`);
  }
}

function parse<T>(schema: z.ZodType<T>, value: unknown, subject: string): T {
  const { data, error } = schema.safeParse(value);
  if (!error) return data;
  const problems = error.issues.map(({ path, code, message }) => {
    // Someone who writes { "SECRET": "name" } must not find the secret in a log.
    const isSecret = code === "unrecognized_keys" && typeof path.at(-1) === "number";
    const text = isSecret ? "may have only name, key, scopes and tenant" : message;
    return path.length > 0 ? `${z.core.toDotPath(path)}: ${text}` : text;
  });
  throw new PtcError("invalid_input", `${subject} is invalid. ${problems.join("; ")}`);
}
