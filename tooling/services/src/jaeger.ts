import { setTimeout as sleep } from "node:timers/promises";
import { Keeper, onFreePort } from "./keeper.ts";
import { programPath } from "./programs.ts";

export interface Jaeger {
  /** Of its pages and its query API. */
  url: string;
  /** Where it takes spans. */
  zipkinUrl: string;
  close(): Promise<void>;
}

/** Every port that it opens, the two that we use first. Each would otherwise listen on all interfaces. */
const PORTS = [
  "query.http-server.host-port",
  "collector.zipkin.host-port",
  "query.grpc-server.host-port",
  "admin.http.host-port",
  "collector.grpc-server.host-port",
  "collector.http-server.host-port",
  "http-server.host-port",
  "processor.jaeger-binary.server-host-port",
  "processor.jaeger-compact.server-host-port",
  "processor.zipkin-compact.server-host-port",
];

/** A throwaway Jaeger that keeps its traces in memory. The build on conda-forge predates OTLP, and takes Zipkin. */
export async function startJaeger(): Promise<Jaeger> {
  const program = await programPath("jaeger-all-in-one");
  const keeper = new Keeper("SIGKILL");
  try {
    const port = await onFreePort(async (first) => {
      const args = PORTS.map((flag, index) => `--${flag}=127.0.0.1:${first + index}`);
      await keeper.ask({ type: "run", program, args, ready: '"status":"ready"' });
    });
    const [url, zipkinUrl] = [`http://127.0.0.1:${port}`, `http://127.0.0.1:${port + 1}/api/v2/spans`];
    await untilAnswering(zipkinUrl);
    return { url, zipkinUrl, close: () => keeper.close() };
  } catch (error) {
    await keeper.close();
    throw error;
  }
}

/** For a server that says nothing once it listens. */
export async function untilAnswering(url: string): Promise<void> {
  for (let triesLeft = 600; ; triesLeft--) {
    try {
      await (await fetch(url)).arrayBuffer();
      return;
    } catch (error) {
      if (triesLeft === 0) throw error;
      await sleep(100);
    }
  }
}
