import type { TaskDescription } from "@ptc/core";
import { SearchX } from "lucide-react";
import { Canvas } from "../graph/canvas.tsx";
import { addressOf, Link, useAddress } from "../shell/address.tsx";
import { Empty, Loading, Pending, useTitle } from "../ui/states.tsx";
import { StatusBadge, statusLabel } from "../ui/status.tsx";
import { When } from "../ui/time.tsx";
import { Views } from "../ui/views.tsx";
import { useWorkflow } from "../workflows/queries.ts";
import { RunActions } from "./actions.tsx";
import type { Journal } from "./journal.ts";
import { NodePanel } from "./node-panel.tsx";
import type { RunNodes } from "./nodes.ts";
import { Overview } from "./overview.tsx";
import { Timeline } from "./timeline.tsx";
import { useRun } from "./use-run.ts";

/** All that is known of a run. */
export interface RunView {
  nodes: RunNodes;
  journal: Journal;
  workflow: TaskDescription | undefined;
}

export default function RunPage({ id }: { id: string }) {
  const { query, nodes, journal } = useRun(id);
  const definition = useWorkflow(nodes?.run.workflow);
  const { view: shown, node: selected } = useAddress().query;
  useTitle(nodes ? `${statusLabel(nodes.run.status)} · ${nodes.run.workflow}` : "Run");

  if (nodes === undefined) return <Pending query={query} />;
  if (nodes === null) {
    return (
      <Empty icon={SearchX} title="There is no such run" action={<Link href={addressOf(["runs"])}>All runs</Link>}>
        No run has the id “{id}”. It may have been deleted, or belong to another tenant.
      </Empty>
    );
  }
  if (definition.isLoading) return <Loading />;

  const { run } = nodes;
  const view: RunView = { nodes, journal, workflow: definition.data ?? undefined };
  return (
    <div className="workspace">
      <header className="workspace-head">
        <div>
          <div className="title-row">
            <h1>
              <Link href={addressOf(["workflows", run.workflow])}>{run.workflow}</Link>
            </h1>
            <span role="status" aria-label="The run's status">
              <StatusBadge status={run.status} />
            </span>
          </div>
          <p className="muted small">
            <span className="code">{run.id}</span> · started <When at={run.createdAt} />
            {run.tenant && ` for ${run.tenant}`}
            {journal.parent && (
              <>
                {" by "}
                <Link href={addressOf(["runs", journal.parent])}>another run</Link>
              </>
            )}
          </p>
        </div>
        <RunActions {...view} />
      </header>
      <div className="stage">
        <div className="stage-bar">
          <Views names={["Graph", "Timeline"]} />
          <p className="muted small">
            {definition.data === null
              ? "This gateway no longer has the workflow, so its nodes are listed"
              : "Select a node for its details"}
          </p>
        </div>
        {shown === "timeline" ? <Timeline {...view} /> : <Canvas {...view} />}
      </div>
      <aside className="side" aria-label="Details">
        {selected ? <NodePanel key={selected} path={selected} {...view} /> : <Overview {...view} />}
      </aside>
    </div>
  );
}
