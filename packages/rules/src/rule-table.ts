import { PtcError, rule, type Schema, type Task } from "@ptc/core";
import { findingsOf } from "./check/findings.ts";
import { assemble, fieldsOf, valueAt } from "./fields.ts";
import { loadTable } from "./read/load-table.ts";
import { findRow, type Table } from "./table.ts";
import { quote, show } from "./text.ts";

interface RuleTableSpec<I, O, In> {
  name: string;
  description?: string;
  /** Its fields name the condition columns. */
  input: Schema<I, In>;
  /** Its fields name the result columns. */
  output: Schema<O, unknown>;
  /** The file's text. */
  csv: string;
}

/**
 * A task that gives the result of the first row whose conditions all hold. A table with a mistake throws here.
 *
 * @example
 * const risk = ruleTable({
 *   name: "risk",
 *   input: z.object({ tier: z.enum(["standard", "vip"]), usd: z.number() }),
 *   output: z.object({ risk: z.enum(["low", "high"]) }),
 *   csv: readFileSync("risk.csv", "utf8"),
 * });
 */
export function ruleTable<I, O, In = unknown>(spec: RuleTableSpec<I, O, In>): Task<unknown extends In ? I : In, O> {
  const { name, description, input, output, csv } = spec ?? {};
  // Made first, since it checks the name and the schemas.
  const task = rule({ name, description, input, output, decide, check: () => findingsOf(table) });
  if (!output) throw new PtcError("invalid_definition", `The table "${name}" needs a schema as "output".`);
  const table = loadTable({ name, csv, inputs: fieldsOf(input, "output"), output });

  function decide(given: I) {
    const { row, misfit } = findRow(table, () => given) ?? {};
    if (!row) throw noMatch(table, given);
    if (misfit)
      throw new PtcError(
        "invalid_input",
        `The table "${name}" cannot compare ${quote(misfit.name)} in ${show(given)}.`,
      );
    return { output: row.result as O, reason: row.reason };
  }
  return task;
}

/** Of a large input, the message has room only for what the table reads. */
function noMatch({ name, conditions }: Table, input: unknown): PtcError {
  const whole = show(input);
  const read = () => assemble(conditions.map(({ field }) => [field, valueAt(input, field)]));
  return new PtcError(
    "no_match",
    `No row of the table "${name}" matches ${whole.endsWith("…") ? show(read()) : whole}. Add a row for it, or a last row without conditions.`,
  );
}
