import { createClient, GatewayError } from "@ptc/client";
import { QueryClient, useQuery } from "@tanstack/react-query";
import { useSyncExternalStore } from "react";
import { ROOT } from "./address.tsx";

/** Gateways under different prefixes of one host share its storage. */
const KEY_ITEM = `ptc.key:${ROOT.pathname}`;

export const queries = new QueryClient({
  // "always", because a gateway on this machine is there when the network is not.
  defaultOptions: { queries: { retry: false, networkMode: "always" }, mutations: { networkMode: "always" } },
});

export const storedKey = () => sessionStorage.getItem(KEY_ITEM) ?? localStorage.getItem(KEY_ITEM) ?? undefined;
export let client = connect();

/** `onBytes` hears how much of an answer has arrived. */
export function connect(onBytes?: (bytes: number) => void) {
  async function counting(...request: Parameters<typeof fetch>): Promise<Response> {
    const response = await watchedFetch(...request);
    if (!onBytes || !response.body) return response;
    let bytes = 0;
    const counter = new TransformStream<Uint8Array, Uint8Array>({
      transform(chunk, controller) {
        bytes += chunk.length;
        onBytes(bytes);
        controller.enqueue(chunk);
      },
    });
    return new Response(response.body.pipeThrough(counter), response);
  }
  return createClient({ url: ROOT, apiKey: storedKey(), retries: 0, fetch: counting });
}

export async function signIn(apiKey: string, remember: boolean): Promise<void> {
  await createClient({ url: ROOT, apiKey, retries: 0 }).caller();
  changeKey(apiKey, remember);
}

export function changeKey(apiKey: string | undefined, remember = false): void {
  for (const storage of [sessionStorage, localStorage]) storage.removeItem(KEY_ITEM);
  if (apiKey !== undefined) (remember ? localStorage : sessionStorage).setItem(KEY_ITEM, apiKey);
  client = connect();
  // The next key must not be shown what this one was.
  queries.removeQueries({ predicate: ({ queryKey }) => queryKey[0] !== "caller" });
  void queries.resetQueries();
}

export function useCaller() {
  const isAway = useIsAway();
  return useQuery({
    queryKey: ["caller"],
    queryFn: () => client.caller(),
    staleTime: Infinity,
    retryOnMount: false,
    refetchOnWindowFocus: false,
    refetchInterval: isAway && 2000,
  });
}

export type Scope = "read" | "run" | "approve" | "admin";

/** Whether the key has any of these scopes. */
export function useMay(...anyOf: Scope[]): boolean {
  const scopes = useCaller().data?.scopes ?? [];
  return scopes.includes("admin") || anyOf.some((scope) => scopes.includes(scope));
}

export function hasCode(error: unknown, code: string): boolean {
  return error instanceof GatewayError && error.code === code;
}

let isAway = false;
let isDataAway = false;
const watchers = new Set<() => void>();

function watch(onChange: () => void): () => void {
  watchers.add(onChange);
  return () => watchers.delete(onChange);
}

export function useIsAway(): boolean {
  return useSyncExternalStore(watch, () => isAway);
}

function setAway(away: boolean): void {
  if (away === isAway) return;
  isAway = away;
  for (const onChange of watchers) onChange();
  if (!away)
    void queries.invalidateQueries({ predicate: ({ state }) => state.status === "error" }, { cancelRefetch: false });
}

/** Every answer tells whether the gateway is there, and whether it still knows the key. */
async function watchedFetch(...[url, init]: Parameters<typeof fetch>): Promise<Response> {
  const response = await fetch(url, init).catch((error) => {
    if (!init?.signal?.aborted) setAway(true);
    throw error;
  });
  const isCaller = String(url).endsWith("/v1/caller");
  // Who the caller is, a gateway can say while its database is away.
  if (!isCaller) isDataAway = response.status >= 500;
  setAway(isDataAway || response.status >= 500);
  if (response.status === 401 && !isCaller) void queries.invalidateQueries({ queryKey: ["caller"] });
  return response;
}
