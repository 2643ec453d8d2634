import { duration } from "../ui/format.ts";
import { Section } from "../ui/section.tsx";
import { Text } from "../ui/value.tsx";
import type { ShownEvent } from "./journal.ts";

const MAX_ROWS = 100;

/** A node's attempts, waits and answers, in order. */
export function History({ events }: { events: ShownEvent[] }) {
  const rows = events.flatMap((event) => {
    const words = describe(event);
    return words ? { ...event, words } : [];
  });
  if (rows.length === 0) return null;
  return (
    <Section title="History">
      <ol className="history">
        {rows.slice(-MAX_ROWS).map(({ seq, at, words }) => (
          <li key={seq}>
            <time dateTime={new Date(at).toISOString()} title={new Date(at).toLocaleString()}>
              {new Date(at).toLocaleTimeString(undefined, { hour12: false })}
            </time>
            <Text text={words} first={300} />
          </li>
        ))}
      </ol>
    </Section>
  );
}

export function describeAnswer({ status, by, note }: ShownEvent): string {
  if (status === "expired") return "Nobody answered before the deadline";
  return `${status === "approved" ? "Approved" : "Rejected"}${by ? ` by ${by}` : ""}${note ? `: ${note}` : ""}`;
}

function describe(event: ShownEvent) {
  const { type, at, attempt, retryAt, error, model, title, by, done } = event;
  switch (type) {
    case "node.started":
      return attempt === undefined ? "Started" : `Attempt ${attempt} started`;
    case "attempt.started":
      return `Attempt ${attempt} started${model ? `, on ${model}` : ""}`;
    case "attempt.failed":
      return `Attempt ${attempt} failed${retryAt === undefined ? "" : `, trying again in ${duration(retryAt - at)}`}: ${error?.message}`;
    case "approval.requested":
      return `Asked for approval: ${title}`;
    case "approval.answered":
      return describeAnswer(event);
    case "approval.withdrawn":
      return "The approval was withdrawn";
    case "message.refused":
      return `A message was set aside: ${error?.message}`;
    case "node.in_doubt":
      return "It may or may not have taken effect";
    case "node.settled":
      return `It ${done ? "took" : "did not take"} effect, says ${by}`;
    case "undo.started":
      return "Its undo started";
    case "undo.failed":
      return `It could not be undone: ${error?.message}`;
    case "node.undone":
      return by ? "Undone by hand" : "Undone";
    case "node.succeeded":
      return "Succeeded";
    case "node.failed":
      return "Failed";
    case "node.cancelled":
      return "Cancelled";
    default:
      return undefined;
  }
}
