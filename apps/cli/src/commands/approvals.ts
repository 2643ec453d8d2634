import { EXIT } from "../exit.ts";
import { toFlags } from "../output/commands.ts";
import { toJson } from "../output/json.ts";
import { print, tell } from "../output/streams.ts";
import { oneLine, paint, paintResults, printable } from "../output/text.ts";
import { fromNow } from "../output/time.ts";
import { loadProject, type ProjectOptions, withRuntime } from "../project.ts";
import { mustGet } from "../standing.ts";
import { approvalHold, describeHolds } from "../views/holds.ts";

interface ApprovalsOptions extends ProjectOptions {
  run?: string;
  tenant?: string;
  limit: number;
  cursor?: string;
}

export default async function approvals(options: ApprovalsOptions): Promise<number> {
  const { run, tenant, limit } = options;
  const project = await loadProject(options);
  const found = await withRuntime(project, {}, async ({ runtime }) => {
    if (run !== undefined) await mustGet(runtime, run);
    return runtime.approvals({ runId: run, tenant, limit: limit + 1, after: options.cursor });
  });
  const page = found.slice(0, limit);
  const cursor = found.length > limit ? page.at(-1)?.id : undefined;
  if (options.json) {
    await print(toJson({ approvals: page, cursor }, 2));
    return EXIT.succeeded;
  }

  paintResults();
  const blocks = page.map((approval) => {
    const { id, workflow, runId, tenant, requestedAt } = approval;
    const facts = [
      oneLine(workflow),
      printable(runId),
      tenant && `tenant ${oneLine(tenant)}`,
      `asked ${fromNow(requestedAt)}`,
    ];
    const headline = `${paint("bold", id)}  ${facts.filter(Boolean).join(", ")}`;
    return `${headline}\n${describeHolds([approvalHold(approval, project.command)])}`;
  });
  if (blocks.length > 0) await print(blocks.join("\n\n"));
  else tell("No approval is open.");
  if (cursor) tell(`\nNewer ones: ${project.command("approvals", [], toFlags({ run, tenant, limit, cursor }))}`);
  return EXIT.succeeded;
}
