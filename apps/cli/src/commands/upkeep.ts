import { embeddedFolder } from "@ptc/worker/internal/store";
import { EXIT } from "../exit.ts";
import { toJson } from "../output/json.ts";
import { print } from "../output/streams.ts";
import { count, printable } from "../output/text.ts";
import { describeTime } from "../output/time.ts";
import { loadProject, type ProjectOptions, withRuntime } from "../project.ts";

/** Opening a store is what migrates it. */
export async function migrate(options: ProjectOptions): Promise<number> {
  await withRuntime(await loadProject(options), { creates: true }, async () => {});
  const folder = embeddedFolder();
  const text = `${folder ? `The store in ${folder}` : "The database at DATABASE_URL"} is up to date.`;
  await print(options.json ? toJson({ store: folder ? "embedded" : "postgres", folder }, 2) : printable(text));
  return EXIT.succeeded;
}

export async function prune(options: ProjectOptions & { olderThan: number }): Promise<number> {
  const endedBefore = Math.max(0, Math.floor(Date.now() - options.olderThan));
  const project = await loadProject(options);
  const { runs, blobs } = await withRuntime(project, {}, ({ runtime }) => runtime.prune({ endedBefore }));
  const text = `Deleted ${count(runs, "run")} that ended before ${describeTime(endedBefore)}, and ${count(blobs, "large value")}.`;
  await print(options.json ? toJson({ runs, blobs, endedBefore }, 2) : text);
  return EXIT.succeeded;
}
