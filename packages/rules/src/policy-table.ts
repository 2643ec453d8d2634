import { type AnyTask, jsonSchema, type Policy, PtcError, rule, type Schema, type Verdict } from "@ptc/core";
import { findingsOf } from "./check/findings.ts";
import { fieldsOf } from "./fields.ts";
import { loadTable } from "./read/load-table.ts";
import { findRow } from "./table.ts";
import { quote } from "./text.ts";

const objectOf = (properties: object, required: string[]) =>
  jsonSchema<object>({ type: "object", properties, required }, () => []);

const CALL = objectOf(
  {
    tool: { type: "string" },
    kind: { enum: ["read", "write"] },
    origin: { enum: ["program", "model"] },
    tenant: { type: "string" },
  },
  ["tool", "kind", "origin"],
);

const VERDICT = jsonSchema<Ruling>(
  {
    type: "object",
    properties: { action: { enum: ["allow", "deny", "ask"] }, reason: { type: "string" } },
    required: ["action"],
  },
  (value) => ((value as Partial<Ruling>).action ? [] : ['its "action" is empty.']),
);

interface Ruling {
  action: "allow" | "deny" | "ask";
  reason?: string;
}

interface PolicyTableSpec {
  name: string;
  /** The tools' arguments that columns are named after. A tool need not have them all. */
  input?: Schema<unknown, unknown>;
  /** The file's text. Besides the arguments: `tool`, `kind`, `origin` and `tenant`; then `action` and `reason`. */
  csv: string;
}

/**
 * A policy whose verdict is that of the first row that matches a tool call. With no match it gives none.
 *
 * @example
 * const limits = policyTable({
 *   name: "limits",
 *   input: z.object({ usd: z.number() }),
 *   csv: "tool,usd,action,reason\ncreate_refund,> 500,ask,A large refund",
 * });
 */
export function policyTable(spec: PolicyTableSpec): Policy {
  const { name, input = objectOf({}, []), csv } = spec ?? {};
  const check = () => findingsOf(table, { reportsGaps: false });
  const task: AnyTask = rule({ name, input, output: VERDICT, decide: notATask, check });
  const ofCall = fieldsOf(CALL, "output");
  const ofTool = fieldsOf(input, "output").map((field) => {
    const isTaken = [...ofCall.map(({ path }) => path[0]), "action", "reason"].includes(field.path.join("."));
    // An argument with the name of a built-in column is written "args.kind".
    return { ...field, isOptional: true, path: isTaken ? ["args", ...field.path] : field.path, isTaken };
  });
  const table = loadTable({ name, csv, inputs: [...ofCall, ...ofTool], output: VERDICT });

  function policy({ tool, kind, origin, input: args, run }: Parameters<Policy>[0]): Verdict | undefined {
    const call = { tool, kind, origin, tenant: run.tenant, args };
    const isArgument = (field: object) => "isTaken" in field && !field.isTaken;
    const { row, misfit } = findRow(table, ({ field }) => (isArgument(field) ? args : call)) ?? {};
    if (!row) return undefined;
    // An amount given as text must not slip past a limit.
    if (misfit)
      return { action: "deny", reason: `Row ${row.number} tests ${quote(misfit.name)}, which has another type here.` };
    const { action, reason } = row.result as Ruling;
    return { action, reason: reason ? `${reason} (row ${row.number})` : row.reason };
  }
  // The journal names a policy after its function, and `ptc check` looks at its `rule`.
  return Object.defineProperties(policy, { name: { value: name }, rule: { value: task } });
}

function notATask(): never {
  throw new PtcError("invalid_definition", 'A policy table goes in the config\'s "policies".');
}
