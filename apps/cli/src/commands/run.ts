import { type BatchOptions, runBatch } from "../batch.ts";
import { type DriveOptions, driveRun } from "../drive.ts";
import { readJsonFlag } from "../input/json.ts";
import { findWorkflow, loadProjectToDrive } from "../project.ts";

interface RunOptions extends BatchOptions, DriveOptions {
  input?: string;
  batch?: string;
  id?: string;
}

export default async function run(name: string, options: RunOptions): Promise<number> {
  const project = await loadProjectToDrive(options);
  const workflow = await findWorkflow(project, name);
  if (options.batch !== undefined) return runBatch(project, workflow, options.batch, options);

  const { id, tenant, detach } = options;
  const input = await readJsonFlag("--input", options.input ?? "{}", project.maxInputLength);
  return driveRun(project, { ...options, creates: true }, async ({ runtime }) => ({
    id,
    go: () => runtime[detach ? "start" : "run"](workflow, input, { id, tenant }),
  }));
}
