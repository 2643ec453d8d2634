import type { Field } from "../fields.ts";
import type { Column } from "../table.ts";
import { fold, listOf, quote } from "../text.ts";
import { refuseDamage } from "./damage.ts";
import { Problem } from "./problem.ts";

type Side = "input" | "output";
type Target = { side: Side; field: Field };

/** "Waiting Hours", "waiting_hours" and "waitingHours" are one name. */
function keyOf(name: string): string {
  return fold(name).replace(/[\s_.-]/g, "");
}

/** Finds the fields that a header's cells name. */
export class ColumnNames {
  private readonly targets: Target[];
  private readonly byKey = new Map<string, Set<Target>>();

  constructor(fields: Record<Side, Field[]>) {
    this.targets = (["input", "output"] as const).flatMap((side) => fields[side].map((field) => ({ side, field })));
    for (const target of this.targets) {
      const { side, field } = target;
      const isWhole = side === "output" && field.path.length === 0;
      for (const name of [nameOf(target), side + field.path.join(""), field.title, isWhole && "result"]) {
        if (name) this.byKey.set(keyOf(name), (this.byKey.get(keyOf(name)) ?? new Set()).add(target));
      }
    }
  }

  isKnown(name: string): boolean {
    return this.byKey.has(keyOf(name));
  }

  isNotes(name: string): boolean {
    return keyOf(name) === "notes" && !this.isKnown(name);
  }

  get usage(): string {
    const names = (side: Side) => listOf(this.targets.filter((target) => target.side === side).map(nameOf));
    return `Conditions can be ${names("input")}; results can be ${names("output")}; "notes" is free.`;
  }

  /** Where a name is both an input's and an output's, the header must leave one reading. */
  resolve(header: string[], index: number): { side: Side; column: Column } {
    const name = header[index] as string;
    refuseDamage(name);
    const targets = this.targetsOf(name);
    if (targets.length === 0) throw new Problem(`no field has this name. ${this.usage}`);
    const others = header.flatMap((other, at) => (at === index ? [] : [{ at, targets: this.targetsOf(other) }]));
    const free = targets.filter((target) => !others.some((it) => it.targets.length === 1 && it.targets[0] === target));
    const twins = others.filter((other) => other.targets.length > 1 && other.targets[0] === targets[0]);

    let [target] = free;
    if (!target || twins.length > (free.length === 2 ? 1 : 0)) {
      throw new Problem("another column has this name. For two limits, write them in one cell: >= 10 and < 20.");
    }
    if (free.length > 1) {
      const result = free.length === 2 && target.side === "input" && free.find(({ side }) => side === "output");
      if (!result || (twins.length === 0 && result.field.isOptional)) {
        const spelt = free.map((it) => quote([it.side, ...it.field.path].join(".")));
        throw new Problem(`more than one field has this name. Write ${spelt.join(" or ")}.`);
      }
      if ((twins[0]?.at ?? -1) < index) target = result;
    }
    if (target.field.type === "other") {
      throw new Problem("a cell cannot hold this field. It takes text, a number, a date, a choice or a list of one.");
    }
    return { side: target.side, column: { name, index, field: target.field } };
  }

  /** The fields that a result cannot do without. */
  missingResults(results: Column[]): string[] {
    const isGiven = (field: Field) => field.isOptional || results.some((column) => column.field === field);
    return this.targets.filter(({ side, field }) => side === "output" && !isGiven(field)).map(nameOf);
  }

  private targetsOf(name: string): Target[] {
    const found = [...(this.byKey.get(keyOf(name)) ?? [])];
    const exact = found.filter((target) => [nameOf(target), `${target.side}.${nameOf(target)}`].includes(name));
    return exact.length > 0 ? exact : found;
  }
}

function nameOf({ side, field }: Target): string {
  return field.path.join(".") || side;
}
