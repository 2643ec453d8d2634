import type { Content } from "@google/genai";
import { ModelError } from "@ptc/core";
import type { WireRequest } from "@ptc/schema/adapter";
import { contentsOf } from "./contents.ts";

const MODES = { auto: "AUTO", none: "NONE", required: "ANY" };

/** In the shape of the REST API, which is the one that `vendorOptions` have. */
export interface Body {
  contents: Content[];
  [field: string]: unknown;
}

export function buildRequest(wire: WireRequest, model: string, maxOutputTokens: number | undefined): Body {
  const { tools, toolChoice, output } = wire;
  // A name without a version is taken for a new model.
  const isBeforeThree = /gemini-[12][.-]/.test(model);
  const contents = contentsOf(wire.turns, { signsCalls: !isBeforeThree });
  if (contents.some(({ parts }) => parts?.some(({ inlineData }) => inlineData?.mimeType === "image/gif"))) {
    throw new ModelError("Gemini reads no GIF. Convert it to PNG, JPEG or WebP.", { code: "unsupported_media" });
  }
  // Older models refuse an output format beside tools, and all do beside a forced call.
  const formats = output && (tools.length === 0 || (!isBeforeThree && !wire.choiceInWords));
  const system = formats ? wire.system : wire.systemWithOutput;
  const functionDeclarations = tools.map(({ name, description = "", schema }) => ({
    name,
    description,
    parametersJsonSchema: schema,
  }));
  const functionCallingConfig =
    typeof toolChoice === "object"
      ? { mode: "ANY", allowedFunctionNames: [toolChoice.name] }
      : toolChoice && { mode: MODES[toolChoice] };
  return {
    contents,
    ...(system && { systemInstruction: { parts: [{ text: system }] } }),
    ...(tools.length > 0 && { tools: [{ functionDeclarations }] }),
    ...(functionCallingConfig && { toolConfig: { functionCallingConfig } }),
    generationConfig: {
      maxOutputTokens,
      ...(formats && { responseMimeType: "application/json", responseJsonSchema: output.schema }),
    },
  };
}
