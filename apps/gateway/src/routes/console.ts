import { readdir, readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import type { Context } from "hono";
import { compress } from "hono/compress";
import { basePath } from "hono/route";
import { getMimeType } from "hono/utils/mime";
import type { Api } from "../api.ts";
import { Problem } from "../problems.ts";

const PAGES = ["/runs", "/runs/:id", "/approvals", "/approvals/:id", "/workflows", "/workflows/:name"];
/** Not "assets", which a server that mounts the gateway at its root is likely to use. */
const ASSETS = "_console";

const POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "img-src 'self'",
  "font-src 'self'",
  "connect-src 'self'",
  "base-uri 'self'",
  "form-action 'none'",
  // A page that framed the inbox could steer a click onto "Approve".
  "frame-ancestors 'none'",
  "require-trusted-types-for 'script'",
  "trusted-types 'none'",
].join("; ");
const HEADERS = {
  "content-security-policy": POLICY,
  "x-content-type-options": "nosniff",
  "referrer-policy": "no-referrer",
};

/** The pages hold no data, and so need no key. */
export function consoleRoutes({ app }: Api): void {
  for (const path of PAGES) app.get(path, (c) => page(c, path.includes(":") ? "../" : "./"));
  app.get("/", (c) => page(c, `./${lastSegment(c)}`));
  // Under a prefix, "/" is "/ptc" alone, and no pattern but this one matches "/ptc/".
  app.get("/*", (c, next) => (c.req.path === `${basePath(c)}/` ? page(c, "./") : next()));

  app.get(`/${ASSETS}/:file`, compress(), async (c) => {
    const folder = join(builtPages(), ASSETS);
    const file = c.req.param("file");
    if (!(await readdir(folder)).includes(file)) throw new Problem("not_found", "The console has no such file.");
    return c.body(await readFile(join(folder, file)), 200, {
      ...HEADERS,
      "content-type": getMimeType(file) ?? "application/octet-stream",
      // Its name holds a hash of its content.
      "cache-control": "public, max-age=31536000, immutable",
    });
  });
}

/** `root` leads from the page to the gateway. Being relative, it also holds behind a proxy that strips a prefix. */
async function page(c: Context, root: string): Promise<Response> {
  const html = await readFile(join(builtPages(), "index.html"), "utf8");
  const rooted = html.replace('<base href="./"', () => `<base href="${root}"`);
  return c.html(rooted, 200, { ...HEADERS, "cache-control": "no-cache" });
}

function lastSegment(c: Context): string {
  const segment = c.req.path.split("/").at(-1);
  return segment ? `${encodeURIComponent(segment)}/` : "";
}

function builtPages(): string {
  try {
    return dirname(createRequire(import.meta.url).resolve("@ptc/console/index.html"));
  } catch {
    throw new Problem("not_found", "The console is not here. Install @ptc/console beside @ptc/gateway, or build it.");
  }
}
