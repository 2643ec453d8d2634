import { createHash } from "node:crypto";
import { type Tool, ToolSchema } from "@modelcontextprotocol/sdk/types.js";
import { type AnyTask, describe, type Task } from "@ptc/core";
import { GET_RUN, RUN_SCHEMA } from "./runs.ts";

/** A workflow as an MCP tool. */
export interface Offer {
  task: Task<unknown, unknown>;
  tool: Tool;
  inputOf(args: Record<string, unknown>): unknown;
}

export function toOffer(task: AnyTask): Offer {
  const { name, description, inputSchema } = outline(task);
  // A tool's arguments are an object. Any other input goes under `input`.
  const isObject = ToolSchema.shape.inputSchema.safeParse(inputSchema).success;
  return {
    task: task as Offer["task"],
    tool: {
      name: toolName(name),
      title: name,
      description: description ?? `Runs the workflow "${name}".`,
      inputSchema: isObject ? (inputSchema as Tool["inputSchema"]) : wrapped(inputSchema),
      outputSchema: RUN_SCHEMA,
    },
    inputOf: (args) => (isObject ? args : args.input),
  };
}

/** A schema that cannot give its JSON Schema still validates, and must not take the other workflows down. */
function outline(task: AnyTask): { name: string; description?: string; inputSchema: object } {
  try {
    return describe(task);
  } catch {
    return { name: task.name, inputSchema: {} };
  }
}

function wrapped(schema: object): Tool["inputSchema"] {
  const moved = JSON.stringify(schema, (key, value) =>
    key === "$ref" && typeof value === "string" ? value.replace(/^#(?=\/|$)/, "#/properties/input") : value,
  );
  const { $schema, ...input } = JSON.parse(moved);
  return { $schema, type: "object", properties: { input }, required: ["input"] };
}

/** Clients hand these names to model vendors, which allow little. The hash keeps a changed name unique. */
function toolName(name: string): string {
  if (/^[\w-]{1,64}$/.test(name) && name !== GET_RUN.name) return name;
  const hash = createHash("sha256").update(name).digest("hex").slice(0, 8);
  return `${name.replace(/[^\w-]+/g, "_").slice(0, 55)}_${hash}`;
}
