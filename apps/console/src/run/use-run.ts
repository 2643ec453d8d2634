import { useQuery } from "@tanstack/react-query";
import { useEffect, useMemo, useRef, useState, useSyncExternalStore } from "react";
import { client } from "../shell/gateway.ts";
import { Journal } from "./journal.ts";
import { RunNodes } from "./nodes.ts";

const LEAST_PAUSE_MS = 100;
const POLL_MS = 3000;

/**
 * A run, kept up to date. The gateway alone folds the journal into nodes; an event tells that they have changed.
 * No value is loaded here.
 */
export function useRun(id: string) {
  const [journal] = useState(() => new Journal());
  const [seq, setSeq] = useState(0);
  useEffect(() => void journal.subscribe(() => setSeq(journal.seq)), [journal]);
  const tookMs = useRef(0);

  const query = useQuery({
    queryKey: ["run", id],
    gcTime: 0,
    async queryFn({ signal }) {
      const [began, upTo] = [performance.now(), journal.seq];
      const run = await client.get(id, { values: false, signal });
      const records = run && (await client.nodes(id, { values: false, signal }));
      tookMs.current = performance.now() - began;
      return run && records ? { run, records, upTo } : null;
    },
    structuralSharing: false,
  });
  const { data, refetch, isFetching, isError } = query;

  // A large run is asked for less often, so that watching it takes a bounded share of the gateway's time.
  const isBehind = data != null && data.upTo < seq;
  useEffect(() => {
    if (isFetching || (!isBehind && !isError)) return;
    const timer = setTimeout(refetch, isError ? POLL_MS : Math.max(LEAST_PAUSE_MS, 2 * tookMs.current));
    return () => clearTimeout(timer);
  }, [isBehind, isFetching, isError, refetch]);

  // No event tells that a run was queued by an answer, or that one which had failed is being retried.
  const { status, endedAt } = data?.run ?? {};
  const polled = useQuery({
    queryKey: ["run", id, "status"],
    queryFn: async ({ signal }) => (await client.get(id, { values: false, signal })) ?? null,
    enabled: status !== undefined && status !== "succeeded" && status !== "cancelled",
    refetchInterval: POLL_MS,
    gcTime: 0,
  });
  const hasMoved =
    polled.dataUpdatedAt > query.dataUpdatedAt && (polled.data?.status !== status || polled.data?.endedAt !== endedAt);
  useEffect(() => {
    if (hasMoved) void refetch();
  }, [hasMoved, refetch]);

  useEvents(id, journal, data ? (endedAt ?? "open") : undefined);
  const nodes = useMemo(() => data && new RunNodes(data.run, data.records), [data]);
  return { query, nodes, journal };
}

/** The stream closes when the run ends, so it is opened again for each new `life`. */
function useEvents(id: string, journal: Journal, life: number | "open" | undefined): void {
  // A browser has six connections to a host, which tabs that nobody looks at would use up.
  const isVisible = useSyncExternalStore(onVisibilityChange, () => !document.hidden);
  useEffect(() => {
    if (life === undefined || !isVisible) return;
    const stop = new AbortController();
    let again: ReturnType<typeof setTimeout>;
    async function follow() {
      try {
        const options = { after: journal.seq, values: false, reconnectMs: Infinity, signal: stop.signal };
        for await (const event of client.stream(id, options)) journal.add(event);
      } catch {
        // The run's other requests meet the same refusal, and show it.
        again = setTimeout(follow, POLL_MS);
      }
    }
    void follow();
    return () => {
      stop.abort();
      clearTimeout(again);
    };
  }, [id, journal, life, isVisible]);
}

function onVisibilityChange(listener: () => void): () => void {
  document.addEventListener("visibilitychange", listener);
  return () => document.removeEventListener("visibilitychange", listener);
}
