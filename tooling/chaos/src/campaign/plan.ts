import { hash } from "node:crypto";
import { uniformFloat64 } from "pure-rand/distribution/uniformFloat64";
import { xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";
import type { Pattern } from "../rig/ledger.ts";
import { type Order, papersFor } from "./orders.config.ts";

const FAULTS = ["kill -9", "SIGSTOP", "restart", "kill -9 and restart"] as const;
const REVIEWS = ["none", "none", "none", "none", "approve", "approve", "approve", "reject", "expire"] as const;
const DECLINED_SHARE = 0.1;
/** One order in so many has papers, and so many orders in a row share theirs. */
const PAPERS = { every: 4, sharedBy: 12 };
const AIMS: Pattern[] = [
  { op: "write", call: "reserve" },
  { op: "write", call: "charge" },
  { op: "write", call: "notify" },
  { op: "write", call: "ship" },
  { op: "undo", call: "charge" },
];

/** One fault, and the runs that start around it. */
export interface Wave {
  fault: (typeof FAULTS)[number];
  /** The fault strikes while such a request has landed and is unanswered, and hits the worker that made it. */
  aim: Pattern;
  stopMode: "fast" | "immediate";
  /** From the kill to the restart. */
  delayMs: number;
  outageMs: number;
  orders: [id: string, order: Order][];
}

export function randomFrom(seed: number, purpose: string): () => number {
  const state = hash("md5", `${purpose} ${seed}`, "buffer");
  const generator = xoroshiro128plusFromState([0, 4, 8, 12].map((offset) => state.readInt32LE(offset)));
  return () => uniformFloat64(generator);
}

/** Each round has each fault once. */
export function planWaves(seed: number, runs: number, rounds: number): Wave[] {
  const random = randomFrom(seed, "plan");
  const pick = <T>(items: readonly T[]) => items[Math.floor(random() * items.length)] as T;
  const shuffled = () =>
    FAULTS.map((fault) => ({ fault, rank: random() }))
      .sort((a, b) => a.rank - b.rank)
      .map(({ fault }) => fault);
  const faults = Array.from({ length: rounds }, shuffled).flat();
  const firstOf = (wave: number) => Math.floor((wave * runs) / faults.length);

  const papersOf = (index: number) =>
    index % PAPERS.every === 0 ? papersFor(`customer ${Math.floor(index / PAPERS.sharedBy)}`) : "";

  return faults.map((fault, wave) => ({
    fault,
    // So that every campaign has a true doubt to judge.
    aim: wave === faults.indexOf("kill -9") ? { op: "write", call: "notify" } : pick(AIMS),
    stopMode: pick(["immediate", "immediate", "fast"] as const),
    delayMs: random() * 6000,
    outageMs: random() * 2000,
    orders: Array.from({ length: firstOf(wave + 1) - firstOf(wave) }, (_, index) => [
      `order-${firstOf(wave) + index}`,
      { review: pick(REVIEWS), isDeclined: random() < DECLINED_SHARE, papers: papersOf(firstOf(wave) + index) },
    ]),
  }));
}
