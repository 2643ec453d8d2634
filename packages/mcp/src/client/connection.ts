import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { StreamableHTTPClientTransport, StreamableHTTPError } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import type { Transport } from "@modelcontextprotocol/sdk/shared/transport.js";
import { PtcError, ToolError } from "@ptc/core";
import { IDENTITY } from "../protocol.ts";
import { causeOf } from "./failures.ts";
import { cappedFetch, isOverflow, MAX_MESSAGE_BYTES, TOO_LARGE } from "./size.ts";

/** A program to start, which speaks over stdio, or an address that speaks Streamable HTTP. */
export type McpServer =
  | {
      command: string;
      args?: string[];
      /** Besides these it inherits only a few harmless variables, such as PATH and HOME. */
      env?: Record<string, string>;
      cwd?: string;
      url?: undefined;
    }
  | { url: string | URL; headers?: Record<string, string>; command?: undefined };

const GOODBYE_MS = 2000;

interface Session {
  client: Client;
  ready: Promise<void>;
  users: number;
  hasOverflowed: boolean;
}

/** One session with a server at a time. When that is lost, the next call opens another. */
export class Connection {
  /** For messages. Arguments, paths and queries are left out, as they often hold keys. */
  readonly label: string;
  private readonly newTransport: (onOverflow: () => void) => Transport;
  private readonly sessions = new Set<Session>();
  private current: Session | undefined;
  private isClosed = false;

  constructor(server: McpServer) {
    if (typeof server?.command === "string" && server.url === undefined) {
      const { command, args, env, cwd } = server;
      this.label = `The MCP server ${JSON.stringify(command.split(" ")[0])}`;
      this.newTransport = () => new StdioClientTransport({ command, args, env, cwd, maxBufferSize: MAX_MESSAGE_BYTES });
    } else if (server?.url !== undefined && server.command === undefined) {
      const [url, headers] = [checkUrl(server.url), checkHeaders(server.headers)];
      this.label = `The MCP server at ${url.origin}`;
      this.newTransport = (onOverflow) =>
        new StreamableHTTPClientTransport(url, { requestInit: { headers }, fetch: cappedFetch(onOverflow) });
    } else throw invalid("mcpTools() needs either { command, args } or { url }.");
  }

  async use<T>(work: (client: Client) => Promise<T>, mayRenew = true): Promise<T> {
    if (this.isClosed) throw new ToolError(`${this.label} has been closed.`, { code: "mcp_unavailable" });
    this.current ??= this.open();
    const session = this.current;
    session.users++;
    try {
      await session.ready;
      return await work(session.client);
    } catch (thrown) {
      if (session.hasOverflowed && !(thrown instanceof ToolError)) throw new Error(TOO_LARGE);
      if (!isForgotten(session.client, thrown)) throw thrown;
      this.retire(session);
      if (!mayRenew) throw thrown;
    } finally {
      // Only once its other calls have their answers, or nobody would know whether they took effect.
      if (--session.users === 0 && session !== this.current) await session.client.close();
    }
    return this.use(work, false);
  }

  async close(): Promise<void> {
    this.isClosed = true;
    await Promise.all([...this.sessions].map(({ client }) => sayGoodbye(client)));
  }

  private open(): Session {
    const client = new Client(IDENTITY);
    // The message cannot be told from those of other calls, and a session that lived on would fetch it again.
    const onOverflow = () => {
      session.hasOverflowed = true;
      this.retire(session);
      client.close().catch(() => {});
    };
    client.onerror = (error) => isOverflow(error) && onOverflow();
    const ready = client.connect(this.newTransport(onOverflow)).catch((thrown) => {
      this.retire(session);
      const message = `${this.label} cannot be reached. ${session.hasOverflowed ? TOO_LARGE : causeOf(thrown)}`;
      throw new ToolError(message, { code: "mcp_unavailable", retry: true });
    });
    const session: Session = { client, ready, users: 0, hasOverflowed: false };
    this.sessions.add(session);
    client.onclose = () => {
      this.retire(session);
      this.sessions.delete(session);
    };
    return session;
  }

  private retire(session: Session): void {
    if (this.current === session) this.current = undefined;
  }
}

/** A server that has restarted turns its old sessions away unread: with 404 by the standard, and often with 400. */
function isForgotten({ transport }: Client, thrown: unknown): boolean {
  return thrown instanceof StreamableHTTPError && [400, 404].includes(thrown.code ?? 0) && !!transport?.sessionId;
}

async function sayGoodbye(client: Client): Promise<void> {
  const timer = setTimeout(() => client.close(), GOODBYE_MS);
  if (client.transport instanceof StreamableHTTPClientTransport)
    await client.transport.terminateSession().catch(() => {});
  clearTimeout(timer);
  await client.close();
}

// `fetch` would refuse these too, but with the secret in its message.

function checkUrl(given: string | URL): URL {
  const url = URL.canParse(String(given)) ? new URL(given) : undefined;
  if (!url || !/^https?:$/.test(url.protocol))
    throw invalid('An MCP server\'s "url" must start with http:// or https://.');
  if (url.username || url.password) throw invalid('An MCP server\'s credentials go in "headers", not in its "url".');
  return url;
}

function checkHeaders(headers: Record<string, string> | undefined): Headers {
  try {
    return new Headers(headers);
  } catch {
    throw invalid('An MCP server\'s "headers" hold a character that HTTP does not allow, such as a line break.');
  }
}

function invalid(message: string): PtcError {
  return new PtcError("invalid_definition", message);
}
