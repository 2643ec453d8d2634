import type { GraphDescription, NodeDescription, NodeRecord, TaskDescription } from "@ptc/core";
import { type Item, mostUrgent, prefixUnder, type RunNodes } from "../run/nodes.ts";
import { number, unescapeKey } from "../ui/format.ts";
import { isTrouble, type Status } from "../ui/status.tsx";
import {
  type Definitions,
  define,
  edgesAmong,
  edgesOf,
  idsInArms,
  inside,
  locate,
  namespaceOf,
  toolPattern,
} from "./definitions.ts";
import { forks, type Kind, nests, repeats } from "./kinds.tsx";
import { type PlanStep, type Plans, reviewsIn, stepKey } from "./plans.ts";

/** One node as it is drawn, with whatever is open inside it. */
export interface Box {
  path: string;
  label: string;
  kind: Kind;
  task?: string;
  /** Of a plan. */
  steps?: number;
  /** Absent in the graph of a workflow that is not running. */
  status?: Status;
  record?: NodeRecord;
  /** What waits for someone inside it, while it is closed. */
  hold?: Status;
  max?: number;
  items?: Item[];
  isOpen?: boolean;
  pager?: Pager;
  groups: Group[];
}

export interface Group {
  /** An arm's name. */
  label?: string;
  state?: "taken" | "skipped";
  boxes: Box[];
  /** Without them, the boxes are a list in the order in which they started. */
  edges?: [from: number, to: number][];
}

export interface Pager {
  label: string;
  /** The cursors that its buttons lead to. */
  previous?: string;
  next?: string;
}

/** What the user has chosen, by the path of each box. A cursor is the segment of an item or a call that is in view. */
export interface Choices {
  open: ReadonlyMap<string, boolean>;
  cursors: ReadonlyMap<string, string>;
}

interface Plan {
  number: number;
  steps: (PlanStep & { key: string })[];
}

const PAGE = 12;
/** Past this many boxes, only the user or a trouble opens more. */
const ROOM = 120;
/** A wider graph is listed, because laying it out would hold the page up. */
const MAX_LAID_OUT = 200;

/** Chooses what to draw: one item of each map and one page of each routine, so that a large run costs no more. */
export class Boxes {
  private readonly nodes: RunNodes | undefined;
  private readonly choices: Choices;
  private readonly plans: Plans;
  private drawn = 0;
  /** The paths of the plans that would have been drawn, had they been loaded. */
  readonly missingPlans: string[] = [];

  constructor(nodes: RunNodes | undefined, choices: Choices, plans: Plans) {
    this.plans = plans;
    this.nodes = nodes;
    this.choices = choices;
  }

  root(name: string, workflow: TaskDescription | undefined): Group {
    const { groups, pager } = this.contents("", "", workflow ?? {});
    const [group] = groups as [Group];
    if (group.edges) return group;
    const status = this.nodes?.run.status;
    const whole: Box = {
      path: "",
      label: name,
      kind: workflow?.kind,
      status,
      pager,
      groups: group.boxes.length > 0 ? groups : [],
    };
    const isOneCall = workflow && !nests(workflow.kind);
    return {
      boxes: isOneCall && group.boxes.length > 0 ? group.boxes : [isOneCall ? { ...whole, path: name } : whole],
      edges: [],
    };
  }

