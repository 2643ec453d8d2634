import type { Context } from "hono";
import ipaddr from "ipaddr.js";
import { Problem } from "../problems.ts";

export function isLoopback(host: string): boolean {
  const address = host.replace(/^\[(.*)\]$/, "$1");
  if (address.toLowerCase() === "localhost") return true;
  return ipaddr.isValid(address) && ipaddr.process(address).range() === "loopback";
}

/** With no key, any web page that the user opens could otherwise reach the gateway, if need be by DNS rebinding. */
export function checkLocal(c: Context, corsOrigins: string[]): void {
  const host = c.req.header("host") ?? new URL(c.req.url).host;
  const own = URL.parse(`http://${host}`);
  // A server that the gateway is mounted in may listen anywhere, and a peer there can send any Host.
  const peer: string | undefined = c.env?.incoming?.socket?.remoteAddress;
  if (!own || !isLoopback(own.hostname) || (peer !== undefined && !isLoopback(peer))) {
    throw new Problem("foreign_host", "With no API key set, this gateway answers only at localhost. Set PTC_API_KEY.");
  }
  const origin = c.req.header("origin");
  if (origin === undefined || URL.parse(origin)?.host === own.host || corsOrigins.includes(origin)) return;
  throw new Problem(
    "foreign_origin",
    "With no API key set, this gateway answers no page of another origin. Set PTC_API_KEY, or allow it with --cors.",
  );
}
