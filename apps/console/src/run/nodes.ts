import type { NodeRecord, Run } from "@ptc/core";
import { BY_URGENCY, type Status } from "../ui/status.tsx";

export interface Item {
  /** Its index, as it stands in a path. */
  segment: string;
  status: Status;
}

export const isHold = (status: Status) => status === "waiting" || status === "in_doubt" || status === "undo_failed";

export function mostUrgent(statuses: Status[]): Status | undefined {
  const present = new Set(statuses);
  return BY_URGENCY.find((status) => present.has(status));
}

export const prefixUnder = (path: string) => (path === "" ? "" : `${path}/`);

/** A run's nodes, as the tree that their paths make. */
export class RunNodes {
  readonly run: Run;
  readonly all: NodeRecord[];
  private readonly byPath: Map<string, NodeRecord>;
  private readonly segments = new Map<string, Set<string>>();
  private readonly holds = new Map<string, Status>();
  private readonly items = new Map<string, Item[]>();

  constructor(run: Run, all: NodeRecord[]) {
    this.run = run;
    this.all = all;
    this.byPath = new Map(all.map((node) => [node.path, node]));
    for (const node of all) {
      const status = this.statusOf(node);
      let prefix = "";
      for (const segment of node.path.split("/")) {
        this.segments.set(prefix, (this.segments.get(prefix) ?? new Set<string>()).add(segment));
        if (isHold(status)) this.holds.set(prefix, mostUrgent([status, this.holds.get(prefix) ?? status]) as Status);
        prefix += `${segment}/`;
      }
    }
  }

  at(path: string): NodeRecord | undefined {
    return this.byPath.get(path);
  }

  /** What follows `prefix` in paths, in the order in which it started. */
  under(prefix: string): string[] {
    return [...(this.segments.get(prefix) ?? [])];
  }

  /** The most urgent thing that waits for someone, anywhere under `prefix`. */
  holdUnder(prefix: string): Status | undefined {
    return this.holds.get(prefix);
  }

  /** The same, of these nodes and all under them. */
  holdAmong(paths: string[]): Status | undefined {
    const statuses = paths.map((path) => this.holdUnder(`${path}/`) ?? this.statusOf(this.at(path)));
    return mostUrgent(statuses.filter(isHold));
  }

  statusOf(node: NodeRecord | undefined): Status {
    if (!node) return "pending";
    if (node.status === "succeeded" && node.error?.code === "undo_failed") return "undo_failed";
    // Nothing executes in a parked run, though the nodes around its wait are on record as running.
    return node.status === "running" && this.run.status !== "running" ? "unfinished" : node.status;
  }

  /** The items of a map, or the rounds of a loop, that have begun. */
  itemsOf(path: string): Item[] {
    let items = this.items.get(path);
    if (!items) {
      const segments = this.under(`${path}/`).sort((a, b) => Number(a) - Number(b));
      items = segments.map((segment) => ({ segment, status: this.statusUnder(`${path}/${segment}/`) }));
      this.items.set(path, items);
    }
    return items;
  }

  private statusUnder(prefix: string): Status {
    const own = this.under(prefix).map((segment) => this.at(prefix + segment));
    const hasRecovered = own.some((node) => node?.kind === "try" && node.arm === "recover" && node.status !== "failed");
    const caught: Status[] = hasRecovered ? ["failed", "cancelled", "undone", "pending"] : [];
    const statuses = own.map((node) => this.statusOf(node)).filter((status) => !caught.includes(status));
    return mostUrgent([...statuses, this.holdUnder(prefix) ?? "succeeded"]) as Status;
  }
}
