import type { RunHistory } from "@ptc/replay";
import { readHistory, toExportLine } from "@ptc/replay";
import { EXIT } from "../exit.ts";
import { writeWhole } from "../output/file.ts";
import { print, tell } from "../output/streams.ts";
import { count, printable } from "../output/text.ts";
import { loadProject, type ProjectOptions, withRuntime } from "../project.ts";
import { noRunError, type SelectionOptions, selectionOf } from "../selection.ts";
import { showProgress } from "../views/progress.ts";

export default async function exportRuns(
  options: ProjectOptions & SelectionOptions & { output?: string },
): Promise<number> {
  const { output = "-" } = options;
  const selection = selectionOf(options);
  let exported = 0;

  async function* linesOf(history: AsyncIterable<RunHistory>, lineEnd: string) {
    for await (const run of history) {
      exported++;
      yield printable(toExportLine(run)) + lineEnd;
    }
    if (exported === 0) throw noRunError(selection, "the store");
  }

  await withRuntime(await loadProject(options), { upgrade: false }, async ({ runtime }) => {
    const history = readHistory(runtime, selection);
    const hideProgress = showProgress(() => ({ text: `${count(exported, "run")} exported` }));
    try {
      if (output !== "-") await writeWhole(output, linesOf(history, "\n"));
      else for await (const line of linesOf(history, "")) if (!(await print(line))) break;
    } finally {
      hideProgress();
    }
  });
  tell(printable(`Exported ${count(exported, "run")}${output === "-" ? "" : ` to ${output}`}.`));
  return EXIT.succeeded;
}
