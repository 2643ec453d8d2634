import { Thread } from "./thread.ts";

const MAX_THREADS = 8;
/** Most rounds take under a millisecond, so programs share a thread until one has kept it for this long. */
const PATIENCE_MS = 100;
/** How long a thread without programs waits for the next. */
const LINGER_MS = 1000;

interface Seat {
  thread: Thread;
  state: "free" | "busy" | "slow";
  timer?: NodeJS.Timeout;
}

const seats = new Set<Seat>();
const queue = new Set<{ id: number; take(seat: Seat): void }>();

/** Lends a thread to a program: the one that holds its engine, unless another program is slow there. */
export async function withThread<T>(id: number, work: (thread: Thread) => Promise<T>): Promise<T> {
  const seat = await new Promise<Seat>((take) => {
    queue.add({ id, take });
    dispatch();
  });
  try {
    await seat.thread.ready;
    seat.timer = setTimeout(() => {
      seat.state = "slow";
      dispatch();
    }, PATIENCE_MS);
    return await work(seat.thread);
  } finally {
    clearTimeout(seat.timer);
    seat.state = "free";
    retireIfEmpty(seat);
    dispatch();
  }
}

/** Frees a program's engine, wherever it is. */
export function forget(id: number): void {
  const seat = homeOf(id);
  if (!seat) return;
  seat.thread.drop(id);
  retireIfEmpty(seat);
}

function homeOf(id: number): Seat | undefined {
  return [...seats].find(({ thread }) => thread.programs.has(id));
}

function dispatch(): void {
  for (const waiter of queue) {
    const home = homeOf(waiter.id);
    if (home?.state === "busy") continue;
    const seat = home?.state === "free" ? home : spareSeat();
    if (!seat) continue;
    if (seat !== home) forget(waiter.id);
    clearTimeout(seat.timer);
    seat.state = "busy";
    queue.delete(waiter);
    waiter.take(seat);
  }
}

function spareSeat(): Seat | undefined {
  const all = [...seats];
  const free = all.find(({ state }) => state === "free");
  if (free || all.length === MAX_THREADS || all.some(({ state }) => state === "busy")) return free;
  const seat: Seat = { thread: new Thread(() => seats.delete(seat)), state: "free" };
  seats.add(seat);
  return seat;
}

function retireIfEmpty(seat: Seat): void {
  if (seat.state !== "free" || seat.thread.programs.size > 0) return;
  seat.timer = setTimeout(() => {
    seats.delete(seat);
    seat.thread.end();
  }, LINGER_MS).unref();
}
