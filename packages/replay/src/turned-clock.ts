/** What some code gave, and what it looked at. */
export interface Watched {
  result: unknown;
  hasReadClock: boolean;
  hasDrawn: boolean;
}

/** Runs code with the clock turned to `time`. No other code sees that, since it ends where this first awaits. */
export function runAt(time: number, run: () => unknown): Watched {
  const { Date: RealDate } = globalThis;
  const { random } = Math;
  const watched: Watched = { result: undefined, hasReadClock: false, hasDrawn: false };
  let offset = time - RealDate.now();
  const now = () => {
    watched.hasReadClock = true;
    return RealDate.now() + offset;
  };
  try {
    globalThis.Date = new Proxy(RealDate, {
      construct: (target, args, made) => Reflect.construct(target, args.length === 0 ? [now()] : args, made),
      get: (target, key) => (key === "now" ? now : Reflect.get(target, key)),
    });
    Math.random = () => {
      watched.hasDrawn = true;
      return random();
    };
    watched.result = run();
    return watched;
  } finally {
    // The code may have kept its `Date`.
    offset = 0;
    globalThis.Date = RealDate;
    Math.random = random;
  }
}
