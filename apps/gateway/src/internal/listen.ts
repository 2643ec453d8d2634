import { once } from "node:events";
import type { IncomingMessage, Server } from "node:http";
import type { AddressInfo } from "node:net";
import { createAdaptorServer } from "@hono/node-server";
import { PtcError } from "@ptc/core";
import { WebSocketServer } from "ws";
import { isKeyless } from "../access/identify.ts";
import { isLoopback } from "../access/loopback.ts";
import { type GatewayOptions, toSettings } from "../settings.ts";

/** Above the minute for which load balancers commonly keep a connection, so that they close it first. */
const IDLE_MS = 65_000;
/** For answers that are on their way when the server closes. */
const GRACE_MS = 2000;

type Fetch = (request: Request, env: object) => Response | Promise<Response>;

export interface Listener {
  url: string;
  /** Requests wait until this is called, so the port can be taken before a store is. */
  serve(fetch: Fetch): void;
  close(): Promise<void>;
}

export function hasKeys(options: GatewayOptions): boolean {
  return !isKeyless(toSettings(options));
}

/** Checks the gateway's settings, and takes its port. */
export async function listen(
  { port, host }: { port: number; host: string },
  options: GatewayOptions,
): Promise<Listener> {
  if (!hasKeys(options) && !isLoopback(host)) {
    const message = `Other machines could reach ${JSON.stringify(host)}, so it needs a key. Set PTC_API_KEY, or leave --host out.`;
    throw new PtcError("invalid_input", message);
  }
  const ready = Promise.withResolvers<Fetch>();
  // Readers send nothing.
  const sockets = new WebSocketServer({ noServer: true, maxPayload: 1024 });
  const server = createAdaptorServer({
    fetch: (request, env) => ready.promise.then((fetch) => fetch(request, env)),
    websocket: { server: sockets },
    serverOptions: {
      keepAliveTimeout: IDLE_MS,
      // Java's client offers HTTP/2 with each request, and should get a plain answer.
      shouldUpgradeCallback: ({ headers }: IncomingMessage) => headers.upgrade?.toLowerCase() === "websocket",
    } as object,
  }) as Server;
  await once(server.listen(port, host), "listening").catch((error: NodeJS.ErrnoException) => {
    const inUse = `Port ${port} is in use. Choose another with --port or PORT.`;
    const other = `Cannot listen (${error.message}). Check --host and --port.`;
    throw new PtcError("invalid_input", error.code === "EADDRINUSE" ? inUse : other);
  });

  const { address, family, port: bound } = server.address() as AddressInfo;
  const reachable =
    address === "0.0.0.0" || address === "::" ? "127.0.0.1" : family === "IPv6" ? `[${address}]` : address;
  return {
    url: `http://${reachable}:${bound}`,
    serve: ready.resolve,
    async close() {
      const closed = once(server.close(), "close");
      const sweep = setInterval(() => server.closeIdleConnections(), 50);
      const timer = setTimeout(() => {
        server.closeAllConnections();
        for (const socket of sockets.clients) socket.terminate();
      }, GRACE_MS);
      await closed;
      clearInterval(sweep);
      clearTimeout(timer);
    },
  };
}
