import type { EventOf } from "../journal/entry.ts";
import { JOURNAL_FORMAT } from "../journal/events.ts";
import type { NewRun } from "../ports/store.ts";
import type { RunOptions } from "../runtime/types.ts";
import { parse } from "../schema.ts";
import { type Awaitable, andThen } from "../support/async.ts";
import { checkName } from "../support/checks.ts";
import type { Definition } from "../tasks/task.ts";
import { encode } from "../values/encode.ts";
import type { Host } from "./host.ts";
import { callerOf } from "./tracing.ts";

export interface PreparedRun {
  run: NewRun;
  started: EventOf<"run.started">;
}

/** Validates a run's input and makes its first event. Nothing is stored yet. */
export function prepareRun(
  host: Host,
  task: Definition,
  given: unknown,
  { id, tenant, fingerprint, parent, traceparent }: RunOptions & { parent?: string },
): Awaitable<PreparedRun> {
  if (id !== undefined) checkName(id, "A run's id", "invalid_input");
  if (tenant !== undefined) checkName(tenant, "A tenant", "invalid_input");
  if (fingerprint !== undefined) checkName(fingerprint, "A fingerprint", "invalid_input");
  // A spawned run's is set by its node.
  const caller = parent === undefined ? callerOf(host, traceparent) : undefined;
  const subject = `The input of "${task.name}"`;
  return andThen(parse(task.input, given, "invalid_input", subject), (parsed) => {
    // The node that a single call is wrapped in parses it again, and a transform must not apply twice.
    const input = encode(host.catalog.rootOf(task) === task ? parsed : given, subject, host.limits);
    const at = host.clock.now();
    const { name: workflow } = task;
    const version = task.kind === "workflow" ? task.version : undefined;
    return {
      run: { id: id ?? `run_${host.newId()}`, workflow, tenant, createdAt: at },
      started: {
        type: "run.started",
        format: JOURNAL_FORMAT,
        workflow,
        version,
        nonce: host.newId(),
        input,
        parent,
        fingerprint,
        traceparent: caller,
        seq: 1,
        at,
      },
    };
  });
}
