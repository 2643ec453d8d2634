// The rules of a service's concurrency cap, rate and circuit breaker, as one pure step on the record that all
// processes share. Times are the store's.
import type { CallLimits } from "../tasks/limits.ts";

export const DEFAULT_BREAK_MS = 30_000;
/** A pause outlives restarts, so a mistaken `Retry-After` must not close a service for good. */
const MAX_PAUSE_MS = 3_600_000;
/** A service that is still overloaded says so at once, while a model's answer may take minutes. */
const PROBE_PATIENCE_MS = 5000;
/** Starts are booked this far ahead, so that a high rate needs no round trip for each. */
const BOOK_AHEAD_MS = 50;
/** The most by which a process that is not punctual widens the gap between two starts. */
const MAX_MARGIN = 0.02;
/** A process reuses its slots, which is fastest, until another has been given nothing for this long. */
const STARVED_MS = 250;
/** A process that is this late to ask again loses its place, so that a frozen one holds no other up. */
const GRACE_MS = 1000;
const POLL_MS = { least: 20, most: 250 };

export interface LimitState {
  /** By process. */
  shares: Record<string, Share>;
  lastStartAt?: number;
  /** From a `Retry-After`. It stays until a probe has got through. */
  pausedUntil?: number;
  faults?: number;
  brokenUntil?: number;
  probe?: { by: string; at: number };
}

interface Share {
  held: number;
  waiting?: { since: number; backBy: number };
}

export interface Outcome {
  isFault: boolean;
  retryAfterMs?: number;
}

/** What a process says of itself. It states what it holds rather than what changed, so a lost answer leaks no slot. */
export interface Report {
  self: string;
  held: number;
  isProbing: boolean;
  wanted: number;
  /** How long the store lately took to answer it, which is also how unpunctual it is. */
  lagMs: number;
  outcomes: (Outcome & { wasProbe: boolean })[];
}

export interface Ruling {
  /** One time for each call that may start. */
  starts: number[];
  isProbe?: boolean;
  /** The breaker is open. */
  isRefused?: boolean;
  /** Set if calls are left, unless only the end of one of the process's own can let them go. */
  askAgainAt?: number;
}

/** Changes `state`. */
export function rule(state: LimitState, report: Report, limits: CallLimits, now: number): Ruling {
  const { self, wanted } = report;
  if (state.probe?.by === self && !report.isProbing) state.probe = undefined;
  for (const outcome of report.outcomes) takeOutcome(state, outcome, limits, now);

  const before = state.shares[self]?.waiting;
  const ruling = wanted > 0 ? admit(state, report, limits, now) : { starts: [] };
  const { starts, askAgainAt } = ruling;
  if (ruling.isProbe) state.probe = { by: self, at: now };
  if (limits.perSecond && starts.length > 0) state.lastStartAt = starts.at(-1);

  const share: Share = { held: limits.concurrency ? report.held + starts.length : 0 };
  if (askAgainAt !== undefined) {
    const since = before && starts.length === 0 ? before.since : now;
    // Mostly left as it is, so that asking in vain writes nothing.
    const isFresh = before && before.backBy >= askAgainAt + GRACE_MS / 2;
    share.waiting = { since, backBy: isFresh ? before.backBy : askAgainAt + GRACE_MS };
  }
  if (share.held > 0 || share.waiting) state.shares[self] = share;
  else delete state.shares[self];
  return ruling;
}

export function forget(state: LimitState, holder: string): void {
  delete state.shares[holder];
  if (state.probe?.by === holder) state.probe = undefined;
}

export function holdersOf({ shares, probe }: LimitState): string[] {
  return probe && !shares[probe.by] ? [...Object.keys(shares), probe.by] : Object.keys(shares);
}

/** When the record stops mattering, if nobody holds a share. */
export function expiryOf(
  { lastStartAt = 0, pausedUntil = 0, brokenUntil = 0 }: LimitState,
  limits: CallLimits,
): number {
  const last = Math.max(lastStartAt + intervalOf(limits), pausedUntil, brokenUntil);
  return Math.min(Number.MAX_SAFE_INTEGER, Math.ceil(last + MAX_PAUSE_MS));
}

function intervalOf({ perSecond = Infinity }: CallLimits): number {
  return 1000 / perSecond;
}

function takeOutcome(state: LimitState, outcome: Report["outcomes"][number], limits: CallLimits, now: number): void {
  const { isFault, retryAfterMs = 0, wasProbe } = outcome;
  if (limits.breakAfter) {
    state.faults = isFault ? (state.faults ?? 0) + 1 : undefined;
    state.brokenUntil = isFault ? now + (limits.breakMs ?? DEFAULT_BREAK_MS) : undefined;
  }
  // The service asked for a pause, and it meant every caller.
  if (retryAfterMs > 0)
    state.pausedUntil = Math.max(state.pausedUntil ?? 0, now + Math.min(retryAfterMs, MAX_PAUSE_MS));
  else if (wasProbe && !isFault && (state.pausedUntil ?? 0) <= now) state.pausedUntil = undefined;
}

function admit(state: LimitState, { self, held, wanted, lagMs }: Report, limits: CallLimits, now: number): Ruling {
  const { concurrency = Infinity, breakAfter = Infinity } = limits;
  const isBroken = (state.faults ?? 0) >= breakAfter;
  if (isBroken && (now < (state.brokenUntil ?? 0) || state.probe)) return { starts: [], isRefused: true };
  if (now < (state.pausedUntil ?? 0)) return { starts: [], askAgainAt: state.pausedUntil };

  const since = state.shares[self]?.waiting?.since ?? now;
  const pollAt = now + Math.min(Math.max((now - since) / 10, POLL_MS.least), POLL_MS.most);
  if (state.probe && state.pausedUntil !== undefined) {
    if (now < state.probe.at + PROBE_PATIENCE_MS) return { starts: [], askAgainAt: pollAt };
    state.probe = state.pausedUntil = undefined;
  }

  const others = Object.entries(state.shares).flatMap(([holder, share]) => (holder === self ? [] : share));
  const { length: ahead } = others.filter(
    ({ waiting }) => waiting && waiting.since < Math.min(since, now - STARVED_MS) && now < waiting.backBy,
  );
  const takenByOthers = others.reduce((sum, share) => sum + share.held, ahead);
  const isProbe = isBroken || state.pausedUntil !== undefined;
  const free = limits.perSecond && ahead > 0 ? 0 : concurrency - held - takenByOthers;
  // With exact gaps, the least delay of one start would put one too many into the second that follows it.
  const intervalMs = intervalOf(limits) + Math.min(lagMs, intervalOf(limits) * MAX_MARGIN);
  // No call can start before the store's answer is back.
  const earliest = now + Math.min(lagMs, BOOK_AHEAD_MS);
  const starts: number[] = [];
  let nextAt = limits.perSecond ? Math.max(earliest, (state.lastStartAt ?? -Infinity) + intervalMs) : now;
  for (const most = Math.min(wanted, free, isProbe ? 1 : Infinity); starts.length < most; nextAt += intervalMs) {
    if (nextAt > now + BOOK_AHEAD_MS) break;
    starts.push(nextAt);
  }

  const ruling: Ruling = { starts, isProbe: isProbe && starts.length > 0 };
  if (starts.length === wanted) return ruling;
  // Whoever is left is refused or waits for the probe.
  if (ruling.isProbe) ruling.askAgainAt = now;
  else if (nextAt > now + BOOK_AHEAD_MS) ruling.askAgainAt = nextAt - BOOK_AHEAD_MS / 2;
  else if (takenByOthers > 0) ruling.askAgainAt = pollAt;
  return ruling;
}
