import type { NodeRecord, Run } from "@ptc/core";
import prettyMs from "pretty-ms";
import { toTable } from "../output/table.ts";
import { type Colour, count, oneLine, paint } from "../output/text.ts";
import { fromNow } from "../output/time.ts";
import { PRODUCERS } from "./events.ts";

const MAX_ROWS = 40;
/** How many like nodes are shown one by one. */
const FEW = 3;

type ShownNode = Omit<NodeRecord, "status"> & { status: NodeRecord["status"] | "unfinished" };

const MARKS: Record<ShownNode["status"], [mark: string, colour: Colour]> = {
  in_doubt: ["?", "red"],
  failed: ["✗", "red"],
  waiting: ["?", "yellow"],
  running: ["·", "cyan"],
  unfinished: ["·", "dim"],
  undone: ["↩", "yellow"],
  cancelled: ["✗", "dim"],
  succeeded: ["✓", "green"],
  pending: ["-", "dim"],
  skipped: ["-", "dim"],
};
const BY_URGENCY = Object.keys(MARKS);

interface Row {
  cells: [string, string];
  isRoutine: boolean;
}

/** A run's nodes in the order in which they started. Unless `all` is set, its length does not grow with the run. */
export function describeNodes({ status }: Run, records: NodeRecord[], all: boolean): string {
  // Nothing executes in a parked run, though the nodes around its wait are on record as running.
  const nodes: ShownNode[] = records.map((node) =>
    node.status === "running" && status !== "running" ? { ...node, status: "unfinished" } : node,
  );
  if (all) return toTable(nodes.map((node) => rowOf(node).cells));
  const patternOf = patterns(nodes);
  const hasRun = ({ status }: ShownNode) => status !== "pending" && status !== "skipped";
  const groups = Map.groupBy(nodes.filter(hasRun), patternOf);
  const rows = [...groups].flatMap(([pattern, like]) =>
    like.length > FEW ? summarise(pattern, like) : like.map(rowOf),
  );

  const listed = (label: string, status: string) => {
    const names = [...new Set(nodes.filter((node) => node.status === status).map(patternOf))];
    const others = names.filter((name) => !groups.has(name));
    return others.length > 0 ? paint("dim", oneLine(`${label}: ${others.join(", ")}`, 300)) : "";
  };
  const table = toTable(shorten(rows).map(({ cells }) => cells));
  return [table, listed("Skipped", "skipped"), listed("Not started", "pending")].filter(Boolean).join("\n");
}

/** Gives a path with `*` in place of each map's item and each loop's round. */
function patterns(nodes: ShownNode[]): (node: ShownNode) => string {
  const repeaters = new Set(nodes.filter(({ kind }) => kind === "map" || kind === "loop").map(({ path }) => path));
  return ({ path }) => {
    const segments = path.split("/");
    return segments.map((segment, at) => (repeaters.has(segments.slice(0, at).join("/")) ? "*" : segment)).join("/");
  };
}

function summarise(pattern: string, like: ShownNode[]): Row[] {
  const tally = (labelOf: (node: ShownNode) => string | undefined | false) =>
    [...Map.groupBy(like, labelOf)].flatMap(([label, { length }]) =>
      label ? `${length.toLocaleString("en")} ${label}` : [],
    );
  const urgency = ({ status }: ShownNode) => BY_URGENCY.indexOf(status);
  const troubled = like.filter(isTroubled).sort((a, b) => urgency(a) - urgency(b));
  const { status, task, kind } = (troubled[0] ?? like[0]) as ShownNode;
  const facts = [
    task ?? kind,
    ...tally((node) => node.status.replace("_", " ")),
    ...tally(({ arm }) => arm !== undefined && `took "${arm}"`),
    ...tally(({ kind, output }) => kind === "decision" && output !== undefined && `chose "${output}"`),
    ...tally(({ by }) => by && `by ${by}`),
    ...tally(({ attempts }) => attempts > 1 && "retried"),
  ];
  const summary = row(MARKS[status], pattern, facts, troubled.length === 0);
  return [summary, ...troubled.slice(0, FEW).map(rowOf)];
}

function rowOf(node: ShownNode): Row {
  const { path, status, task, kind, startedAt, endedAt, attempts, usage, arm, by, reason, error } = node;
  const facts = [task ?? kind];
  if (status !== "succeeded") facts.push(status.replace("_", " "));
  if (startedAt !== undefined && status !== "unfinished")
    facts.push(endedAt ? prettyMs(endedAt - startedAt) : `started ${fromNow(startedAt)}`);
  if (attempts > 1) facts.push(count(attempts, "attempt"));
  if (usage) facts.push(count(usage.inputTokens + usage.outputTokens, "token"));
  if (kind === "decision" && node.output !== undefined) facts.push(`chose "${node.output}"`);
  if (arm !== undefined) facts.push(`took "${arm}"`);
  if (by) facts.push(by === "model" ? `answered by ${node.model ?? "a model"}` : (PRODUCERS[by] ?? `settled by ${by}`));

  const why = [reason, ...(node.verdicts ?? []).map((it) => `Policy ${it.policy} says ${it.action}: ${it.reason}`)];
  const lastFailure = node.failures?.at(-1);
  // A failure climbs through every node around the one that failed, where its message is shown.
  if (error && status !== "in_doubt")
    why.push((error.path ?? path) === path ? `[${error.code}] ${error.message}` : undefined);
  else if (lastFailure) why.push(`Attempt ${lastFailure.attempt} failed: ${lastFailure.error.message}`);
  const mark =
    arm !== undefined && ["succeeded", "running", "unfinished"].includes(status)
      ? (["→", "cyan"] as const)
      : MARKS[status];
  return row(mark, path, [[facts.filter(Boolean).join(", "), ...why.filter(Boolean)].join(": ")], !isTroubled(node));
}

function row([mark, colour]: readonly [string, Colour], path: string, facts: unknown[], isRoutine: boolean): Row {
  return { cells: [`${paint(colour, mark)} ${oneLine(path)}`, oneLine(facts.filter(Boolean).join(", "))], isRoutine };
}

function isTroubled({ status, error }: ShownNode): boolean {
  return status !== "succeeded" || error !== undefined;
}

/** Keeps the start, the end and the first troubles. A routine's calls have keys of its own, which form no pattern. */
function shorten(rows: Row[]): Row[] {
  if (rows.length <= MAX_ROWS) return rows;
  const ends = MAX_ROWS / 4;
  const middle = rows.slice(ends, -ends);
  const kept = middle.filter(({ isRoutine }) => !isRoutine).slice(0, 2 * ends);
  const gap = row(["…", "dim"], "", [`${count(middle.length - kept.length, "more row")}, which --all shows`], true);
  return [...rows.slice(0, ends), ...(kept.length < middle.length ? [gap] : []), ...kept, ...rows.slice(-ends)];
}
