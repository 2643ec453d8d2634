import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { PtcError } from "@ptc/core";

interface Subject {
  state(): string;
  /** Undefined until the worker has started. */
  metrics(): { contentType: string; metrics(): Promise<string> } | undefined;
}

/** It serves until the process ends, so that a worker that drains still counts as alive. */
export async function serveHealth({ port, host }: { port: number; host: string }, subject: Subject) {
  // Node would take an empty host for every interface.
  if (host.trim() === "") throw new PtcError("invalid_input", "--host is empty. Give an address, such as 127.0.0.1.");
  const server = createServer(async (request, response) => {
    const path = request.url?.split("?")[0];
    const registry = path === "/metrics" ? subject.metrics() : undefined;
    if (registry) {
      const text = await registry.metrics();
      return response.writeHead(200, { "content-type": registry.contentType, "cache-control": "no-store" }).end(text);
    }
    const [code, status] = answer(path, subject.state());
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
  if (path === "/metrics") return [503, state];
  return [404, "not_found"];
}