  private contents(path: string, prefix: string, around: Definitions): Pick<Box, "groups" | "pager"> {
    const { graph, tools = [] } = around;
    const recorded = this.nodes?.under(prefix) ?? [];
    const known = graph && namespaceOf(graph);
    if (graph && graph.nodes.length <= MAX_LAID_OUT) {
      const group = this.block(graph, prefix, around);
      // The run may be older than the code.
      const strays = recorded.filter((id) => !known?.has(id)).slice(0, MAX_LAID_OUT);
      group.boxes.push(...strays.map((id) => this.box(prefix, id, around)));
      return { groups: [group] };
    }

    const declared = graph ? graph.nodes.map(({ id }) => id) : tools.map(({ name }) => toolPattern(name));
    const plans = graph ? new Map<string, Plan>() : this.plansIn(prefix, recorded);
    const ids = this.nodes && !graph ? this.calls(path, prefix, recorded, plans) : declared;
    const members = ids.map((id) => [id, ...(plans.get(id)?.steps.map(({ key }) => key) ?? [])]);
    const urgent = (id: string) =>
      this.nodes?.holdUnder(`${prefix}${id}/`) ?? this.nodes?.statusOf(this.nodes.at(prefix + id)) ?? [];
    const statuses = members.map((each) => mostUrgent(each.flatMap(urgent)));
    const start = Math.floor(this.cursor(path, members, statuses) / PAGE) * PAGE;
    const boxes = ids.slice(start, start + PAGE).map((id, index) => {
      const plan = plans.get(id);
      if (plan) return this.plan(prefix, id, plan, around);
      const tool = !this.nodes && !graph ? tools[start + index] : undefined;
      return tool ? { path: prefix + id, label: tool.name, kind: tool.kind, groups: [] } : this.box(prefix, id, around);
    });
    const label = `${number(start + 1)}–${number(start + boxes.length)} of ${number(ids.length)}`;
    const pager = ids.length > PAGE ? { label, previous: ids[start - PAGE], next: ids[start + PAGE] } : undefined;
    return { groups: [{ boxes }], pager };
  }

  /** Without the steps in which an agent or a program keeps its books. The timeline has those. */
  private calls(path: string, prefix: string, ids: string[], plans: Map<string, Plan>): string[] {
    const planned = new Set([...plans.values()].flatMap(({ steps }) => steps.map(({ key }) => key)));
    const calls = ids.filter((id) => {
      if (plans.has(id) || planned.has(id)) return plans.has(id);
      const { kind, status } = this.nodes?.at(prefix + id) ?? {};
      return kind !== "step" || status !== "succeeded" || id === this.choices.cursors.get(path);
    });
    return calls.length > 0 ? calls : ids;
  }

  /** By the key of the review that accepted each. A step that an earlier plan finished is not run again, and is left out. */
  private plansIn(prefix: string, keys: string[]): Map<string, Plan> {
    const plans = new Map<string, Plan>();
    const finished = new Set<string>();
    for (const [review, number] of reviewsIn(keys)) {
      const given = this.plans.get(prefix + review);
      if (given === undefined) this.missingPlans.push(prefix + review);
      if (!given || given.length > MAX_LAID_OUT) continue;
      const steps = given
        .filter(({ id }) => !finished.has(id))
        .map((step) => ({ ...step, key: stepKey(number, step.id) }));
      for (const { id, key } of steps) if (this.nodes?.at(prefix + key)?.status === "succeeded") finished.add(id);
      plans.set(review, { number, steps });
    }
    return plans;
  }

  private plan(prefix: string, review: string, { number, steps }: Plan, around: Definitions): Box {
    const path = prefix + review;
    const boxes = steps.map(({ key, id, tool }) => {
      const box = this.box(prefix, key, around);
      return { ...box, label: id, task: tool, kind: box.kind ?? define(around, key, tool).tool?.kind };
    });
    const urgent = mostUrgent(boxes.flatMap(({ status }) => status ?? []));
    const hold = this.nodes?.holdAmong(boxes.map((box) => box.path));
    const status = hold ? "unfinished" : urgent;
    const isOpen = this.choices.open.get(path) ?? true;
    const box: Box = {
      path,
      label: `Plan ${number}`,
      kind: "workflow",
      steps: steps.length,
      status,
      isOpen,
      groups: [],
    };
    return isOpen ? { ...box, groups: [{ boxes, edges: edgesAmong(steps) }] } : { ...box, hold };
  }

  /** The index of the place that holds the segment which the user chose, or else that of the most urgent. */
  private cursor(path: string, places: string[][], statuses: (Status | undefined)[]): number {
    const chosen = places.findIndex((segments) => segments.includes(this.choices.cursors.get(path) ?? ""));
    if (chosen !== -1) return chosen;
    const hasSucceeded = (path === "" ? this.nodes?.run : this.nodes?.at(path))?.status === "succeeded";
    return hasSucceeded
      ? 0
      : Math.max(0, statuses.indexOf(mostUrgent(statuses.filter((status) => status !== undefined))));
  }

