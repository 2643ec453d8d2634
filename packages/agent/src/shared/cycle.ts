/** Names that each need the next, from one of them back to itself. It keeps its own stack, as a chain may be long. */
export function findCycle(needs: ReadonlyMap<string, Iterable<string>>): string[] | undefined {
  const cleared = new Set<string>();
  const trail = new Set<string>();
  const stack = [...needs.keys()].reverse().map((name) => ({ name, isLeaving: false }));
  for (let visit = stack.pop(); visit; visit = stack.pop()) {
    const { name, isLeaving } = visit;
    if (isLeaving) {
      trail.delete(name);
      cleared.add(name);
    } else if (trail.has(name)) {
      const names = [...trail];
      return [...names.slice(names.indexOf(name)), name];
    } else if (!cleared.has(name)) {
      trail.add(name);
      stack.push({ name, isLeaving: true });
      for (const need of needs.get(name) ?? []) stack.push({ name: need, isLeaving: false });
    }
  }
  return undefined;
}
