import { randomBytes, timingSafeEqual } from "node:crypto";
import { createGateway, type GatewayOptions } from "@ptc/gateway";
import { hasKeys, listen } from "@ptc/gateway/internal/listen";
import { startWorker } from "@ptc/worker";
import { checkConfig } from "@ptc/worker/internal/check-config";
import { loadConfig } from "@ptc/worker/internal/config";
import { createLog, describeFault, logLevel } from "@ptc/worker/internal/log";
import { embeddedFolder, openStore } from "@ptc/worker/internal/store";
import { withTelemetry } from "@ptc/worker/internal/telemetry";
import { EXIT, interruption } from "../exit.ts";
import { print, tell } from "../output/streams.ts";
import { publishAddress } from "../remote/address.ts";
import { describeServer } from "../views/server.ts";

interface ServeOptions {
  config?: string;
  port: number;
  host: string;
  worker: boolean;
  concurrency: number;
  wait: number;
  maxBodyBytes?: number;
  maxBacklog?: number;
  cors?: string[];
}

export default async function serve(options: ServeOptions): Promise<number> {
  // Node would pass a rejection that a tool leaves unhandled to the CLI's own handler, which exits.
  const log = createLog(process.stderr);
  const config = await withTelemetry(await loadConfig(options.config));
  log.level = logLevel(process.stderr.isTTY ? "warn" : "info");
  // A wrong config is refused before a port or a store is taken.
  const workflows = await checkConfig(config, log);

  const settings: GatewayOptions = {
    worker: false,
    waitMs: options.wait,
    maxBodyBytes: options.maxBodyBytes,
    maxBodyDepth: config.limits?.valueDepth,
    maxBacklog: options.maxBacklog,
    corsOrigins: options.cors,
    onError: (error) => log.error(describeFault(error), "A request failed"),
  };
  const listener = await listen(options, settings);
  const store = await openStore();
  const interrupted = interruption();

  const folder = embeddedFolder();
  const localKey = folder && hasKeys(settings) ? randomBytes(32).toString("hex") : undefined;
  const { runtime, stopped } = startWorker({
    ...options,
    config,
    store,
    log,
    signal: interrupted,
    takesRuns: options.worker,
  });
  listener.serve(
    createGateway(runtime, { ...settings, authenticate: localKey ? admitting(localKey) : undefined }).fetch,
  );
  const withdraw = folder ? publishAddress(folder, { url: listener.url, apiKey: localKey }) : undefined;

  await print(describeServer({ url: listener.url, needsKey: hasKeys(settings), folder, workflows }));
  if (folder && !options.worker) tell("No run will start: this store is closed to other workers. Set DATABASE_URL.");
  try {
    await stopped;
  } finally {
    withdraw?.();
    await listener.close();
  }
  return EXIT.succeeded;
}

/** Other commands in this folder could open the store itself if it were free, so they may do anything. */
function admitting(key: string): GatewayOptions["authenticate"] {
  const expected = Buffer.from(`Bearer ${key}`);
  return ({ headers }) => {
    const given = Buffer.from(headers.get("authorization") ?? "");
    return given.length === expected.length && timingSafeEqual(given, expected) ? { scopes: ["admin"] } : undefined;
  };
}
