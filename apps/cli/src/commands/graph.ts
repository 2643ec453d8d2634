import { describe } from "@ptc/core";
import { EXIT } from "../exit.ts";
import { print } from "../output/streams.ts";
import { findWorkflow, loadProjectToDrive, type ProjectOptions } from "../project.ts";
import { connect } from "../remote/connect.ts";
import { toMermaid } from "../views/mermaid.ts";

export default async function graph(name: string, options: ProjectOptions): Promise<number> {
  const { url } = options;
  const task =
    url === undefined
      ? describe(await findWorkflow(await loadProjectToDrive(options), name))
      : await (await connect({ url })).workflow(name);
  // A task that is no workflow has no graph that is known before it runs, so it is drawn as one node.
  const alone = { nodes: [{ id: name, path: name, kind: task.kind, needs: [] }], returns: [name] };
  await print(toMermaid(task.graph ?? alone));
  return EXIT.succeeded;
}
