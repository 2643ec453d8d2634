import { chat } from "./chat.ts";
import { localProblems } from "./schema-rules.ts";
import { demand, type Format, fields, type Json, list } from "./script.ts";

/** A server of another maker that speaks Chat, and refuses more. */
export function chatVariant(folder: string, check: (body: Json, seen: ReturnType<Format["read"]>) => void): Format {
  return {
    ...chat,
    path: new RegExp(`^/${folder}/v1/chat/completions$`),
    read(body, path) {
      demand(body.max_completion_tokens === undefined, "The limit on output is called max_tokens here.");
      const seen = chat.read(body, path);
      check(body, seen);
      return seen;
    },
  };
}

const isForced = ({ tool_choice: choice }: Json) => choice === "required" || typeof choice === "object";

function checkJsonMode(body: Json): void {
  const { type } = fields(body.response_format);
  demand(type !== "json_schema", "This response_format type is unavailable now.");
  demand(
    type !== "json_object" || /json/i.test(JSON.stringify(body.messages)),
    "The prompt must contain the word 'json'.",
  );
}

export const deepseek = chatVariant("deepseek", (body, { tools }) => {
  checkJsonMode(body);
  demand(!tools.some(({ strict }) => strict), "Strict tools need the beta address.");
  demand(!list(body.messages).some(({ content }) => Array.isArray(content)), "content must be a string.");
  if (fields(body.thinking).type === "disabled") return;
  demand(!isForced(body), "Thinking mode does not support this tool_choice.");
  demand(
    tools.length === 0 || list(body.messages).every((said) => said.role !== "assistant" || "reasoning_content" in said),
    "The reasoning_content in the thinking mode must be passed back to the API.",
  );
});

export const qwen = chatVariant("qwen", (body, { messages, tools }) => {
  checkJsonMode(body);
  demand(!tools.some(({ name }) => name === "search"), "Tool names are not allowed to be [search]");
  demand(body.tool_choice !== "required", 'tool_choice is one of "auto", "none" or a function.');
  demand(
    !messages.some(({ files }) => files?.some(({ mediaType }) => !mediaType.startsWith("image/"))),
    "Invalid content type file.",
  );
  if (body.enable_thinking === false) return;
  demand(!isForced(body), "tool_choice cannot be forced in thinking mode.");
  demand(!body.response_format, "Json mode response is not supported when enable_thinking is true.");
});

/** It also refuses what real local servers get wrong in silence. */
export const local = chatVariant("local", (body, { model, messages, tools, toolChoice, output }) => {
  const problems = [...tools, ...(output ? [output] : [])].flatMap(localProblems);
  demand(problems.length === 0, `JSON schema conversion failed: ${problems.join("; ")}.`);
  demand(typeof toolChoice !== "object", "A named tool_choice would be ignored.");
  demand(
    !output || tools.length === 0 || toolChoice === "none",
    "The output format would leave no way to call a tool.",
  );
  const ids = messages.flatMap(({ calls = [] }) => calls.map(({ id }) => id));
  demand(
    !model.includes("mistral") || ids.every((id) => /^[A-Za-z0-9]{9}$/.test(id)),
    "Tool call IDs should be 9 alphanumerics.",
  );
  demand(
    !model.includes("mistral") ||
      !messages.some(({ role }, index) => role === "user" && messages[index - 1]?.role === "tool"),
    "Unexpected role 'user' after role 'tool'",
  );
  const firstCalls = list(body.messages).flatMap((message) => list(message.tool_calls).slice(0, 1));
  demand(
    !model.includes("gemini-3") ||
      firstCalls.every((call) => fields(fields(call.extra_content).google).thought_signature),
    "Function call is missing a thought_signature.",
  );
});
