import { ModelError } from "@ptc/core";
import { type Turn, userSays, type WireRequest } from "@ptc/schema/adapter";
import type { Abilities } from "./profile.ts";

export type OutputFormat =
  { type: "json_object" } | { type: "json_schema"; name: string; schema: Record<string, unknown>; strict: boolean };

type Choice = Pick<WireRequest, "turns" | "tools" | "toolChoice">;

/** Demands of a server what it can be held to, and asks for the rest in words. */
export function fitToAbilities(
  wire: WireRequest,
  turns: Turn[],
  abilities: Abilities,
): Choice & { system: string | undefined; format: OutputFormat | undefined } {
  if (
    !abilities.readsPdf &&
    turns.some((turn) => turn.role === "user" && turn.parts.some(({ type }) => type === "pdf"))
  ) {
    throw new ModelError("This vendor reads no PDF. Send the document's text.", { code: "unsupported_media" });
  }
  const format = formatOf(wire, abilities);
  // A local server makes a grammar of the schema, but does not show it to the model.
  const showsSchema = format?.type === "json_schema" && abilities.showsSchema;
  return { ...choiceOf(wire, turns, abilities), format, system: showsSchema ? wire.system : wire.systemWithOutput };
}

function formatOf({ output, tools, toolChoice }: WireRequest, abilities: Abilities): OutputFormat | undefined {
  const { outputFormat: type, formatsBesideTools } = abilities;
  if (!output || !type || (tools.length > 0 && toolChoice !== "none" && !formatsBesideTools)) return undefined;
  return type === "json_object" ? { type } : { type, name: output.name, schema: output.schema, strict: output.strict };
}

function choiceOf({ tools, toolChoice, choiceInWords }: WireRequest, turns: Turn[], { forces }: Abilities): Choice {
  if (!choiceInWords || forces.includes(toolChoice === "required" ? "required" : "named")) {
    return { turns, tools, toolChoice };
  }
  if (typeof toolChoice === "object" && forces.includes("required")) {
    return { turns, tools: tools.filter(({ name }) => name === toolChoice.name), toolChoice: "required" };
  }
  return { turns: [...turns, userSays(choiceInWords)], tools, toolChoice: "auto" };
}
