import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";

/** What tools and webhooks call. It knows nothing of PTC. A path answers 204 unless its handler gives something else. */
export async function startService() {
  const calls = [];
  const handlers = new Map();
  const at = (path) => calls.filter((call) => call.path === path);
  const server = createServer({ keepAliveTimeout: 0 }, async (request, response) => {
    const body = await text(request).catch(() => undefined);
    if (body === undefined) return;
    const { url: path, headers } = request;
    const call = { ...JSON.parse(body), path, headers, body, at: Date.now(), isOpen: true };
    calls.push(call);
    call.beside = at(path).filter(({ isOpen }) => isOpen);
    response.on("close", () => {
      call.isOpen = false;
    });
    const { status = 204, ...answered } = (await handlers.get(path)?.(call)) ?? {};
    Object.assign(call, { status, isOpen: false, answeredAt: Date.now() });
    response.writeHead(status, answered).end();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${server.address().port}`,
    /** Each call has `beside`: those that were open when it came, itself included. */
    at,
    on: (path, handler) => void handlers.set(path, handler),
    /** Keeps every call waiting, until the function that it returns is called. */
    hold(path) {
      const { promise, resolve } = Promise.withResolvers();
      handlers.set(path, () => promise);
      return () => resolve();
    },
    close: () => server.close().closeAllConnections(),
  };
}
