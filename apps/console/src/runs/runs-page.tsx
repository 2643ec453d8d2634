import type { Run } from "@ptc/core";
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { Activity, ChevronRight, ChevronsLeft, Play, SearchX } from "lucide-react";
import { useOpenApprovals } from "../approvals/open-approvals.ts";
import { addressOf, Link, useAddress } from "../shell/address.tsx";
import { client, useMay } from "../shell/gateway.ts";
import { dollars, number } from "../ui/format.ts";
import { Empty, Pending, useTitle } from "../ui/states.tsx";
import { StatusBadge } from "../ui/status.tsx";
import { Elapsed, When } from "../ui/time.tsx";
import { useWorkflows } from "../workflows/queries.ts";
import { WorkflowTile } from "../workflows/workflows-page.tsx";
import { Attention } from "./attention.tsx";
import { Filters, toFilter } from "./filters.tsx";

export function RunsPage() {
  useTitle("Runs");
  const { query, withQuery } = useAddress();
  const mayRun = useMay("run");
  // One page by cursor, and no total: neither the store's work nor the browser's grows with the number of runs.
  const page = useQuery({
    queryKey: ["runs", query],
    queryFn: ({ signal }) => client.list({ ...toFilter(query), values: false, signal }),
    placeholderData: keepPreviousData,
    refetchInterval: 2000,
  });
  const { runs, cursor } = page.data ?? {};
  const isFirstVisit = runs?.length === 0 && !page.isPlaceholderData && !Object.values(toFilter(query)).some(Boolean);

  return (
    <div className="page">
      <header className="page-head">
        <h1>Runs</h1>
        {mayRun && (
          <Link className="button primary" href={addressOf(["workflows"])}>
            <Play /> Start a run
          </Link>
        )}
      </header>
      {isFirstVisit ? (
        <NoRunsYet />
      ) : (
        <>
          <Attention />
          <div className="card" aria-busy={page.isPlaceholderData}>
            <Filters />
            {!runs && <Pending query={page} />}
            {runs?.length === 0 && (
              <Empty
                icon={SearchX}
                title="No run matches"
                action={<Link href={addressOf(["runs"])}>Clear the filters</Link>}
              />
            )}
            {runs && runs.length > 0 && <RunTable runs={runs} />}
          </div>
          <nav className="pages" aria-label="Pages">
            {query.cursor && (
              <Link className="button" href={withQuery({ cursor: undefined })}>
                <ChevronsLeft /> Newest
              </Link>
            )}
            {cursor && (
              <Link className="button" href={withQuery({ cursor })} onClickCapture={() => scrollTo(0, 0)}>
                Older <ChevronRight />
              </Link>
            )}
          </nav>
        </>
      )}
    </div>
  );
}

function NoRunsYet() {
  const workflows = useWorkflows().data;
  return (
    <>
      <Empty icon={Activity} title="No runs yet">
        Open a workflow to start one. Runs from the API and the command line appear here too.
      </Empty>
      <ul className="tiles">
        {workflows?.slice(0, 6).map((workflow) => (
          <li key={workflow.name}>
            <WorkflowTile workflow={workflow} />
          </li>
        ))}
      </ul>
    </>
  );
}

function RunTable({ runs }: { runs: Run[] }) {
  const asking = new Set(useOpenApprovals().data?.runIds);
  return (
    <table className="table runs">
      <thead>
        <tr>
          <th>Status</th>
          <th>Run</th>
          <th>Started</th>
          <th>Took</th>
          <th>Tokens</th>
          <th>Cost</th>
        </tr>
      </thead>
      <tbody>
        {runs.map(({ id, workflow, tenant, status, error, usage, createdAt, endedAt }) => (
          <tr key={id}>
            <td>
              <StatusBadge
                status={status}
                label={status === "waiting" && asking.has(id) ? "Needs approval" : undefined}
              />
            </td>
            <td>
              <Link className="row-link" href={addressOf(["runs", id])}>
                <strong>{workflow}</strong> <span className="code muted">{id}</span>
                {tenant && <span className="tag">{tenant}</span>}
              </Link>
              {error && <p className="muted small one-line">{error.message.slice(0, 300)}</p>}
            </td>
            <td>
              <When at={createdAt} />
            </td>
            <td>
              <Elapsed from={createdAt} to={endedAt} />
            </td>
            <td>{usage.inputTokens + usage.outputTokens > 0 ? number(usage.inputTokens + usage.outputTokens) : "–"}</td>
            <td>{usage.usd ? dollars(usage.usd) : "–"}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
