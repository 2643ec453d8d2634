import type { Approval } from "@ptc/core";
import { useQuery } from "@tanstack/react-query";
import { CircleCheck, CircleSlash, Hourglass, Info } from "lucide-react";
import { useId, useState } from "react";
import { addressOf, Link } from "../shell/address.tsx";
import { client, useMay } from "../shell/gateway.ts";
import { dateTime, fromNow, isRecord } from "../ui/format.ts";
import { NeedsScope } from "../ui/states.tsx";
import { useNow, When } from "../ui/time.tsx";
import { Text, Value } from "../ui/value.tsx";
import { type Answered, AnswerForm } from "./answer-form.tsx";
import { Consequences } from "./consequences.tsx";
import { PlanSteps, planIn } from "./plan-steps.tsx";

const SOON_MS = 60 * 60_000;

export function useApproval(id: string, enabled: boolean) {
  return useQuery({
    queryKey: ["approvals", "one", id],
    queryFn: async ({ signal }) => (await client.approval(id, { signal })) ?? null,
    enabled: ({ state }) => enabled && (state.data?.status ?? "open") === "open",
    refetchInterval: 3000,
  });
}

interface Props {
  approval: Approval;
  /** A list that is kept up to date has it as open. Otherwise the card asks for itself. */
  isListed: boolean;
  isInRun?: boolean;
}

export function ApprovalCard({ approval, isListed, isInRun }: Props) {
  const { id, title, workflow, tenant, runId, path, show, requestedAt, expiresAt } = approval;
  const heading = useId();
  const [mayRead, mayApprove] = [useMay("read"), useMay("approve")];
  const [answered, setAnswered] = useState<Answered>();
  const stored = useApproval(id, !isListed).data;
  const now = useNow(5000);
  const status = stored === null ? "withdrawn" : (stored?.status ?? "open");
  const isOpen = status === "open" && !answered;
  const shown = answered?.value === undefined ? show : answered.value;
  const plan = approval.editSchema ? undefined : planIn(approval);

  return (
    <article className={`card approval ${isOpen ? "open" : ""}`} aria-labelledby={heading}>
      <header>
        <div>
          <h2 id={heading}>
            <Text text={title} first={300} />
          </h2>
          <p className="muted small">
            {!isInRun && mayRead && <Link href={addressOf(["runs", runId], { node: path })}>{workflow}</Link>}
            {!isInRun && !mayRead && workflow}
            {!isInRun && tenant && ` for ${tenant}`}
            {isInRun ? "Asked" : " asked"} <When at={requestedAt} />
          </p>
        </div>
        {isOpen && (
          <p className={`deadline ${expiresAt !== undefined && expiresAt - now < SOON_MS ? "soon" : ""}`}>
            <span>
              <Hourglass />
              {expiresAt === undefined
                ? "No deadline"
                : expiresAt <= now
                  ? "Past its deadline"
                  : `Expires ${fromNow(expiresAt, now).replace("just ", "")}`}
            </span>
            {expiresAt !== undefined && <span className="muted">{dateTime(expiresAt)}</span>}
          </p>
        )}
      </header>

      {plan && <PlanSteps steps={plan} />}
      {!plan && shown != null && (
        <div className="well">
          <Value value={shown} />
        </div>
      )}
      <Consequences approval={approval} heldTool={heldTool(show)} plan={plan} />

      <div role="status" className="outcome">
        {answered ? <Outcome {...answered} /> : !isOpen && <Outcome status={status} by={stored?.by} />}
      </div>
      {isOpen && mayApprove && <AnswerForm approval={approval} onAnswered={setAnswered} />}
      {isOpen && !mayApprove && <NeedsScope scope="approve" to="answer" />}
    </article>
  );
}

/** The tool, where a policy holds a call for a person. */
function heldTool(show: unknown): string | undefined {
  const isHeld = isRecord(show) && Object.keys(show).every((key) => key === "tool" || key === "input");
  return isHeld && typeof show.tool === "string" ? show.tool : undefined;
}

function Outcome({ status, by, value, isMine, wasRefused, mayBeMine }: Answered) {
  const isYes = status === "approved";
  if (isMine) {
    return (
      <p className={`notice ${isYes ? "good" : "quiet"}`}>
        {isYes ? <CircleCheck /> : <CircleSlash />}
        You {status} this{value === undefined ? "" : ", with your edit"}.
      </p>
    );
  }
  const words: Record<string, string> = {
    expired: "This expired: nobody answered before the deadline.",
    withdrawn: "This was withdrawn: its run no longer needs an answer.",
  };
  return (
    <p className="notice wait">
      <Info />
      <span>
        {words[status] ?? `This was already ${status}${by ? ` by ${by}` : ""}.`}
        {wasRefused &&
          (mayBeMine ? " That may be your earlier try. This one changed nothing." : " Your answer was not used.")}
      </span>
    </p>
  );
}
