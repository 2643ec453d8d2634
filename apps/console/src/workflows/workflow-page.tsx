import type { TaskDescription } from "@ptc/core";
import { useQuery } from "@tanstack/react-query";
import { List, SearchX } from "lucide-react";
import { useMemo } from "react";
import { Canvas } from "../graph/canvas.tsx";
import { addressOf, Link, useAddress } from "../shell/address.tsx";
import { client, useMay } from "../shell/gateway.ts";
import { count, dateTime } from "../ui/format.ts";
import { Empty, Pending, useTitle } from "../ui/states.tsx";

import { Views } from "../ui/views.tsx";
import { DefinitionPanel } from "./definition-panel.tsx";
import { FiguresTable, type Sample } from "./figures.tsx";
import { useWorkflow } from "./queries.ts";
import { StartForm } from "./start-form.tsx";

export default function WorkflowPage({ name }: { name: string }) {
  useTitle(name);
  const workflow = useWorkflow(name);
  if (workflow.data) return <Workflow workflow={workflow.data} />;
  if (workflow.data === undefined) return <Pending query={workflow} />;
  return (
    <Empty
      icon={SearchX}
      title="There is no such workflow"
      action={<Link href={addressOf(["workflows"])}>All workflows</Link>}
    >
      This gateway has none named “{name}”.
    </Empty>
  );
}

function Workflow({ workflow }: { workflow: TaskDescription }) {
  const { name, description } = workflow;
  const { view, node: selected } = useAddress().query;
  const mayRead = useMay("read");
  const statistics = useQuery({
    queryKey: ["statistics", name],
    queryFn: ({ signal }) => client.statistics(name, { signal }),
    enabled: mayRead,
    // It reads a hundred journals.
    refetchOnWindowFocus: false,
  });
  const { data } = statistics;
  const sample = useMemo<Sample | undefined>(
    () => (data?.runs ? { runs: data.runs, nodes: new Map(data.nodes.map((node) => [node.path, node])) } : undefined),
    [data],
  );

  return (
    <div className="workspace">
      <header className="workspace-head">
        <div>
          <h1>{name}</h1>
          {description && <p className="muted">{description}</p>}
        </div>
        {mayRead && (
          <Link className="button" href={addressOf(["runs"], { workflow: name })}>
            <List /> Its runs
          </Link>
        )}
      </header>
      <div className="stage">
        <div className="stage-bar">
          <Views names={mayRead ? ["Graph", "Figures"] : ["Graph"]} />
          <p className="muted small">
            {data?.since !== undefined && (
              <>
                Figures of the latest {count(data.runs, "run")}, since {dateTime(data.since)}
              </>
            )}
            {data?.runs === 0 && "Figures appear once it has run"}
            {statistics.error && "The figures could not be loaded"}
          </p>
        </div>
        {view !== "figures" || !mayRead ? (
          <Canvas workflow={workflow} sample={sample} />
        ) : data ? (
          <FiguresTable workflow={workflow} sample={sample} />
        ) : (
          <Pending query={statistics} />
        )}
      </div>
      <aside className="side" aria-label="Details">
        {selected && <DefinitionPanel key={selected} workflow={workflow} path={selected} sample={sample} />}
        {/* Kept, so that a look at a node loses nothing that was typed. */}
        <div className="panel first" hidden={Boolean(selected)}>
          <StartForm workflow={workflow} />
        </div>
      </aside>
    </div>
  );
}
