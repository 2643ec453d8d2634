import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { PtcError } from "@ptc/core";

/** It serves until the process ends, so that a worker that drains still counts as alive. */
export async function serveHealth({ port, host }: { port: number; host: string }, state: () => string) {
  // Node would take an empty host for every interface.
  if (host.trim() === "") throw new PtcError("invalid_input", "--host is empty. Give an address, such as 127.0.0.1.");
  const server = createServer((request, response) => {
    const [code, status] = answer(request.url?.split("?")[0], state());
    response.writeHead(code, { "content-type": "application/json", "cache-control": "no-store" });
    response.end(JSON.stringify({ status }));
  });
  await once(server.listen(port, host), "listening").catch((error: Error) => {
    throw new PtcError("invalid_input", `Cannot serve /healthz (${error.message}). Choose another --port or --host.`);
  });
  const bound = server.address() as AddressInfo;
  const url = `http://${bound.family === "IPv6" ? `[${bound.address}]` : bound.address}:${bound.port}`;
  return { url, port: bound.port };
}

function answer(path: string | undefined, state: string): [code: number, status: string] {
  if (path === "/healthz") return [200, "alive"];
  if (path === "/readyz") return [state === "ready" ? 200 : 503, state];
  return [404, "not_found"];
}
