import { demand, type SeenMessage, type SeenRequest } from "./script.ts";

/** What every vendor demands: each call has one result before anything else is said, and names are unambiguous. */
export function checkConversation({
  api,
  messages,
  tools,
  toolChoice,
}: Pick<SeenRequest, "api" | "messages" | "tools" | "toolChoice">): void {
  demand(messages.length > 0, "There must be at least one message.");
  const seen = new Set<string>();
  const open = new Set<string>();
  let previous: SeenMessage["role"] | undefined;
  for (const message of messages) {
    if (message.role === "tool")
      demand(open.delete(message.callId ?? ""), `No call awaits the result for ${message.callId}.`);
    else if (message.role === "user" || previous !== "assistant")
      demand(open.size === 0, `No result for ${[...open]}.`);
    for (const { id, name } of message.calls ?? []) {
      demand(id && !seen.has(id), `The call id "${id}" is empty or used twice.`);
      demand(
        (api === "gemini" ? /^[\w.:-]+$/ : /^[\w-]+$/).test(name),
        `The name ${name} in an earlier call is illegal.`,
      );
      seen.add(id);
      open.add(id);
    }
    previous = message.role;
  }
  demand(open.size === 0, `No result for ${[...open]}.`);
  const names = new Set(tools.map(({ name }) => name));
  demand(names.size === tools.length, "Tool names must be unique.");
  demand(toolChoice === undefined || tools.length > 0, "tool_choice needs tools.");
  demand(typeof toolChoice !== "object" || names.has(toolChoice.name), "tool_choice names no tool.");
}
