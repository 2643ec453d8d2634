import { isDeepStrictEqual } from "node:util";

/**
 * Whether a step that gave `result` does so by time or chance: run again, it reads the clock, draws a random number or
 * gives something else. Only this step can see the watching versions, since they are gone before anything else runs.
 */
export async function varies(run: () => unknown, result: unknown): Promise<boolean> {
  const { Date: RealDate } = globalThis;
  const { random } = Math;
  let hasLooked = false;
  const looking = <T>(value: T, looks = true) => {
    hasLooked ||= looks;
    return value;
  };
  let again: unknown;
  try {
    globalThis.Date = new Proxy(RealDate, {
      construct: (target, args, made) => looking(Reflect.construct(target, args, made), args.length === 0),
      get: (target, key) => looking(Reflect.get(target, key), key === "now"),
    });
    Math.random = () => looking(random());
    again = run();
  } finally {
    globalThis.Date = RealDate;
    Math.random = random;
  }
  return !isDeepStrictEqual(await again, result) || hasLooked;
}
