import type { Run } from "@ptc/core";
import { X } from "lucide-react";
import { addressOf, navigate, useAddress } from "../shell/address.tsx";
import { statusLabel } from "../ui/status.tsx";
import { useWorkflows } from "../workflows/queries.ts";

const STATUSES: Run["status"][] = ["queued", "running", "waiting", "blocked", "succeeded", "failed", "cancelled"];
const PERIODS = [
  { value: "1h", label: "Last hour", hours: 1 },
  { value: "24h", label: "Last 24 hours", hours: 24 },
  { value: "7d", label: "Last 7 days", hours: 7 * 24 },
  { value: "30d", label: "Last 30 days", hours: 30 * 24 },
  { value: "range", label: "Between…" },
];

type Query = Record<string, string | undefined>;

export function toFilter({ workflow, status, tenant, cursor, within, from, to }: Query) {
  const hours = PERIODS.find(({ value }) => value === within)?.hours;
  return {
    workflow: workflow || undefined,
    status: (status || undefined) as Run["status"] | undefined,
    tenant: tenant || undefined,
    cursor: cursor || undefined,
    createdAfter: hours ? Date.now() - hours * 3_600_000 : instant(from),
    createdBefore: instant(to),
  };
}

/** A year that is still being typed lies before 1970. */
function instant(local: string | undefined): number | undefined {
  const at = Date.parse(local ?? "");
  return at >= 0 ? at : undefined;
}

export function Filters() {
  const { query, withQuery } = useAddress();
  const known = useWorkflows().data?.map(({ name }) => name) ?? [];
  const names = [...new Set([...known, query.workflow || []].flat())];
  const within = query.within ?? (query.from || query.to ? "range" : "");
  const change = (changes: Query) => navigate(withQuery({ ...changes, cursor: undefined }), { replace: true });
  const bound = (name: string, reset?: Query) => ({
    value: query[name] ?? "",
    onChange: ({ target }: { target: { value: string } }) => change({ ...reset, [name]: target.value }),
  });

  return (
    <div className="filters">
      <select aria-label="Workflow" {...bound("workflow")}>
        <option value="">All workflows</option>
        {names.map((name) => (
          <option key={name} value={name}>
            {name}
          </option>
        ))}
      </select>
      <select aria-label="Status" {...bound("status")}>
        <option value="">Any status</option>
        {STATUSES.map((status) => (
          <option key={status} value={status}>
            {statusLabel(status)}
          </option>
        ))}
      </select>
      <select aria-label="Started" {...bound("within", { from: undefined, to: undefined })} value={within}>
        <option value="">Any time</option>
        {PERIODS.map(({ value, label }) => (
          <option key={value} value={value}>
            {label}
          </option>
        ))}
      </select>
      {within === "range" && (
        <>
          <input type="datetime-local" aria-label="From" {...bound("from")} />
          <input type="datetime-local" aria-label="Until" {...bound("to")} />
        </>
      )}
      {query.tenant && (
        <button type="button" className="button" title="Show all tenants" onClick={() => change({ tenant: undefined })}>
          For {query.tenant} <X />
        </button>
      )}
      <form
        onSubmit={(event) => {
          event.preventDefault();
          const id = String(new FormData(event.currentTarget).get("id")).trim();
          if (id) navigate(addressOf(["runs", id]));
        }}
      >
        <input
          type="search"
          name="id"
          aria-label="Go to a run by its id"
          placeholder="Go to a run id"
          autoComplete="off"
        />
      </form>
    </div>
  );
}
