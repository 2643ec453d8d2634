import type { NodeRecord } from "@ptc/core";
import { ChevronDown, ChevronRight, Clock } from "lucide-react";
import { useMemo, useState } from "react";
import { duration, unescapeKey } from "../ui/format.ts";
import { Empty } from "../ui/states.tsx";
import { StatusIcon } from "../ui/status.tsx";
import { useNow } from "../ui/time.tsx";
import { NodeLink } from "../ui/views.tsx";
import type { Span } from "./journal.ts";
import type { RunNodes } from "./nodes.ts";
import type { RunView } from "./run-page.tsx";
import { type Stretch, timeScale } from "./time-scale.ts";

/** As in the style sheet. */
const ROW_HEIGHT = 30;
const MARGIN_ROWS = 15;
const MAX_LABELS = 6;

const PHASES: Record<Span["phase"], string> = {
  work: "Working",
  failed: "Failed attempt",
  pause: "Pause before a retry",
  wait: "Waiting",
  doubt: "In doubt",
  undo: "Undoing",
  queued: "Queued",
  around: "Running what is inside",
};
const BUSY: Span["phase"][] = ["work", "failed", "undo"];

interface Row {
  node: NodeRecord;
  label: string;
  depth: number;
  isOpen?: boolean;
}

export function Timeline({ nodes, journal }: RunView) {
  const { createdAt, endedAt, status } = nodes.run;
  const now = useNow(endedAt === undefined && (status === "running" ? 250 : 5000));
  const [closed, setClosed] = useState<ReadonlySet<string>>(new Set());
  const [scrolled, setScrolled] = useState(0);
  const rows = useMemo(() => rowsOf(nodes, closed), [nodes, closed]);

  // The gateway's clock may be ahead of this one.
  const spans = [...journal.stories.values()].flatMap((story) => story.spans);
  const end = endedAt ?? spans.reduce((latest, { from, to }) => Math.max(latest, to ?? from), now);
  const stretch = ({ from, to = end }: Span): Stretch => ({ from, to });
  const { place, breaks } = timeScale(
    { from: createdAt, to: end },
    spans.filter(({ phase }) => BUSY.includes(phase)).map(stretch),
  );
  const placed = ({ from, to }: Stretch) => ({
    left: `${100 * place(from)}%`,
    width: `${100 * (place(to) - place(from))}%`,
  });
  const phases = new Set(
    spans.map((span) => (span.to === span.from && span.phase !== "work" ? undefined : span.phase)),
  );
  if (rows.length === 0) return <Empty icon={Clock} title="Nothing has started yet" />;

  const first = Math.max(0, Math.floor(scrolled / ROW_HEIGHT) - MARGIN_ROWS);
  const inView = rows.slice(first, first + Math.ceil(innerHeight / ROW_HEIGHT) + 2 * MARGIN_ROWS);
  const ticks = breaks.length > 0 ? [] : [0.25, 0.5, 0.75].map((part) => createdAt + part * (end - createdAt));
  function toggle(path: string) {
    const next = new Set(closed);
    if (!next.delete(path)) next.add(path);
    setClosed(next);
  }

  return (
    <section className="timeline" aria-label="Timeline">
      <div className="scrolls" onScroll={({ currentTarget }) => setScrolled(currentTarget.scrollTop)}>
        <div className="lane axis">
          <span>Node</span>
          <div className="track">
            {[...new Set(ticks)].map((at) => (
              <span key={at} className="tick" style={{ left: `${100 * place(at)}%` }}>
                {duration(at - createdAt)}
              </span>
            ))}
            {breaks.slice(0, MAX_LABELS).map((gap) => (
              <span key={gap.from} className="gap-label" style={placed(gap)}>
                {duration(gap.to - gap.from)} idle
              </span>
            ))}
          </div>
          <span>{duration(end - createdAt)}</span>
        </div>
        <div className="lanes" style={{ height: rows.length * ROW_HEIGHT, paddingTop: first * ROW_HEIGHT }}>
          <div className="lane backdrop">
            <span />
            <div className="track">
              {[...new Set(ticks)].map((at) => (
                <span key={at} className="rule" style={{ left: `${100 * place(at)}%` }} />
              ))}
              {breaks.map((gap) => (
                <span key={gap.from} className="gap" style={placed(gap)} />
              ))}
            </div>
          </div>
          {inView.map(({ node, label, depth, isOpen }) => (
            <div className="lane" key={node.path}>
              <div className="lane-name" style={{ paddingLeft: Math.min(depth, 6) * 14 }}>
                {isOpen === undefined ? (
                  <span className="no-toggle" />
                ) : (
                  <button
                    type="button"
                    className="icon-button small"
                    title={`What is inside ${label}`}
                    aria-expanded={isOpen}
                    onClick={() => toggle(node.path)}
                  >
                    {isOpen ? <ChevronDown /> : <ChevronRight />}
                  </button>
                )}
                <NodeLink path={node.path} title={node.path}>
                  <StatusIcon status={nodes.statusOf(node)} /> <span>{label}</span>
                </NodeLink>
              </div>
              <div className="track">
                {journal.stories.get(node.path)?.spans.map((span) => {
                  const { from, to } = stretch(span);
                  if (from === to && !BUSY.includes(span.phase)) return null;
                  const words = `${PHASES[span.phase]}, ${duration(to - from)}`;
                  return (
                    <span
                      key={span.seq}
                      className={`bar bar-${span.phase}`}
                      style={placed({ from, to })}
                      role="img"
                      aria-label={words}
                      title={words}
                    />
                  );
                })}
              </div>
              <span>{node.startedAt !== undefined && duration((node.endedAt ?? end) - node.startedAt)}</span>
            </div>
          ))}
        </div>
      </div>
      <ul className="legend" aria-label="Key">
        {Object.entries(PHASES)
          .filter(([phase]) => phases.has(phase as Span["phase"]))
          .map(([phase, words]) => (
            <li key={phase}>
              <span className={`bar bar-${phase}`} /> {words}
            </li>
          ))}
      </ul>
    </section>
  );
}

function rowsOf(nodes: RunNodes, closed: ReadonlySet<string>): Row[] {
  const rows: Row[] = [];
  function list(prefix: string, depth: number, item = "") {
    for (const segment of nodes.under(prefix)) {
      const path = prefix + segment;
      const node = nodes.at(path);
      // An item of a map is no node, and only lends its number to those in it.
      if (!node) list(`${path}/`, depth, `${Number(segment) + 1} · `);
      if (!node || node.status === "pending" || node.status === "skipped") continue;
      const isOpen = nodes.under(`${path}/`).length > 0 ? !closed.has(path) : undefined;
      rows.push({ node, label: item + unescapeKey(segment), depth, isOpen });
      if (isOpen) list(`${path}/`, depth + 1);
    }
  }
  list("", 0);
  return rows;
}
