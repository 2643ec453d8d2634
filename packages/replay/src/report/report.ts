import type { Divergence } from "../divergence.ts";
import type { Tokens, WriteChange } from "../effects.ts";
import type { RunResult } from "../replay-run.ts";

export interface Report {
  runs: number;
  diverged: number;
  /** The runs that had not ended, and were replayed as far as they had come. */
  unfinished: number;
  liveCalls: number;
  /** By where they first diverged, the largest first. */
  groups: Group[];
  writes: WriteGroup[];
  tokens: Tokens;
  notices: { workflow: string; message: string; runs: number }[];
}

export interface Group extends Pick<Divergence, "path" | "change" | "reason"> {
  /** "other" gathers all that is past the limit on groups. */
  kind: Divergence["kind"] | "other";
  workflow: string;
  /** As in "37 of 500 now skip `review`: `risk` gave low, was high". */
  summary: string;
  /** Whether `change` is that of all its runs, or only of the first. */
  isUniform: boolean;
  runs: number;
  runIds: string[];
}

export interface WriteGroup extends Omit<WriteChange, "detail"> {
  workflow: string;
  count: number;
  examples: { runId: string; detail: string }[];
}

// These bound the report's memory, however many runs there are.
const MAX_GROUPS = 200;
const MAX_IDS = 100_000;
const MAX_EXAMPLES = 3;

/** Sums up runs without keeping them. */
export class Tally {
  private readonly totals = { runs: 0, diverged: 0, unfinished: 0, liveCalls: 0 };
  private readonly tokens: Tokens = { was: 0, now: 0, unansweredCalls: 0 };
  private readonly runsByWorkflow = new Map<string, number>();
  private readonly groups = new Map<string, Omit<Group, "summary"> & { consequence: string }>();
  private readonly writes = new Map<string, WriteGroup>();
  private readonly notices = new Map<string, Report["notices"][number]>();

  add(result: RunResult): void {
    const { id, workflow, divergence, tokens } = result;
    this.totals.runs++;
    this.totals.unfinished += Number(result.isUnfinished);
    this.totals.liveCalls += result.liveCalls;
    this.runsByWorkflow.set(workflow, (this.runsByWorkflow.get(workflow) ?? 0) + 1);
    for (const key of ["was", "now", "unansweredCalls"] as const) this.tokens[key] += tokens?.[key] ?? 0;
    if (divergence) this.addDivergence(result, divergence);

    for (const { detail, ...write } of result.writes) {
      const entry = { workflow, ...write, count: 0, examples: [] };
      const group = groupIn(this.writes, [workflow, write], entry, { ...entry, path: "*" });
      if (group.count++ < MAX_EXAMPLES) group.examples.push({ runId: id, detail });
    }
    for (const message of result.notices) {
      const other = { workflow, message: "There are further notices", runs: 0 };
      groupIn(this.notices, [workflow, message], { workflow, message, runs: 0 }, other).runs++;
    }
  }

  report(): Report {
    const groups = [...this.groups.values()].map(({ consequence, ...group }): Group => {
      const { kind, path, change, isUniform, runs, workflow } = group;
      const share = `${format(runs)} of ${format(this.runsByWorkflow.get(workflow) ?? 0)}`;
      const example = isUniform ? "" : "for one, ";
      const cause = kind === "refused" ? change : `${path ? `\`${path}\`` : "the run"} ${change}`;
      return {
        summary: kind === "other" ? `${share} diverge elsewhere` : `${share} now ${consequence}: ${example}${cause}`,
        ...group,
      };
    });
    return {
      ...this.totals,
      groups: groups.sort((a, b) => b.runs - a.runs),
      writes: [...this.writes.values()].sort((a, b) => b.count - a.count),
      tokens: this.tokens,
      notices: [...this.notices.values()],
    };
  }

  private addDivergence({ id, workflow }: RunResult, divergence: NonNullable<RunResult["divergence"]>): void {
    const { kind, path, consequence, reason, change, shape } = divergence;
    // Other reasons often hold one run's values, but a table's row tells causes apart.
    const rows = [reason?.was, reason?.now].map((text) => /\brow \d+/i.exec(text ?? "")?.[0]);
    const counts = { workflow, isUniform: true, runs: 0, runIds: [] };
    const other = { ...counts, kind: "other" as const, path: "", change: "", consequence: "" };
    const group = groupIn(
      this.groups,
      [workflow, kind, path, shape, consequence, rows],
      { kind, path, change, reason, consequence, ...counts },
      other,
    );
    group.isUniform &&= group.change === change;
    group.runs++;
    if (++this.totals.diverged <= MAX_IDS || group.runs <= MAX_EXAMPLES) group.runIds.push(id);
  }
}

/** The group with this key, which begins as `first`. Once there are too many, one that begins as `other` takes the rest. */
function groupIn<T>(groups: Map<string, T>, parts: unknown[], first: T, other: T): T {
  let key = JSON.stringify(parts);
  const isOverflow = groups.size >= MAX_GROUPS && !groups.has(key);
  if (isOverflow) key = JSON.stringify(other);
  if (!groups.has(key)) groups.set(key, isOverflow ? other : first);
  return groups.get(key) as T;
}

export function format(count: number): string {
  return count.toLocaleString("en");
}
