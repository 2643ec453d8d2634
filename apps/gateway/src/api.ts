import type { OpenAPIHono } from "@hono/zod-openapi";
import type { Run, Runtime } from "@ptc/core";
import type { Context, MiddlewareHandler } from "hono";
import type { ContentfulStatusCode } from "hono/utils/http-status";
import type { z } from "zod";
import { type Caller, checkScope, maySee, type Scope } from "./access/caller.ts";
import { identifier } from "./access/identify.ts";
import { backlogs } from "./backlog.ts";
import { limitBody, readJson } from "./body.ts";
import { toJson } from "./internal/json.ts";
import { Problem } from "./problems.ts";
import { problem } from "./schemas.ts";
import type { Settings } from "./settings.ts";

export interface Env {
  Variables: { caller: Caller };
}

/** What the routes share. */
export class Api {
  readonly app: OpenAPIHono<Env>;
  readonly runtime: Runtime;
  readonly settings: Settings;
  readonly backlogOf: ReturnType<typeof backlogs>;
  private readonly identify: ReturnType<typeof identifier>;

  constructor(app: OpenAPIHono<Env>, runtime: Runtime, settings: Settings) {
    this.app = app;
    this.runtime = runtime;
    this.settings = settings;
    this.backlogOf = backlogs(runtime, settings.maxBacklog);
    this.identify = identifier(settings);
  }

  /** The part of a route that asks for a key with any of these scopes, before its body is read. */
  guard(anyOf: Scope[], { body = false } = {}) {
    const admit: MiddlewareHandler<Env> = async (c, next) => {
      const caller = await this.identify(c);
      checkScope(caller, anyOf);
      c.set("caller", caller);
      await next();
    };
    const middleware: MiddlewareHandler<Env>[] = [admit];
    if (body) middleware.push(limitBody(this.settings), readJson(this.settings));
    return { middleware, security: anyOf.length > 0 ? anyOf.map((scope) => ({ key: [scope] })) : [{ key: [] }] };
  }

  /** Another tenant's run gets the same answer as one that does not exist. */
  async visibleRun(caller: Caller, id: string): Promise<Run> {
    const run = await this.runtime.get(id);
    if (run && maySee(caller, run)) return run;
    throw new Problem("unknown_run", `No run has the id ${JSON.stringify(id.slice(0, 200))}.`);
  }
}

export function jsonOf<S extends z.ZodType>(schema: S, description: string) {
  return { description, required: true, content: { "application/json": { schema } } };
}

/** For the document alone. Typed without their content, which `json` writes in its own way. */
export function answers(bodies: Record<number, [schema: z.ZodType, description: string]>) {
  const described = Object.entries(bodies).map(([status, [schema, description]]) => [
    status,
    { description, content: { "application/json": { schema } } },
  ]);
  return { ...(Object.fromEntries(described) as { 200: { description: string } }), ...PROBLEMS };
}

export const PROBLEMS = {
  default: { description: "A problem document.", content: { "application/problem+json": { schema: problem } } },
} as Record<"default", { description: string }>;

export function json(c: Context, value: unknown, status: ContentfulStatusCode = 200): Response {
  return c.body(toJson(value), status, { "content-type": "application/json" });
}

/** A path of this gateway, under whatever prefix it is mounted at. */
export function pathTo(c: Context, path: string): string {
  return c.req.path.slice(0, c.req.path.search(/\/v1\/(runs|approvals)(\/|$)/)) + path;
}
