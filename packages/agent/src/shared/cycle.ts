/** Names that each need the next, from one of them back to itself. */
export function findCycle(needs: ReadonlyMap<string, Iterable<string>>): string[] | undefined {
  const cleared = new Set<string>();
  const trail: string[] = [];
  const search = (names: Iterable<string>): string[] | undefined => {
    for (const name of names) {
      if (cleared.has(name)) continue;
      if (trail.includes(name)) return [...trail.slice(trail.indexOf(name)), name];
      trail.push(name);
      const cycle = search(needs.get(name) ?? []);
      if (cycle) return cycle;
      trail.pop();
      cleared.add(name);
    }
    return undefined;
  };
  return search(needs.keys());
}
