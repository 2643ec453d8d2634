import { execFile } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { untilAnswering } from "./jaeger.ts";
import { onFreePort } from "./keeper.ts";
import { programPath } from "./programs.ts";

export interface OtlpReceiver {
  httpUrl: string;
  grpcUrl: string;
  /** What it shows, after these keys as tmux names them. */
  screen(...keys: string[]): Promise<string>;
  close(): Promise<void>;
}

/** tmux outlives its caller, so this ends a receiver whose test was killed. */
const LIFETIME_SECONDS = 600;

/** otel-tui, which is the OpenTelemetry Collector's receiver behind a screen, in a tmux server of its own. */
export async function startOtlpReceiver(): Promise<OtlpReceiver> {
  const [program, tmuxProgram] = [await programPath("otel-tui"), await programPath("tmux")];
  const folder = mkdtempSync(join(tmpdir(), "ptc-service-"));
  const env = { PATH: process.env.PATH, HOME: folder, LC_ALL: "C.UTF-8" };
  const tmux = async (...args: string[]) =>
    (await promisify(execFile)(tmuxProgram, ["-S", join(folder, "tmux"), "-f", "/dev/null", ...args], { env })).stdout;
  const close = async () => {
    await tmux("kill-server").catch(() => {});
    rmSync(folder, { recursive: true, force: true });
  };

  try {
    const [http, grpc] = [await onFreePort(checkFree), await onFreePort(checkFree)];
    const flags = ["--host", "127.0.0.1", "--http", `${http}`, "--grpc", `${grpc}`, "--disable-internal-metrics"];
    await tmux(
      "new-session",
      "-d",
      "-x",
      "320",
      "-y",
      "80",
      "timeout",
      "--foreground",
      `${LIFETIME_SECONDS}`,
      program,
      ...flags,
    );
    const httpUrl = `http://127.0.0.1:${http}`;
    await untilAnswering(httpUrl);
    const screen = async (...keys: string[]) => {
      if (keys.length > 0) await tmux("send-keys", ...keys);
      return tmux("capture-pane", "-p");
    };
    return { httpUrl, grpcUrl: `http://127.0.0.1:${grpc}`, screen, close };
  } catch (error) {
    await close();
    throw error;
  }
}

async function checkFree(port: number): Promise<void> {
  const server = createServer().listen(port, "127.0.0.1");
  await once(server, "listening");
  await once(server.close(), "close");
}
