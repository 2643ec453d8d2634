import { actOnRun, type DriveOptions } from "../drive.ts";
import { isRefusal, UsageError } from "../exit.ts";
import { readJsonFlag } from "../input/json.ts";
import { tell } from "../output/streams.ts";
import { oneLine } from "../output/text.ts";
import { loadProjectToDrive } from "../project.ts";
import { mustGet } from "../standing.ts";

export async function send(id: string, channel: string, json: string, options: DriveOptions): Promise<number> {
  const project = await loadProjectToDrive(options, false);
  const message = await readJsonFlag("The message", json, project.maxInputLength);
  return actOnRun(project, options, async ({ runtime }) => {
    await runtime.send(id, channel, message);
    tell(oneLine(`Sent on "${channel}". The message is kept until the run takes it.`));
    return id;
  });
}

interface SettleOptions extends DriveOptions {
  done?: boolean;
  notDone?: boolean;
  output?: string;
}

export async function settle(id: string, path: string, options: SettleOptions): Promise<number> {
  const { done, notDone, output: json } = options;
  if (!done && !notDone) {
    throw new UsageError("invalid_input", "Say what you found: --done if the write took effect, or else --not-done.");
  }
  // Without the code an output could not be checked, and a wrong one cannot be taken back.
  const project = await loadProjectToDrive(options, done === true);
  const output = json === undefined ? undefined : await readJsonFlag("--output", json, project.maxInputLength);
  return actOnRun(project, options, async ({ runtime }) => {
    await runtime.settle(id, path, done ? { done, output } : { done: false }).catch((error) => {
      if (!isRefusal(error) || error.code !== "invalid_input" || json !== undefined) throw error;
      throw new UsageError(error.code, `Add --output JSON with what the tool would have returned. ${error.message}`);
    });
    tell(oneLine(`Settled ${path} as ${done ? "done" : "not done"}.`));
    return id;
  });
}

export async function retry(id: string, options: DriveOptions): Promise<number> {
  return actOnRun(await loadProjectToDrive(options, false), options, async ({ runtime }) => {
    await runtime.retry(id);
    return id;
  });
}

export async function cancel(id: string, options: DriveOptions): Promise<number> {
  return actOnRun(await loadProjectToDrive(options, false), { ...options, goal: "cancelled" }, async ({ runtime }) => {
    const { status } = await mustGet(runtime, id);
    if (status === "succeeded" || status === "failed") {
      throw new UsageError("run_ended", `This run has already ${status}, so there is nothing to cancel.`);
    }
    await runtime.cancel(id);
    return id;
  });
}

export async function resume(id: string, options: DriveOptions): Promise<number> {
  const project = await loadProjectToDrive(options);
  return actOnRun(project, options, async ({ runtime }) => (await mustGet(runtime, id)).id);
}
