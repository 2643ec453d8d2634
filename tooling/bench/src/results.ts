import { extent, median } from "simple-statistics";
import type { Case } from "./case.ts";

export const SUBJECT = "PTC";

export interface Sample {
  caseId: string;
  engine: string;
  cost: number;
}

export interface Spread {
  median: number;
  min: number;
  max: number;
}

export interface Result extends Pick<Case, "title" | "unit" | "target" | "isCount"> {
  costs: Map<string, Spread>;
  /** The fastest peer's median over PTC's: below 1 is a loss. */
  lead?: { peer: string; times: number };
  /** For a scaling target: PTC's median here over its median in the other case. */
  growth?: number;
  /** Absent when what the target compares with was not measured. */
  isMet?: boolean;
}

export function summarise(
  cases: (Pick<Case, "title" | "unit" | "target" | "isCount" | "peersAsIn"> & { id: string })[],
  samples: Sample[],
): Result[] {
  return cases.map(({ id, title, unit, target, isCount, peersAsIn }) => {
    const borrowed = samples.filter(({ caseId, engine }) => caseId === peersAsIn && engine !== SUBJECT);
    const costs = costsOf(id, [...samples, ...borrowed.map((sample) => ({ ...sample, caseId: id }))]);
    const result: Result = { title, unit, target, isCount, costs };
    const own = costs.get(SUBJECT)?.median;
    if (own === undefined) return result;

    const [fastest] = [...costs].filter(([name]) => name !== SUBJECT).sort(([, a], [, b]) => a.median - b.median);
    if (fastest) result.lead = { peer: fastest[0], times: fastest[1].median / own };

    if (target.kind === "at-most") result.isMet = own <= target.cost;
    if (target.kind === "faster" && result.lead) result.isMet = result.lead.times >= target.times;
    if (target.kind === "scales") {
      const base = costsOf(target.from, samples).get(SUBJECT);
      if (!base) return result;
      result.growth = own / base.median;
      result.isMet = result.growth <= target.atMostTimes;
    }
    return result;
  });
}

function costsOf(id: string, samples: Sample[]): Map<string, Spread> {
  const byEngine = Map.groupBy(
    samples.filter(({ caseId }) => caseId === id),
    ({ engine }) => engine,
  );
  return new Map([...byEngine].map(([engine, own]) => [engine, spreadOf(own.map(({ cost }) => cost))]));
}

export function spreadOf(costs: number[]): Spread {
  const [min, max] = extent(costs);
  return { median: median(costs), min, max };
}
