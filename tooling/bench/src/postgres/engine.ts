import type { AnyEngine, Runner, Value, Work } from "../engine.ts";

/** Runs at once in the cases that have many, and what a worker may take at once. */
export const RUNS_AT_ONCE = 64;
/** The peers' connections. PTC keeps its default of 10. */
export const POOL_SIZE = 20;

export interface DurableWork extends Work {
  /** Of a database that the engine has to itself. */
  url: string;
  /** Only PTC tells the two apart. */
  kind: "read" | "write";
}

/** A chain whose runs go through the database to a worker. */
export interface Queue {
  /** Stores a run and gives its id. */
  add(input: Value): Promise<string>;
  /** What the database holds as the run's output: undefined until it has ended. */
  output(id: string): Promise<Value | undefined>;
  close(): Promise<void>;
}

export interface PageFilter {
  workflow?: string;
  tenant?: string;
  status?: "waiting" | "failed";
}

/** Gives the number of entries on a page. */
export type PageQuery = () => Promise<number>;

/** Workflows that make one call and then wait for a person. */
export interface Parking {
  /** Resolves once the run waits. */
  park(run: { workflow: string; tenant: string }, input: Value): Promise<void>;
  /** The query for a page, counted from 0. */
  runsPage(filter: PageFilter, page: number): Promise<PageQuery>;
  approvalsPage(filter: Pick<PageFilter, "tenant">, page: number): Promise<PageQuery>;
  close(): Promise<void>;
}

export const PAGE_SIZE = 50;
export const PARKED_WORKFLOWS = ["parked-a", "parked-b"] as const;

export interface DurableEngine extends AnyEngine {
  store: "postgres";
  /** A run resolves once its end is committed. */
  chain(work: DurableWork): Promise<Runner<Value, Value>>;
  /** Absent if the library has no queue. Where there is `parking`, the worker serves those workflows too. */
  queue?(work: DurableWork): Promise<Queue>;
  parking?(work: DurableWork): Promise<Parking>;
}
