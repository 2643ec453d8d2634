// No router library: those decode an address twice, and run ids and node paths hold "%" and "/" of their own.
import { type ComponentProps, type MouseEvent, useMemo, useSyncExternalStore } from "react";

/** Where the gateway is. Read once, because the page's relative <base> holds only for its first address. */
export const ROOT = new URL(document.baseURI);
document.querySelector("base")?.setAttribute("href", ROOT.href);

type Query = Record<string, string | undefined>;

export function addressOf(segments: string[], query: Query = {}): string {
  const url = new URL(segments.map(encodeURIComponent).join("/"), ROOT);
  for (const [name, value] of Object.entries(query)) if (value) url.searchParams.set(name, value);
  return url.pathname + url.search;
}

export function navigate(address: string, { replace = false } = {}): void {
  history[replace ? "replaceState" : "pushState"](null, "", address);
  dispatchEvent(new PopStateEvent("popstate"));
}

function subscribe(onChange: () => void): () => void {
  addEventListener("popstate", onChange);
  return () => removeEventListener("popstate", onChange);
}

export function useAddress() {
  const href = useSyncExternalStore(subscribe, () => location.href);
  return useMemo(() => {
    const url = new URL(href);
    const segments = url.pathname.slice(ROOT.pathname.length).split("/").filter(Boolean).map(decode);
    const query: Query = Object.fromEntries(url.searchParams);
    return { segments, query, withQuery: (changes: Query) => addressOf(segments, { ...query, ...changes }) };
  }, [href]);
}

function decode(segment: string): string {
  try {
    return decodeURIComponent(segment);
  } catch {
    return segment;
  }
}

export function Link({ href, replace, ...rest }: ComponentProps<"a"> & { href: string; replace?: boolean }) {
  function follow(event: MouseEvent) {
    if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    navigate(href, { replace });
  }
  return <a href={href} onClick={follow} {...rest} />;
}
