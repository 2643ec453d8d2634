import { useEffect, useState } from "react";
import { duration, fromNow } from "./format.ts";

export function useNow(everyMs: number | false): number {
  const [, tick] = useState(0);
  useEffect(() => {
    if (!everyMs) return;
    const timer = setInterval(() => tick((ticks) => ticks + 1), everyMs);
    return () => clearInterval(timer);
  }, [everyMs]);
  return Date.now();
}

/** A time that has passed, even if this clock is behind the gateway's. */
export function When({ at }: { at: number }) {
  const date = new Date(at);
  return (
    <time
      dateTime={date.toISOString()}
      title={date.toLocaleString(undefined, { dateStyle: "full", timeStyle: "long" })}
    >
      {fromNow(at, Math.max(at, useNow(5000)))}
    </time>
  );
}

export function Elapsed({ from, to }: { from: number; to: number | undefined }) {
  const now = useNow(to === undefined && 1000);
  if (to !== undefined) return duration(to - from);
  return now - from < 1000 ? "0s" : duration(Math.floor((now - from) / 1000) * 1000);
}
