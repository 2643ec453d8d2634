/** Keeps `lanes` calls of `job` going, each lane at least once, for as long as `goesOn` says. */
export async function inLanes(lanes: number, goesOn: () => boolean, job: () => Promise<unknown>): Promise<void> {
  const lane = async () => {
    do await job();
    while (goesOn());
  };
  await Promise.all(Array.from({ length: lanes }, lane));
}

export function during(ms: number): () => boolean {
  const endsAt = performance.now() + ms;
  return () => performance.now() < endsAt;
}

/** Calls `job` with each index below `count`, `lanes` at once. */
export async function forEachIndex(count: number, lanes: number, job: (index: number) => Promise<unknown>) {
  let next = 0;
  await inLanes(
    Math.min(lanes, count),
    () => next < count,
    () => job(next++),
  );
}
