import { OpenAPIHono, z } from "@hono/zod-openapi";
import type { Runtime } from "@ptc/core";
import type { Context, Hono } from "hono";
import { cors } from "hono/cors";
import { isKeyless } from "./access/identify.ts";
import { checkLocal } from "./access/loopback.ts";
import { Api, type Env } from "./api.ts";
import { Problem, toProblem } from "./problems.ts";
import { approvalRoutes } from "./routes/approvals.ts";
import { consoleRoutes } from "./routes/console.ts";
import { eventStreamRoute } from "./routes/event-stream.ts";
import { mcpRoute } from "./routes/mcp.ts";
import { openApiRoute } from "./routes/openapi.ts";
import { operationRoutes } from "./routes/operations.ts";
import { runRoutes } from "./routes/runs.ts";
import { signalRoutes } from "./routes/signals.ts";
import { startRoute } from "./routes/start.ts";
import { statisticsRoute } from "./routes/statistics.ts";
import { webSocketRoute } from "./routes/websocket.ts";
import { workflowRoutes } from "./routes/workflows.ts";
import { type GatewayOptions, type Settings, toSettings } from "./settings.ts";

const ROUTES = [
  startRoute,
  runRoutes,
  eventStreamRoute,
  webSocketRoute,
  signalRoutes,
  approvalRoutes,
  workflowRoutes,
  statisticsRoute,
  consoleRoutes,
  operationRoutes,
  mcpRoute,
  openApiRoute,
];
/** Not "*", which would take in the routes of a server that mounts the gateway at its root. */
const OWN_PATHS = ["/v1/*", "/openapi.json", "/healthz", "/readyz", "/metrics", "/mcp"];

/**
 * The runtime's workflows over HTTP. Unless `worker` is false, it also takes runs until the runtime closes.
 *
 * @example
 * app.route("/ptc", createGateway(runtime, { keys: [{ name: "shop", key, scopes: ["read", "run"] }] }));
 */
export function createGateway(runtime: Runtime, options: GatewayOptions = {}): Hono {
  const settings = toSettings(options);
  const app = new OpenAPIHono<Env>({
    defaultHook(result) {
      if (!result.success) throw invalidRequest(result.target, result.error);
    },
  });
  const refuse = (thrown: unknown, c: Context) => {
    const problem = toProblem(thrown, settings.onError);
    return c.body(JSON.stringify(problem), problem.status, problem.headers);
  };
  const notFound = (c: Context) =>
    refuse(new Problem("not_found", `There is no such ${c.req.method} route. /openapi.json lists them.`), c);

  for (const path of OWN_PATHS) protect(app, path, settings);
  const api = new Api(app, runtime, settings);
  for (const addRoutes of ROUTES) addRoutes(api);
  app.all("/v1/*", notFound).notFound(notFound).onError(refuse);

  if (settings.worker) runtime.work().catch(settings.onError);
  return app as unknown as Hono;
}

function protect(app: OpenAPIHono<Env>, path: string, settings: Settings): void {
  const { corsOrigins } = settings;
  app.use(path, (c, next) => {
    c.header("cache-control", "no-store");
    c.header("x-content-type-options", "nosniff");
    if (isKeyless(settings)) checkLocal(c, corsOrigins);
    return next();
  });
  if (corsOrigins.length > 0) app.use(path, cors({ origin: corsOrigins, exposeHeaders: ["location", "retry-after"] }));
}

function invalidRequest(target: string, { issues }: z.ZodError): Problem {
  const fields = issues
    .slice(0, 10)
    .map(({ path, message }) => ({ field: z.core.toDotPath(path), message: message.slice(0, 200) }));
  const listed = fields.map(({ field, message }) => (field ? `${field}: ${message}` : message)).join("; ");
  return new Problem("invalid_input", `The ${target === "json" ? "body" : target} is invalid. ${listed}`, { fields });
}
