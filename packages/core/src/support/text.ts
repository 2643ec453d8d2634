/** `items[2].price` */
export function fieldName(fields: readonly PropertyKey[]): string {
  return fields.reduce<string>(
    (name, field) => (typeof field === "number" ? `${name}[${field}]` : `${name}${name && "."}${String(field)}`),
    "",
  );
}

/** A short, quoted form of a value for a message. */
export function quote(value: unknown, maxLength = 120): string {
  const isText = typeof value === "string";
  const text = isText
    ? JSON.stringify(value.slice(0, maxLength))
    : typeof value === "object" && value
      ? "an object"
      : String(value);
  return isText && value.length > maxLength ? `${text}…` : text;
}

/** The end of a message about a wrong name: the nearest right one, or else the choices. */
export function suggest(name: string, known: Iterable<string>): string {
  const names = [...known];
  const wanted = name.toLowerCase().slice(0, 200);
  let nearest: string | undefined;
  let least = Math.max(2, wanted.length / 3) + 0.5;
  for (const candidate of names) {
    const lower = candidate.toLowerCase();
    const distance = wanted.length >= 3 && lower.includes(wanted) ? 2 : editDistance(wanted, lower);
    if (distance < least) [nearest, least] = [candidate, distance];
  }
  if (nearest !== undefined) return `Did you mean ${quote(nearest)}?`;
  if (names.length === 0) return "There are none.";
  const shown = names.slice(0, 10).map((candidate) => quote(candidate));
  return `The choices are ${shown.join(", ")}${names.length > shown.length ? " and more" : ""}.`;
}

function editDistance(a: string, b: string): number {
  let row = Array.from({ length: b.length + 1 }, (_, index) => index);
  for (let i = 0; i < a.length; i++) {
    const next = [i + 1];
    for (let j = 0; j < b.length; j++) {
      const substitution = (row[j] as number) + (a[i] === b[j] ? 0 : 1);
      next.push(Math.min(substitution, (row[j + 1] as number) + 1, (next[j] as number) + 1));
    }
    row = next;
  }
  return row[b.length] as number;
}