  private block(graph: GraphDescription, prefix: string, around: Definitions, isSkipped = false): Group {
    return { boxes: graph.nodes.map(({ id }) => this.box(prefix, id, around, isSkipped)), edges: edgesOf(graph) };
  }

  private box(prefix: string, id: string, around: Definitions, isSkipped = false): Box {
    const { nodes } = this;
    const path = prefix + id;
    const record = nodes?.at(path);
    const defined = define(around, id, record?.task);
    const { spec } = defined;
    const kind = record?.kind ?? spec?.kind;
    const status = nodes && (isSkipped ? "skipped" : nodes.statusOf(record));
    const task = record?.task ?? spec?.task;
    const box: Box = { path, label: unescapeKey(id), kind, task, status, record, max: spec?.max, groups: [] };
    this.drawn++;
    if (status === "skipped") return box;
    if (repeats(kind)) box.items = nodes?.itemsOf(path);

    const within = inside(around, defined);
    const hasInside = within.graph?.nodes.length || (nodes ? nodes.under(`${path}/`).length : within.tools?.length);
    const hasArms = forks(kind) && spec?.arms?.some((arm) => arm.nodes.length > 0);
    if (!hasArms && !(nests(kind) && hasInside)) return box;

    const hold = hasArms
      ? nodes?.holdAmong(idsInArms(spec).map((each) => prefix + each))
      : nodes?.holdUnder(`${path}/`);
    const isWanted = hasArms || (nodes ? status !== "pending" : kind !== "workflow");
    const isUrgent = hold !== undefined || (status !== undefined && isTrouble(status));
    box.isOpen = this.choices.open.get(path) ?? (isUrgent || (isWanted && this.drawn < ROOM));
    if (!box.isOpen) return { ...box, hold };
    if (hasArms) return { ...box, groups: this.arms(spec as NodeDescription, record, prefix, around) };
    return { ...box, ...(repeats(kind) ? this.item(box, within) : this.contents(path, `${path}/`, within)) };
  }

  private arms(
    { arms = [], kind }: NodeDescription,
    record: NodeRecord | undefined,
    prefix: string,
    around: Definitions,
  ) {
    return arms.map((arm): Group => {
      // The body of a `try` has run, even if it then recovered.
      const hasRun = arm.name === record?.arm || (kind === "try" && arm.name === "body");
      const state = record?.arm === undefined ? undefined : hasRun ? "taken" : "skipped";
      const group = this.block(arm, prefix, around, state === "skipped");
      return { ...group, label: arm.name, state, edges: state === "skipped" ? undefined : group.edges };
    });
  }

  private item({ path, kind, items = [] }: Box, within: Definitions): Pick<Box, "groups" | "pager"> {
    const segments = items.map(({ segment }) => segment);
    const at = this.cursor(
      path,
      segments.map((segment) => [segment]),
      items.map(({ status }) => status),
    );
    const prefix = `${path}/${segments[at] ?? "*"}/`;
    const { groups } = this.contents(prefix.slice(0, -1), prefix, within);
    if (items.length === 0) return { groups };
    const label = `${kind === "loop" ? "Round" : "Item"} ${number(Number(segments[at]) + 1)} of ${number(Number(segments.at(-1)) + 1)}`;
    return { groups, pager: { label, previous: segments[at - 1], next: segments[at + 1] } };
  }
}

/** The choices with which the node at `path` is in view. */
export function revealing(path: string, choices: Choices, workflow?: TaskDescription, nodes?: RunNodes): Choices {
  const [open, cursors] = [new Map(choices.open), new Map(choices.cursors)];
  const segments = path.split("/");
  for (const [depth, segment] of segments.entries()) {
    const around = segments.slice(0, depth).join("/");
    open.set(around, true);
    cursors.set(around, segment);
    // The branches that hold a node stand beside it in paths.
    const graph =
      workflow && locate(workflow, segments.slice(0, depth + 1).join("/"), (at) => nodes?.at(at)?.task).graph;
    for (const fork of graph ? namespaceOf(graph).values() : []) {
      if (idsInArms(fork).includes(segment)) open.set(prefixUnder(around) + fork.id, true);
    }
  }
  return { open, cursors };
}
