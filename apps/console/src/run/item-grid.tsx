import { useState } from "react";
import { number } from "../ui/format.ts";
import { Section } from "../ui/section.tsx";
import { BY_URGENCY, type Status, StatusIcon, statusLabel, toneOf } from "../ui/status.tsx";
import { NodeLink } from "../ui/views.tsx";
import type { Item, RunNodes } from "./nodes.ts";

const FIRST = 60;

/** The items of a map or the rounds of a loop, the most urgent first. Each leads to the node that gives it its status. */
export function ItemGrid({ nodes, path, unit }: { nodes: RunNodes; path: string; unit: string }) {
  const [only, setOnly] = useState<Status>();
  const [shown, setShown] = useState(FIRST);
  const byStatus = Map.groupBy(nodes.itemsOf(path), ({ status }) => status);
  const statuses = BY_URGENCY.filter((status) => byStatus.has(status));
  const items = (only && byStatus.get(only)) || statuses.flatMap((status) => byStatus.get(status) ?? []);
  if (items.length === 0) return null;

  function nodeOf({ segment, status }: Item): string {
    const paths = nodes.under(`${path}/${segment}/`).map((id) => `${path}/${segment}/${id}`);
    return (
      paths.find((each) => nodes.statusOf(nodes.at(each)) === status || nodes.holdUnder(`${each}/`)) ??
      (paths[0] as string)
    );
  }

  return (
    <Section title={`${unit}s`}>
      <div className="chips">
        {statuses.map((status) => (
          <button
            key={status}
            type="button"
            className="button small"
            aria-pressed={only === status}
            onClick={() => setOnly(only === status ? undefined : status)}
          >
            <StatusIcon status={status} /> {number(byStatus.get(status)?.length ?? 0)}{" "}
            {statusLabel(status).toLowerCase()}
          </button>
        ))}
      </div>
      <div className="item-grid">
        {items.slice(0, shown).map((item) => (
          <NodeLink
            key={item.segment}
            path={nodeOf(item)}
            className={toneOf(item.status)}
            title={`${unit} ${Number(item.segment) + 1}`}
          >
            <StatusIcon status={item.status} /> {Number(item.segment) + 1}
          </NodeLink>
        ))}
      </div>
      {items.length > shown && (
        <button type="button" className="link" onClick={() => setShown(shown + 1000)}>
          Show more ({number(items.length - shown)} left)
        </button>
      )}
    </Section>
  );
}
