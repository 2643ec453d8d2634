import type { Run } from "@ptc/core";
import prettyMs from "pretty-ms";
import { EXIT } from "../exit.ts";
import { toFlags } from "../output/commands.ts";
import { toJson } from "../output/json.ts";
import { print, tell } from "../output/streams.ts";
import { toTable } from "../output/table.ts";
import { oneLine, paint, paintResults, printable } from "../output/text.ts";
import { fromNow } from "../output/time.ts";
import { loadProject, type ProjectOptions, withRuntime } from "../project.ts";
import { colourOf, describeError } from "../views/outcome.ts";

interface RunsOptions extends ProjectOptions {
  status?: Run["status"];
  workflow?: string;
  tenant?: string;
  limit: number;
  cursor?: string;
}

export default async function runs(options: RunsOptions): Promise<number> {
  const { status, workflow, tenant, limit, cursor } = options;
  const project = await loadProject(options);
  const page = await withRuntime(project, {}, ({ runtime }) =>
    runtime.list({ status, workflow, tenant, limit, cursor }),
  );

  if (options.json) await print(toJson(page, 2));
  else if (page.runs.length === 0)
    tell((status ?? workflow ?? tenant ?? cursor) ? "No run matches." : "There are no runs.");
  else await print(describeRuns(page.runs));
  if (page.cursor !== undefined && !options.json) {
    tell(
      `Older ones: ${project.command("runs", [], toFlags({ status, workflow, tenant, limit, cursor: page.cursor }))}`,
    );
  }
  return EXIT.succeeded;
}

function describeRuns(runs: Run[]): string {
  paintResults();
  const hasTenants = runs.some(({ tenant }) => tenant !== undefined);
  const header = ["ID", "WORKFLOW", ...(hasTenants ? ["TENANT"] : []), "STATUS", "STARTED", "TOOK"];
  const rows = runs.map(({ id, workflow, tenant, status, createdAt, endedAt, error }) => [
    printable(id),
    oneLine(workflow),
    ...(hasTenants ? [oneLine(tenant ?? "-")] : []),
    paint(colourOf(status), status),
    fromNow(createdAt),
    endedAt === undefined ? "-" : prettyMs(endedAt - createdAt),
    error ? oneLine(describeError(error), 80) : "",
  ]);
  return toTable([header, ...rows]);
}
