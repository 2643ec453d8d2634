import { z } from "@hono/zod-openapi";
import type { Context } from "hono";
import { type Api, answers, type Env, json, jsonOf, pathTo } from "../api.ts";
import { byId } from "../schemas.ts";

const message = z.strictObject({ channel: z.string(), message: z.unknown().optional() });
const settlement = z.strictObject({
  path: z.string(),
  done: z.boolean().describe("Whether the write took effect. If not, it may be tried again."),
  output: z.unknown().optional().describe("With `done`: what the tool would have returned."),
});
// Not the run itself, which a key without the scope "read" may not see.
const responses = answers({ 202: [byId, "It is recorded, and a worker carries the run on."] });

export function signalRoutes(api: Api): void {
  const { app, runtime } = api;
  const post = (action: string, summary: string) =>
    ({ method: "post", path: `/v1/runs/{id}/${action}`, operationId: `${action}Run`, summary, responses }) as const;

  async function act(c: Context<Env>, record: (id: string) => Promise<void>): Promise<Response> {
    const { id } = await api.visibleRun(c.get("caller"), c.req.param("id") as string);
    await record(id);
    c.header("location", pathTo(c, `/v1/runs/${encodeURIComponent(id)}`));
    return json(c, { id }, 202);
  }

  app.openapi(
    {
      ...api.guard(["run"], { body: true }),
      ...post("send", "Send a run a message"),
      request: { params: byId, body: jsonOf(message, "It is kept until the run takes it.") },
    },
    (c) => act(c, (id) => runtime.send(id, c.req.valid("json").channel, c.req.valid("json").message)),
  );

  app.openapi(
    {
      ...api.guard(["admin"], { body: true }),
      ...post("settle", "Say whether a write in doubt took effect"),
      request: { params: byId, body: jsonOf(settlement, "What you found.") },
    },
    (c) => {
      const { path, done, output } = c.req.valid("json");
      return act(c, (id) => runtime.settle(id, path, done ? { done, output } : { done }));
    },
  );

  app.openapi(
    { ...api.guard(["run"]), ...post("retry", "Carry a failed or blocked run on"), request: { params: byId } },
    (c) => act(c, runtime.retry),
  );

  app.openapi(
    { ...api.guard(["run"]), ...post("cancel", "Stop a run, and undo its writes"), request: { params: byId } },
    (c) => act(c, runtime.cancel),
  );
}
