import type { Routine, RoutineCall, Stage } from "../cases/program.ts";
import { digest, isStageLeftOut } from "../cases/values.ts";
import { CUT, type Evaluation, type Outcome, ok, outputOf, type Surroundings, under } from "./evaluation.ts";
import { evaluateCall } from "./task.ts";
import { expectUndo } from "./undo.ts";
import { allowedAnswer, allowedMessages, allowedWaking } from "./waiting.ts";

type Ending = { outcome: Outcome; index: number; seq: number };

export function evaluateRoutine(
  e: Evaluation,
  routine: Routine,
  path: string,
  input: unknown,
  around: Surroundings,
): Outcome[] {
  let state = digest(input);
  let hasLooseEnds = false;
  for (const stage of routine.stages) {
    if (stage.optional && isStageLeftOut(state)) continue;
    const endings = stage.calls.map((call, index): Ending => {
      const callPath = under(path) + call.id;
      const outcome = evaluateRoutineCall(e, call, callPath, [state], around);
      // A wait that nobody listens to any more may be dropped, but a call must run to its end.
      if (outcome.is === "cut" && (call.type === "call" || call.type === "random")) hasLooseEnds = true;
      return { outcome, index, seq: e.endSeq(callPath) };
    });
    if (stage.join === "race") e.isDetermined = false;
    const outcome = join(stage, endings);
    if (outcome.is === "cut") return [];
    if (outcome.is === "failed" && !stage.catches) return [outcome];
    state = digest(state, outcome.is === "ok" ? outcome.value : outcome.code);
  }
  return hasLooseEnds ? [] : [ok(state)];
}

/** Outcomes reach a routine in the journal's order, whether it hears them live or on a resume. */
function join(stage: Stage, endings: Ending[]): Outcome {
  const heard = endings.filter(({ outcome }) => outcome.is !== "cut").sort((a, b) => a.seq - b.seq);
  const present = ({ outcome, index }: Ending) => [index, outputOf(outcome)];
  const decisive = stage.join === "race" ? heard[0] : heard.find(({ outcome }) => outcome.is === "failed");
  if (decisive) return decisive.outcome.is === "ok" ? ok(present(decisive)) : decisive.outcome;
  return stage.join === "all" && heard.length === endings.length ? ok(endings.map(present)) : CUT;
}

function evaluateRoutineCall(
  e: Evaluation,
  call: RoutineCall,
  path: string,
  input: unknown[],
  around: Surroundings,
): Outcome {
  if (!e.visit(path)) return e.choose(path, []);
  switch (call.type) {
    case "call": {
      const firstWrite = e.writes.length;
      const outcome = evaluateCall(e, call, path, input, around);
      // The routine may catch the failure of a workflow, which must therefore have cleaned up after itself.
      if (call.task.kind === "workflow" && !call.task.keep && outcome.is !== "ok") {
        expectUndo(e, firstWrite, outcome.is === "failed" ? "must" : "may", e.endSeq(path));
      }
      return outcome;
    }
    case "random":
      return e.choose(
        path,
        e.ledger.attemptsAt("random", e.runId, path).map(({ result }) => ok(result?.value)),
      );
    case "approval": {
      const answer = allowedAnswer(e, path, input, call.timeoutMs);
      return e.choose(path, answer ? [ok(answer)] : []);
    }
    case "receive":
      return e.choose(path, allowedMessages(e, call, path));
    case "sleep":
      return e.choose(path, allowedWaking(e, call, path)).is === "ok" ? ok(undefined) : CUT;
  }
}
