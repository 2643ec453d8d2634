import { openaiProblems } from "./schema-rules.ts";
import {
  bearerToken,
  demand,
  type Format,
  fields,
  type Json,
  list,
  type SeenMessage,
  type SeenRequest,
  type SeenTool,
} from "./script.ts";

export const openaiCommon: Pick<Format, "keyOf" | "errorBody"> = {
  keyOf: bearerToken,
  errorBody: (type, message) => ({ error: { message, type, param: null, code: type } }),
};

export function readTool(given: Json): SeenTool {
  const { name, description, strict } = given as Partial<SeenTool>;
  const tool = {
    name: name ?? "",
    description,
    schema: fields(given.parameters ?? given.schema),
    strict: strict === true,
  };
  const problems = openaiProblems(tool);
  demand(problems.length === 0, `Invalid schema for ${name}: ${problems.join("; ")}.`);
  return tool;
}

export function readChoice(choice: unknown, name: unknown): SeenRequest["toolChoice"] {
  return typeof choice === "object" ? { name: String(name) } : (choice as SeenRequest["toolChoice"]);
}

export function readContent(content: unknown, allowedTypes: string[]): Pick<SeenMessage, "text" | "files"> {
  if (typeof content === "string") return { text: content };
  const files: SeenMessage["files"] = [];
  let text = "";
  for (const part of list(content)) {
    demand(allowedTypes.includes(String(part.type)), `Invalid content type ${part.type}.`);
    if (typeof part.text === "string") {
      text += part.text;
      continue;
    }
    const file = fields(part.file ?? part);
    demand(!file.file_data || file.filename, "A file needs a filename.");
    const [, mediaType, base64] =
      /^data:(.+?);base64,(.*)$/.exec(String(file.file_data ?? fields(part.image_url).url ?? part.image_url)) ?? [];
    demand(mediaType && base64, "A file must be a data URL.");
    files.push({ mediaType, base64 });
  }
  return files.length > 0 ? { text, files } : { text };
}

export function readArguments(args: unknown): unknown {
  demand(typeof args === "string", "The arguments of a call must be a string.");
  try {
    return JSON.parse(args);
  } catch {
    return args;
  }
}
