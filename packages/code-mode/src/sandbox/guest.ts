/**
 * Runs inside QuickJS, before the model's code, and gives the two functions that the host calls. Nothing here is
 * trusted: a program can spoil it only for itself, since the host counts and checks all that crosses over.
 */
export const GUEST = `(host, setup) => {
  "use strict";
  const { stringify, parse } = JSON;
  const { tools: names, seed } = parse(setup);

  // sfc32
  let [a, b, c, d] = seed;
  Math.random = () => {
    const t = (a + b + d) | 0;
    d = (d + 1) | 0;
    a = b ^ (b >>> 9);
    b = (c + (c << 3)) | 0;
    c = (((c << 21) | (c >>> 11)) + t) | 0;
    return (t >>> 0) / 4294967296;
  };
  const ignore = () => {};
  globalThis.console = { log: ignore, info: ignore, warn: ignore, error: ignore, debug: ignore, table: ignore };

  // Each of these would silently become {}.
  function plain(key, value) {
    if (typeof value === "bigint") return String(value);
    if (typeof value !== "object") return value;
    if (value instanceof Promise) throw new TypeError("A promise was used as a value. Await it first.");
    if (value instanceof Map || value instanceof Set) return [...value];
    return value instanceof Error ? { code: value.code, message: value.message } : value;
  }
  // NaN would become null, which a tool may well accept.
  function argument(key, value) {
    if (typeof value !== "number" || Number.isFinite(value)) return plain(key, value);
    throw new TypeError("A tool cannot be given " + value + (key && " as " + stringify(key)) + ".");
  }

  const waiting = new Map();
  let count = 0;
  const tools = Object.create(null);
  for (const name of names) {
    tools[name] = (input) => {
      host.call(stringify({ tool: name, input }, argument));
      // Made here, so that it knows the line of the call.
      const failure = new Error();
      return new Promise((resolve, reject) => waiting.set(count++, { name, failure, resolve, reject }));
    };
  }
  const missing = (name) => () => {
    throw new TypeError("There is no tool " + stringify(name) + ". The tools are " + names.join(", ") + ".");
  };
  globalThis.tools = new Proxy(tools, {
    get: (_, name) => tools[name] ?? (typeof name === "string" && name !== "then" ? missing(name) : undefined),
  });

  function fail(thrown) {
    let text = "Something was thrown that cannot be shown.";
    try {
      const line = /program\\.js:(\\d+)/.exec(thrown?.stack)?.[1];
      const what = thrown instanceof Error ? String(thrown) : "Thrown: " + stringify(thrown, plain);
      text = (line ? "Line " + line + ": " : "") + what;
    } catch {}
    host.fail(stringify(text));
  }

  return {
    fail,
    start(main) {
      main().then((value) => host.finish(stringify(value, plain) ?? "")).catch(fail);
    },
    settle(text) {
      const { index, output, error } = parse(text);
      const { name, failure, resolve, reject } = waiting.get(index);
      waiting.delete(index);
      if (error) reject(Object.assign(failure, { name: "ToolError", tool: name }, error));
      else resolve(output);
    },
  };
}`;
