import type { TaskDescription } from "@ptc/core";
import { Workflow } from "lucide-react";
import { nodesWithin } from "../graph/definitions.ts";
import { KindIcon, kindLabel } from "../graph/kinds.tsx";
import { addressOf, Link } from "../shell/address.tsx";
import { count } from "../ui/format.ts";
import { Empty, Pending, useTitle } from "../ui/states.tsx";
import { useWorkflows } from "./queries.ts";

export function WorkflowsPage() {
  useTitle("Workflows");
  const workflows = useWorkflows();
  return (
    <div className="page">
      <header className="page-head">
        <div>
          <h1>Workflows</h1>
          <p className="muted">See how each one works, and start a run.</p>
        </div>
      </header>
      {!workflows.data && <Pending query={workflows} />}
      {workflows.data?.length === 0 && (
        <Empty icon={Workflow} title="This gateway has no workflows">
          Add one to “workflows” in ptc.config.ts.
        </Empty>
      )}
      <ul className="tiles">
        {workflows.data?.map((workflow) => (
          <li key={workflow.name}>
            <WorkflowTile workflow={workflow} />
          </li>
        ))}
      </ul>
    </div>
  );
}

export function WorkflowTile({ workflow: { name, description, kind, graph, tools } }: { workflow: TaskDescription }) {
  const size = graph ? count(nodesWithin(graph).length, "node") : tools && count(tools.length, "tool");
  return (
    <Link className="card tile workflow-tile" href={addressOf(["workflows", name])}>
      <KindIcon kind={kind} />
      <div>
        <h2>{name}</h2>
        <p className="muted">{description}</p>
        <p className="muted small">{[kindLabel(kind), size].filter(Boolean).join(" · ")}</p>
      </div>
    </Link>
  );
}
