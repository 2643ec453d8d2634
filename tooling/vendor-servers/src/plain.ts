import { chatVariant } from "./chat-variants.ts";
import { conservativeProblems } from "./schema-rules.ts";
import { demand, type Format, fields, list, type Reply, type SeenMessage, type SeenTool } from "./script.ts";

const server = chatVariant("plain", (body, { messages }) => {
  demand(!body.tools && !body.tool_choice && !body.response_format, "This model does not support tools or formats.");
  demand(
    messages.every(({ role, calls }, index) => role === (index % 2 === 0 ? "user" : "assistant") && !calls),
    "Conversation roles must alternate user/assistant/user/assistant.",
  );
});

const linesFrom = (text: string, start: string) => text.split("\n").filter((line) => line.startsWith(start));

function checked(tool: SeenTool): SeenTool {
  const problems = conservativeProblems(tool);
  demand(problems.length === 0, `A weak model would stumble over ${tool.name}: ${problems.join("; ")}.`);
  return tool;
}

/** Calls and results that are written as JSON have no ids, so they are numbered. */
function understand(messages: SeenMessage[]): SeenMessage[] {
  let [called, answered] = [0, 0];
  return messages.flatMap((message): SeenMessage[] => {
    const field = message.role === "user" ? "tool_results" : "tool_calls";
    const lines = linesFrom(message.text, `{"${field}":`);
    if (lines.length === 0) return [message];
    const items = lines.flatMap((line) => list(JSON.parse(line)[field]));
    const text = lines.reduce((rest, line) => rest.replace(line, ""), message.text).trim();
    if (message.role === "assistant") {
      const calls = items.map((call) => ({ id: `call_${called++}`, name: String(call.name), input: call.arguments }));
      return [{ ...message, text, calls }];
    }
    const results = items.map(
      ({ result, error }): SeenMessage => ({
        role: "tool",
        text: String(result ?? `Error: ${error}`),
        callId: `call_${answered++}`,
      }),
    );
    return text ? [...results, { ...message, text }] : results;
  });
}

function written(reply: Reply): Reply {
  if (reply.calls.length === 0) return reply;
  const calls = reply.calls.map(({ name, args }) => ({ name, arguments: args }));
  return { ...reply, calls: [], text: `${reply.text}\n\`\`\`json\n${JSON.stringify({ tool_calls: calls })}\n\`\`\`` };
}

/** A model without function calling, which reads its tools from the prompt and writes its calls as text. */
export const plain: Format = {
  ...server,
  read(body, path) {
    const seen = server.read(body, path);
    const tools = linesFrom(seen.system, '{"name":').map((line) => {
      const { name, description, arguments: schema } = JSON.parse(line);
      return checked({ name, description, schema: fields(schema), strict: false });
    });
    return { ...seen, tools, messages: understand(seen.messages) };
  },
  whole: (reply, request) => server.whole(written(reply), request),
  stream: (reply, request) => server.stream(written(reply), request),
};
