import type { Run } from "@ptc/core";
import { type Finding, storedRunChecker } from "@ptc/core/internal";
import pMap from "p-map";
import { isInteractive, tell } from "../output/streams.ts";
import { count } from "../output/text.ts";
import type { OpenProject } from "../project.ts";

/** With the runs that it holds for, if it is about stored ones. */
export type Found = Finding & { runs?: string[] };

const UNFINISHED = ["queued", "running", "waiting", "blocked"] as const;
const PAGE = 1000;
const AT_ONCE = 8;

/** One finding for each cause, however many runs share it. */
export async function checkStoredRuns({
  config,
  runtime,
}: OpenProject): Promise<{ findings: Found[]; checked: number }> {
  const check = storedRunChecker(config);
  const byCause = new Map<string, Required<Pick<Found, "runs">> & Found>();
  // A run may change its status meanwhile, and be listed again.
  const seen = new Set<string>();

  async function visit(run: Run): Promise<Finding | undefined> {
    if (seen.has(run.id)) return undefined;
    seen.add(run.id);
    return check(run, runtime.events(run.id, { follow: false }));
  }

  for (const status of UNFINISHED) {
    let cursor: string | undefined;
    do {
      const page = await runtime.list({ status, limit: PAGE, cursor });
      for (const [index, finding] of (await pMap(page.runs, visit, { concurrency: AT_ONCE })).entries()) {
        if (!finding) continue;
        const cause = `${finding.task}\n${finding.message}`;
        if (!byCause.has(cause)) byCause.set(cause, { ...finding, runs: [] });
        byCause.get(cause)?.runs.push((page.runs[index] as Run).id);
      }
      cursor = page.cursor;
      if (cursor !== undefined && isInteractive) tell(`Checked ${count(seen.size, "stored run")} so far …`);
    } while (cursor !== undefined);
  }
  return { findings: [...byCause.values()], checked: seen.size };
}
