import { checkConfig } from "@ptc/core/internal";
import { checkDuties } from "../check/duties.ts";
import { describeReport, LEVELS, type Report } from "../check/report.ts";
import { checkStoredRuns } from "../check/stored-runs.ts";
import { EXIT } from "../exit.ts";
import { toJson } from "../output/json.ts";
import { print } from "../output/streams.ts";
import { loadProject, type ProjectOptions, withRuntime } from "../project.ts";

interface CheckOptions extends ProjectOptions {
  runs: boolean;
  strict?: boolean;
}

export default async function check(options: CheckOptions): Promise<number> {
  const project = await loadProject(options, { needsConfig: true });
  const { findings, bounds } = checkConfig(project.config);
  const stored = options.runs ? await withRuntime(project, { upgrade: false }, checkStoredRuns) : undefined;
  const all = [...findings, ...(await checkDuties(project.config)), ...(stored?.findings ?? [])];
  const report: Report = {
    findings: LEVELS.flatMap((level) => all.filter((found) => found.level === level)),
    bounds,
    storedRuns: stored?.checked,
  };
  await print(options.json ? toJson(report, 2) : describeReport(report));
  const hasFailed = all.some(({ level }) => level === "error" || (options.strict && level === "warning"));
  return hasFailed ? EXIT.failed : EXIT.succeeded;
}
