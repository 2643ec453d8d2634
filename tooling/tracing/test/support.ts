import { once } from "node:events";
import { createServer } from "node:http";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { onTestFinished } from "vitest";
import { ptc, start } from "../../../apps/cli/test/support.ts";

export { eventually, startProcess } from "../../../apps/cli/test/support.ts";

export const config = join(import.meta.dirname, "fixtures/ptc.config.ts");
export const startPtc = (args, env) => start(args, { config, env });
export const lookUp = (env, options = {}) =>
  ptc(["run", "lookup", "--input", '"Private"'], { config, env, ...options });
/** So that a loaded machine loses no span at the exit. */
export const PATIENT = { OTEL_BSP_EXPORT_TIMEOUT: "30000" };

/** A server that keeps what it is sent, and answers unless told to hang. */
export async function recorder({ hangs = false } = {}) {
  const requests = [];
  const server = createServer(async (request, response) => {
    requests.push({ path: request.url, headers: request.headers, body: String(await buffer(request)) });
    if (!hangs) response.end();
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  const close = () => server.close().closeAllConnections();
  onTestFinished(close);
  return { url: `http://127.0.0.1:${server.address().port}`, requests, close };
}

/** A trace from Jaeger's query API, as indented names in the order of their starts. */
export async function treeIn(url, traceId, root = undefined) {
  const [{ spans }] = (await (await fetch(`${url}/api/traces/${traceId}`)).json()).data;
  const tagsOf = (span) => Object.fromEntries(span.tags.map(({ key, value }) => [key, value]));
  const under = (id, indent) =>
    spans
      .filter(({ references }) => references[0]?.spanID === id)
      .sort((a, b) => a.startTime - b.startTime || a.operationName.localeCompare(b.operationName))
      .flatMap((span) => {
        const status = tagsOf(span)["ptc.run.status"];
        return [`${indent}${span.operationName}${status ? ` (${status})` : ""}`, ...under(span.spanID, `${indent}  `)];
      });
  return { lines: under(root, ""), count: spans.length, tags: spans.map(tagsOf) };
}
