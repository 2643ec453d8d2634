import { actOnRun, type DriveOptions } from "../drive.ts";
import { isRefusal, UsageError } from "../exit.ts";
import { readJsonFlag } from "../input/json.ts";
import { tell } from "../output/streams.ts";
import { oneLine } from "../output/text.ts";
import { loadProjectToDrive, type OpenProject } from "../project.ts";

interface AnswerOptions extends DriveOptions {
  edit?: string;
  note?: string;
  by?: string;
}

export const approve = (id: string, options: AnswerOptions) => answer(id, true, options);
export const reject = (id: string, options: AnswerOptions) => answer(id, false, options);

async function answer(id: string, approved: boolean, options: AnswerOptions): Promise<number> {
  const { edit, note, by = process.env.USER || process.env.USERNAME || undefined } = options;
  const project = await loadProjectToDrive(options, edit !== undefined);
  const value = edit === undefined ? undefined : await readJsonFlag("--edit", edit, project.maxInputLength);

  return actOnRun(project, options, async (open) => {
    const { runtime, command } = open;
    const approval = await findApproval(open, id);
    await runtime.answer(approval.id, { approved, value, note, by }).catch(async (error) => {
      if (!isRefusal(error) || (await runtime.get(approval.runId))?.status !== "queued") throw error;
      throw new UsageError(error.code, `${error.message} To carry its run on: ${command("resume", [approval.runId])}`);
    });
    tell(oneLine(`${approved ? "Approved" : "Rejected"} ${approval.path}: ${approval.title}`));
    return approval.runId;
  });
}

/** By its own id, or by that of a run with just one open. */
async function findApproval({ runtime, command }: OpenProject, id: string) {
  const run = await runtime.get(id);
  if (run) {
    const [first, second] = await runtime.approvals({ runId: id, limit: 2 });
    if (first && !second) return first;
    const message = first
      ? `This run has several open approvals. Give the id of one: ${command("approvals", [], ["--run", id])}`
      : `This run is ${run.status}, and has no open approval.`;
    throw new UsageError("unknown_approval", message);
  }

  const approval = await runtime.approval(id);
  if (approval) return approval;
  throw new UsageError("unknown_approval", `No approval has the id ${JSON.stringify(id)}. "ptc approvals" lists them.`);
}
