import type { TaskBounds } from "@ptc/core/internal";
import { toTable } from "../output/table.ts";
import { count, oneLine, paint, paintResults } from "../output/text.ts";
import type { Found } from "./stored-runs.ts";

export interface Report {
  findings: Found[];
  bounds: TaskBounds[];
  /** How many unfinished runs were checked. Absent if the store was left alone. */
  storedRuns?: number;
}

export const LEVELS = ["error", "warning", "note"] as const;
const COLOURS = { error: "red", warning: "yellow", note: "dim" } as const;
const RUNS_SHOWN = 5;

export function describeReport({ findings, bounds, storedRuns }: Report): string {
  paintResults();
  const counts = LEVELS.map((level) => count(findings.filter((found) => found.level === level).length, level));
  const stored =
    storedRuns === undefined ? "Stored runs were not checked." : `Checked ${count(storedRuns, "unfinished run")}.`;
  return [...findings.map(describeFinding), describeBounds(bounds), `${counts.join(", ")}. ${stored}`]
    .filter(Boolean)
    .join("\n\n");
}

function describeFinding({ level, code, task, message, runs }: Found): string {
  const lines = [
    `${paint(COLOURS[level], level)} ${paint("bold", oneLine(task))} ${paint("dim", `(${code})`)}`,
    oneLine(message, 4000),
  ];
  if (runs) {
    const more = runs.length > RUNS_SHOWN ? ", … (--json lists all)" : "";
    lines.push(`${count(runs.length, "run")}: ${oneLine(runs.slice(0, RUNS_SHOWN).join(", "), 2000)}${more}`);
  }
  return lines.join("\n  ");
}

function describeBounds(bounds: TaskBounds[]): string {
  if (bounds.length === 0) return "";
  const figure = (calls: number, attempts: number) => {
    if (calls === Infinity) return "no bound";
    return calls.toLocaleString("en") + (attempts > calls ? ` (${attempts.toLocaleString("en")} with retries)` : "");
  };
  const rows = bounds.map(({ workflow, modelCalls, modelAttempts, toolCalls, toolAttempts }) => [
    oneLine(workflow),
    figure(modelCalls, modelAttempts),
    figure(toolCalls, toolAttempts),
  ]);
  const table = toTable([["AT WORST", "MODEL CALLS", "TOOL CALLS"], ...rows]);
  const isOpen = bounds.some(({ modelCalls, toolCalls }) => modelCalls + toolCalls === Infinity);
  return isOpen ? `${table}\nWith no bound, a routine's code or its model decides. A budget sets one.` : table;
}
