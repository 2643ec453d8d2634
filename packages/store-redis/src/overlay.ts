/** `target` with some members replaced. Whatever else it has, now or in a later port, is passed on. */
export function overlay<T extends object>(target: T, replaced: Partial<T>): T {
  return new Proxy(replaced as T, {
    has: (_, key) => key in replaced || key in target,
    get(_, key) {
      if (Object.hasOwn(replaced, key)) return replaced[key as keyof T];
      const member = target[key as keyof T];
      return typeof member === "function" ? member.bind(target) : member;
    },
  });
}
