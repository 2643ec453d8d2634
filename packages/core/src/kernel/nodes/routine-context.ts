import { unwired } from "../../graph/spec.ts";
import type { CallOptions } from "../../graph/types.ts";
import { escapeKey } from "../../journal/paths.ts";
import { checkSchema } from "../../schema.ts";
import { ignore } from "../../support/async.ts";
import { checkFunction, checkName, checkNumbers } from "../../support/checks.ts";
import { quote } from "../../support/text.ts";
import type { RoutineContext } from "../../tasks/routine.ts";
import { definitionOf } from "../../tasks/task.ts";
import { keepId } from "../kept-writes.ts";
import type { RoutineNode } from "./routine.ts";

/** Turns what a routine asks for into the nodes that a graph would have. */
export function routineContext(routine: RoutineNode): RoutineContext {
  const subject = (key: string) => `The call ${quote(key)} of "${routine.spec.task.name}"`;
  const wire = (key: string, input: unknown, options?: CallOptions) => {
    checkNumbers(options, subject(key), { timeoutMs: "positive", priority: "finite" });
    return unwired(escapeKey(key), input, options);
  };
  let keeps = 0;

  return {
    runId: routine.exec.run.id,
    path: routine.path,
    signal: routine.presence.signal,

    call(key, task, input, options) {
      const definition = definitionOf(task, subject(key));
      return routine.add({ ...wire(key, input, options), type: "call", task: definition, origin: options?.origin });
    },

    chunks(key, callKey) {
      const id = escapeKey(callKey);
      return routine.add({ ...wire(key, undefined), type: "step", varies: true, run: () => routine.chunksOf(id) });
    },

    step(key, run, options) {
      checkFunction(run, subject(key), "run");
      return routine.add({ ...wire(key, undefined), type: "step", varies: options?.varies, run: () => run() });
    },

    approval(key, { title, show, edit, timeoutMs }) {
      if (edit !== undefined) checkSchema(edit, subject(key), "edit");
      return routine.add({ ...wire(key, { title, show }, { timeoutMs }), type: "approval", edit, arms: new Map() });
    },

    receive(key, channel, schema, options) {
      checkName(channel, `${subject(key)}: the channel`);
      checkSchema(schema, subject(key), "schema");
      return routine.add({ ...wire(key, undefined, options), type: "receive", channel, schema });
    },

    sleep: (key, ms) => routine.add({ ...wire(key, ms), type: "sleep" }, ignore),

    keep: () => routine.add({ ...unwired(keepId(++keeps), undefined), type: "step", run: () => null }, ignore),

    ruling: (key) => routine.rulingOn(escapeKey(key)),

    cancel: (key) => routine.cancelCall(escapeKey(key)),
  };
}
