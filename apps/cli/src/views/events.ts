import type { NodeRecord, RunError, RunEvent } from "@ptc/core";
import prettyMs from "pretty-ms";
import type { Colour } from "../output/text.ts";

/** The fields of journal events that are shown. Each is there in the types of event that it is read from. */
export interface ShownEvent extends RunEvent, Pick<NodeRecord, "kind" | "task" | "by" | "reason" | "model" | "usage"> {
  error: RunError;
  attempt?: number;
  retryAt?: number;
  verdicts: NonNullable<NodeRecord["verdicts"]>;
  skipped: string[];
}

export interface StartedNode {
  at: number;
  kind?: NodeRecord["kind"];
  task?: string;
  model?: string;
  waitsForApproval?: boolean;
}

export function isSpawn({ type, kind }: RunEvent): boolean {
  return type === "node.started" && kind === "spawn";
}

export interface EventLine {
  mark: string;
  colour: Colour;
  text: string;
  /** Who answered, where it was not the task itself. */
  notice?: string;
}

export const PRODUCERS: Record<string, string> = {
  rule: "answered by a rule, not a model",
  fallback: "answered by its fallback, not a model",
  policy: "answered by a policy, without running",
  override: "answered by an override, without running",
};

/** What an event says of its node, or nothing if it is only bookkeeping. The text is not yet safe to print. */
export function describeEvent(event: ShownEvent, node: StartedNode | undefined): EventLine | undefined {
  const line = (mark: string, colour: Colour, text: string) => ({ mark, colour, text });
  switch (event.type) {
    case "node.succeeded":
      return describeSuccess(event, node);
    case "node.failed":
      // A failure climbs through every node around the one that failed, where its message has been shown.
      return line(
        "✗",
        "red",
        (event.error.path ?? event.path) === event.path ? `failed: ${event.error.message}` : "failed",
      );
    case "node.cancelled":
      return line("✗", "dim", "cancelled");
    case "attempt.failed":
      return line("!", "yellow", describeFailedAttempt(event));
    case "node.branched": {
      const skipped = event.skipped.length > 0 ? ` (skips ${event.skipped.join(", ")})` : "";
      return line("→", "cyan", `takes "${event.arm}": ${event.reason}${skipped}`);
    }
    case "node.gated": {
      const verdicts = event.verdicts.map(({ policy, action, reason }) => `policy ${policy} says ${action}: ${reason}`);
      return verdicts.length > 0 ? line("!", "yellow", verdicts.join("; ")) : undefined;
    }
    case "approval.requested":
      return line("?", "yellow", `asks for approval: ${event.title}`);
    case "node.in_doubt":
      return line("?", "red", "may or may not have taken effect");
    case "node.settled":
      return line("!", "yellow", `${event.done ? "took" : "did not take"} effect, says ${event.by}`);
    case "node.undone":
      return line("↩", "yellow", "undone");
    case "undo.failed":
      return line("✗", "red", `could not be undone: ${event.error.message}`);
    default:
      return undefined;
  }
}

function describeSuccess(event: ShownEvent, node: StartedNode | undefined): EventLine {
  const { by, reason, usage, output } = event;
  const facts = [node?.task, node && prettyMs(event.at - node.at)];
  if (usage) facts.push(`${usage.inputTokens + usage.outputTokens} tokens`);
  if (node?.kind === "decision") facts.push(`chose "${output}"`);
  if (node?.kind === "rule" && reason) facts.push(reason);
  if (by === "model") facts.push(`answered by ${node?.model ?? "a model"}`);
  const producer = by && PRODUCERS[by];
  const notice = producer && (reason ? `${producer}. ${reason}` : producer);
  return { mark: "✓", colour: "green", text: facts.filter(Boolean).join(", ") || "done", notice };
}

function describeFailedAttempt({ attempt, retryAt, at, error }: ShownEvent): string {
  const next = retryAt === undefined ? "" : `, trying again in ${prettyMs(Math.max(0, retryAt - at))}`;
  return `attempt ${attempt} failed${next}: ${error.message}`;
}
