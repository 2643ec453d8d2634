import type { Client } from "@ptc/client";
import { useQuery } from "@tanstack/react-query";
import { Download } from "lucide-react";
import { useState } from "react";
import { connect } from "../shell/gateway.ts";
import { Pending } from "../ui/states.tsx";
import type { RunNodes } from "./nodes.ts";

/** Past this, a download is broken off until the user asks for it. */
const UNASKED_BYTES = 1024 * 1024;

interface Values {
  input?: unknown;
  output?: unknown;
  prompt?: unknown;
}

/** `standIn` is what to show while there are none: that they load, have failed to, or are large. */
function useValues(
  what: string,
  key: unknown[],
  enabled: boolean,
  read: (client: Client, signal: AbortSignal) => Promise<Values>,
) {
  const [isAsked, setAsked] = useState(false);
  const query = useQuery({
    queryKey: ["values", ...key, isAsked],
    async queryFn({ signal }) {
      const large = new AbortController();
      const client = connect((bytes) => !isAsked && bytes > UNASKED_BYTES && large.abort());
      const values = await read(client, AbortSignal.any([signal, large.signal])).catch((error) => {
        if (!large.signal.aborted) throw error;
      });
      return (!large.signal.aborted && values) || null;
    },
    enabled,
    placeholderData: (earlier) => earlier ?? undefined,
    staleTime: Infinity,
    gcTime: 0,
  });
  const standIn =
    query.data === null ? (
      <button type="button" className="button" onClick={() => setAsked(true)}>
        <Download /> Load {what} (over 1 MB)
      </button>
    ) : (
      enabled && !query.data && <Pending query={query} />
    );
  return { ...query.data, standIn };
}

/** They are loaded again as the node moves on. */
export function useNodeValues(nodes: RunNodes, path: string) {
  const { id } = nodes.run;
  const { status = "pending", attempts, startedAt } = nodes.at(path) ?? {};
  return useValues(
    "its values",
    [id, path, status, attempts, startedAt],
    status !== "pending" && status !== "skipped",
    async (client, signal) => (await client.nodes(id, { path, signal }))[0] ?? {},
  );
}

export function useRunInput({ run: { id } }: RunNodes) {
  return useValues("the input", [id, "$input"], true, async (client, signal) => {
    for await (const { input } of client.events(id, { through: 1, signal })) return { input };
    return {};
  });
}

export function useRunOutput({ run: { id, status } }: RunNodes) {
  return useValues(
    "the output",
    [id, "$output"],
    status === "succeeded",
    async (client, signal) => (await client.get(id, { signal })) ?? {},
  );
}
