import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { vi } from "vitest";

async function freePort() {
  const probe = createServer();
  await once(probe.listen(0, "127.0.0.1"), "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  return port;
}

/** Starts llama.cpp on loopback, with this model file or else a tiny random one. */
export async function startLlamaServer(program, modelFile) {
  const folder = mkdtempSync(join(tmpdir(), "ptc-llama-"));
  const model = modelFile ?? join(folder, "tiny.gguf");
  if (!modelFile) execFileSync(process.execPath, [join(import.meta.dirname, "tiny-gguf.mjs"), model]);
  const port = await freePort();
  const flags = `--host 127.0.0.1 --port ${port} --jinja -c 16384 -np 1 --no-webui --offline`.split(" ");
  const server = spawn(program, ["-m", model, ...flags, ...(modelFile ? [] : ["-t", "1"])], { stdio: "ignore" });
  const stop = () => {
    server.kill();
    rmSync(folder, { recursive: true, force: true });
  };
  const origin = `http://127.0.0.1:${port}`;
  try {
    await once(server, "spawn");
    await vi.waitUntil(
      () => {
        if (server.exitCode !== null) throw new Error(`${program} ended with ${server.exitCode}. Check LLAMA_MODEL.`);
        return fetch(`${origin}/health`).then(
          ({ ok }) => ok,
          () => false,
        );
      },
      { timeout: 120_000, interval: 200 },
    );
  } catch (error) {
    stop();
    throw error;
  }
  return { origin, stop };
}
