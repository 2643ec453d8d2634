import type { Client } from "@ptc/client";
import type { TaskDescription } from "@ptc/core";
import { ChartNoAxesColumn } from "lucide-react";
import { patternsOf } from "../graph/definitions.ts";
import { dollars, duration, number, share } from "../ui/format.ts";
import { Empty } from "../ui/states.tsx";
import { NodeLink } from "../ui/views.tsx";

export type Figures = Awaited<ReturnType<Client["statistics"]>>["nodes"][number];

export interface Sample {
  runs: number;
  nodes: Map<string, Figures>;
}

export function figuresInWords({ runs, nodes }: Sample, path: string) {
  const node = nodes.get(path);
  return {
    Taken: share(node?.runs ?? 0, runs),
    Calls: node && number(node.calls),
    Fails: node && share(node.failed, node.calls),
    "Falls back": node && share(node.fellBack, node.calls),
    p50: node?.p50Ms === undefined ? undefined : duration(node.p50Ms),
    p95: node?.p95Ms === undefined ? undefined : duration(node.p95Ms),
    "Tokens a call": node?.tokens ? number(Math.round(node.tokens / node.calls)) : undefined,
    "Cost a call": node?.usd ? dollars(node.usd / node.calls) : undefined,
  };
}

export function FiguresTable({ workflow, sample }: { workflow: TaskDescription; sample: Sample | undefined }) {
  if (!sample) {
    return (
      <Empty icon={ChartNoAxesColumn} title="No figures yet">
        They appear once this workflow has run.
      </Empty>
    );
  }
  const paths = [...new Set([...patternsOf(workflow), ...sample.nodes.keys()])];
  return (
    <div className="scrolls">
      <table className="table figures">
        <thead>
          <tr>
            <th>Node</th>
            {Object.keys(figuresInWords(sample, "")).map((name) => (
              <th key={name}>{name}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {paths.map((path) => (
            <tr key={path}>
              <th scope="row">
                <NodeLink path={path} />
              </th>
              {Object.entries(figuresInWords(sample, path)).map(([name, figure]) => (
                <td
                  key={name}
                  className={!figure || figure === "0%" ? "muted" : name === "Fails" ? "failing" : undefined}
                >
                  {name === "Taken" && (
                    <span className="taken">
                      <span style={{ width: `${(100 * (sample.nodes.get(path)?.runs ?? 0)) / sample.runs}%` }} />
                    </span>
                  )}
                  {figure ?? "–"}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
