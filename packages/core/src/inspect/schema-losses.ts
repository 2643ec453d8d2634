import { messageOf } from "../errors.ts";
import type { Model, ModelRequest, ModelTool } from "../ports/model.ts";
import { toJsonSchema } from "../schema.ts";
import type { Definition } from "../tasks/task.ts";
import { isTool } from "./attempts.ts";
import type { Finding } from "./finding.ts";
import { open, type Use } from "./reach.ts";

/** Schemas that would go out together, since some limits count for a whole request. */
interface Sending {
  request(): Pick<ModelRequest, "tools" | "output">;
  task: string;
  /** The key of the model that gets them, where one is known to. A routine may show its tools in another way. */
  model?: string;
}

/** Holds each schema against each vendor, so that a change of model has no surprise in it either. */
export function checkSchemas(reached: Map<Definition, Use[]>, models: Record<string, Model>): Finding[] {
  const found = new Map<string, Finding>();
  const add = (finding: Finding) => {
    const key = `${finding.task}\n${finding.message}`;
    if (found.get(key)?.level !== "warning") found.set(key, finding);
  };
  for (const { request, task, model: sentTo } of sendings(reached)) {
    for (const [key, model] of Object.entries(models)) {
      try {
        for (const { vendor, name, notes, isUnenforced } of model.schemaNotes?.(request()) ?? []) {
          if (notes.length === 0) continue;
          const level = isUnenforced && sentTo === key ? "warning" : "note";
          add({ level, code: "schema_loss", task: name, vendor, message: `For ${vendor}: ${notes.join(" ")}` });
        }
      } catch (thrown) {
        const message = `A schema of "${task}" cannot be sent to the model "${key}". ${messageOf(thrown)}`;
        add({ level: sentTo === key ? "warning" : "note", code: "schema_loss", task, message });
      }
    }
  }
  return [...found.values()];
}

function* sendings(reached: Map<Definition, Use[]>): Iterable<Sending> {
  for (const [task, uses] of reached) {
    const { name } = task;
    if (task.kind === "llm" && task.output) {
      const { output, model } = task;
      yield { task: name, model, request: () => ({ output: { name, schema: toJsonSchema(output, "input") } }) };
    } else if (task.kind === "decision" && task.summary) {
      const properties = { choice: { type: "string", enum: Object.keys(task.choices) } };
      const schema = { type: "object", properties, required: ["choice"], additionalProperties: false };
      yield { task: name, model: task.model, request: () => ({ output: { name, schema } }) };
    } else if (task.kind === "routine" && task.tools?.length) {
      const { tools } = task;
      yield { task: name, request: () => ({ tools: tools.map((tool) => asTool(open(tool))) }) };
    } else if (isTool(task) && uses.every(({ node }) => node)) {
      yield { task: name, request: () => ({ tools: [asTool(task)] }) };
    }
  }
}

function asTool({ name, description, input }: Definition): ModelTool {
  return { name, description, inputSchema: toJsonSchema(input, "input") };
}
