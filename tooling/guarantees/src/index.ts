import { describe } from "vitest";
import { joins } from "./guarantees/01-joins.ts";
import { skippedArms } from "./guarantees/02-skipped-arms.ts";
import { eagerScheduling } from "./guarantees/03-eager-scheduling.ts";
import { failure } from "./guarantees/04-failure.ts";
import { cancelAndTimeouts } from "./guarantees/05-cancel-and-timeouts.ts";
import { decisions } from "./guarantees/06-decisions.ts";
import { committedCalls } from "./guarantees/07-committed-calls.ts";
import { idempotencyKeys } from "./guarantees/08-idempotency-keys.ts";
import { doubt } from "./guarantees/09-doubt.ts";
import { undo } from "./guarantees/10-undo.ts";
import { approvals } from "./guarantees/11-approvals.ts";
import { approvedAsShown } from "./guarantees/12-approved-as-shown.ts";
import { wakeUps } from "./guarantees/13-wake-ups.ts";
import { policyGate } from "./guarantees/14-policy-gate.ts";
import { deploys } from "./guarantees/17-deploys.ts";
import { routines } from "./guarantees/18-routines.ts";
import { budgets } from "./guarantees/19-budgets.ts";
import { values } from "./guarantees/21-values.ts";
import { type Subject, scenariosOn } from "./support/scenario.ts";

const GUARANTEES = {
  "1. a join runs once, with all its inputs": joins,
  "2. a skipped arm blocks nothing": skippedArms,
  "3. no node waits for one that it does not depend on": eagerScheduling,
  "4. failure is never reported as success": failure,
  "5. cancel and timeouts reach every nested call": cancelAndTimeouts,
  "6. a decision stays among its candidates": decisions,
  "7. a committed call never runs again": committedCalls,
  "8. a write has one input and one key": idempotencyKeys,
  "9. a write is never repeated on a guess": doubt,
  "10. finished writes are undone": undo,
  "11. an approval has one winner": approvals,
  "12. an approval covers what was shown": approvedAsShown,
  "13. no wake-up is lost": wakeUps,
  "14. one policy gate covers every path to a tool": policyGate,
  "17. new code resumes old runs": deploys,
  "18. a routine resumes as it ran": routines,
  "19. a budget is a hard ceiling": budgets,
  "21. values survive a restart": values,
};

/** Declares the tests of every guarantee on one kind of store. */
export function describeGuarantees(subject: Subject): void {
  const scenario = scenariosOn(subject);
  for (const [name, declare] of Object.entries(GUARANTEES)) describe(name, () => declare(scenario));
}
