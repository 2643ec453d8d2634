import type { ModelMessage, ModelRequest, ModelResponse, ModelToolCall } from "@ptc/core";
import { type ReactNode, useState } from "react";
import type { Kind } from "../graph/kinds.tsx";
import { count, isRecord } from "../ui/format.ts";
import { Section } from "../ui/section.tsx";
import { Text, Value } from "../ui/value.tsx";

const LATEST_MESSAGES = 6;

/** What a model was shown and, for a turn, what it answered. */
export function ModelExchange({ kind, shown, output }: { kind: Kind; shown: unknown; output: unknown }) {
  if (!isRecord(shown)) return null;
  if (typeof shown.summary === "string") {
    return (
      <Section title="All that a model may see of the input">
        <p className="well">
          <Text text={shown.summary} />
        </p>
      </Section>
    );
  }
  const answer = kind === "modelTurn" && isRecord(output) ? (output as Partial<ModelResponse>) : undefined;
  return (
    <>
      {answer && (
        <Section title="What the model answered">
          <Bubble speaker="Model">
            {answer.text && <Text text={answer.text} />}
            <Calls calls={answer.toolCalls} />
          </Bubble>
        </Section>
      )}
      {Array.isArray(shown.messages) && <Transcript request={shown as unknown as ModelRequest} />}
    </>
  );
}

function Transcript({ request: { system, messages, tools } }: { request: ModelRequest }) {
  const [shown, setShown] = useState(LATEST_MESSAGES);
  const hidden = Math.max(0, messages.length - shown);
  return (
    <Section title="What the model was shown">
      {system && (
        <Bubble speaker="Instructions">
          <Text text={system} first={400} />
        </Bubble>
      )}
      {tools && tools.length > 0 && (
        <Bubble speaker="Tools">
          <Text text={tools.map(({ name }) => name).join(", ")} />
        </Bubble>
      )}
      {hidden > 0 && (
        <button type="button" className="link" onClick={() => setShown(shown + 50)}>
          Show {count(hidden, "earlier message")}
        </button>
      )}
      {[...messages.entries()].slice(hidden).map(([index, message]) => (
        <Message key={index} message={message} />
      ))}
    </Section>
  );
}

function Message({ message }: { message: ModelMessage }) {
  if (message.role === "tool") {
    return message.results.map(({ callId, name, content, isError }) => (
      <Bubble key={callId} speaker={`${isError ? "Error" : "Result"} of ${name}`}>
        <Text text={content} />
      </Bubble>
    ));
  }
  const parts = [message.content]
    .flat()
    .map((part) => (typeof part === "string" ? part : `[A file: ${part.mediaType}]`));
  return (
    <Bubble speaker={message.role === "user" ? "User" : "Model"}>
      {parts.join("") && <Text text={parts.join("\n")} />}
      {"toolCalls" in message && <Calls calls={message.toolCalls} />}
    </Bubble>
  );
}

function Calls({ calls = [] }: { calls?: ModelToolCall[] }) {
  return calls.map(({ id, name, input }) => (
    <div key={id}>
      <p>
        Proposes <strong>{name}</strong>
      </p>
      <Value value={input} />
    </div>
  ));
}

function Bubble({ speaker, children }: { speaker: string; children: ReactNode }) {
  return (
    <div className={`well bubble ${speaker === "Model" ? "from-model" : ""}`}>
      <p className="speaker">{speaker}</p>
      {children}
    </div>
  );
}
