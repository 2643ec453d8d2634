import { createRuntime } from "@ptc/core";
import { Hono } from "hono";
import { expect, test } from "vitest";
import { createGateway } from "../src/index.ts";
import { ALL, serve } from "./support.ts";

test("the pages need no key, and come under a policy that allows no other host and nothing inline", async () => {
  const { get } = await serve({ keys: [{ name: "all", key: "secret", scopes: ALL }] });
  for (const path of ["/", "/runs", "/runs/r", "/approvals", "/approvals/a", "/workflows", "/workflows/w"]) {
    const { status, headers } = await get(path);
    expect([status, headers.get("content-type")]).toEqual([200, expect.stringContaining("text/html")]);
    expect(headers.get("content-security-policy")).toMatch(/^default-src 'none';.*frame-ancestors 'none'/);
    expect(headers.get("content-security-policy")).not.toMatch(/unsafe|\*|https?:|data:/);
  }
  expect((await get("/v1/runs")).status).toBe(401);
});

test("only the console's own files are served", async () => {
  const { get } = await serve();
  const [, script] = /src="\.(\/_console\/[^"]+\.js)"/.exec((await get("/")).text);
  expect(Object.fromEntries((await get(script)).headers)).toMatchObject({
    "content-type": expect.stringContaining("javascript"),
    "content-encoding": "gzip",
    "cache-control": expect.stringContaining("immutable"),
  });
  for (const file of ["gone.js", "..%2Findex.html"]) expect((await get(`/_console/${file}`)).status).toBe(404);
});

test.for(["", "/ptc", "/a/runs"])(
  "mounted at '%s', each page finds the gateway, and the host keeps its routes",
  async (prefix) => {
    const gateway = createGateway(createRuntime({ workflows: [] }), { keys: [], worker: false });
    const app = new Hono().route(prefix || "/", gateway).get(`${prefix}/own`, (c) => c.text("Own"));
    for (const path of ["", "/", "/approvals", "/runs/a%2Fb"]) {
      const url = `http://localhost${prefix}${path}`;
      const [, base] = /<base href="([^"]*)"/.exec(await (await app.request(url)).text());
      expect(new URL(base, url).pathname).toBe(`${prefix}/`);
    }
    expect(await (await app.request(`${prefix}/own`)).text()).toBe("Own");
  },
);
