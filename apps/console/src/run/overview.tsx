import type { NodeRecord } from "@ptc/core";
import { Clock, OctagonAlert, UserCheck } from "lucide-react";
import { dollars, number } from "../ui/format.ts";
import { Facts, ValueSection } from "../ui/section.tsx";
import { BY_URGENCY } from "../ui/status.tsx";
import { Elapsed } from "../ui/time.tsx";
import { Text } from "../ui/value.tsx";
import { NodeLink } from "../ui/views.tsx";
import { describeAnswer } from "./history.tsx";
import { ErrorNotice, Hold } from "./holds.tsx";
import { isHold } from "./nodes.ts";
import type { RunView } from "./run-page.tsx";
import { useRunInput, useRunOutput } from "./use-values.tsx";

const MAX_HOLDS = 5;
const MAX_ANSWERS = 3;

export function Overview(view: RunView) {
  const { nodes, journal } = view;
  const { status, error, usage, createdAt, endedAt } = nodes.run;
  const urgency = (node: NodeRecord) => BY_URGENCY.indexOf(nodes.statusOf(node));
  const holds = endedAt
    ? []
    : nodes.all.filter((node) => isHold(nodes.statusOf(node))).sort((a, b) => urgency(a) - urgency(b));
  const approvals = holds.filter(({ status, approval }) => status === "waiting" && approval);
  const isExplained = holds.some((node) => node.status !== "waiting");
  const tokens = usage.inputTokens + usage.outputTokens;

  const [given, ended] = [useRunInput(nodes), useRunOutput(nodes)];

  return (
    <>
      <div className="panel first">
        {status === "queued" && (
          <p className="notice quiet">
            <Clock /> It waits for a worker to take it.
          </p>
        )}
        {error && !isExplained && <ErrorNotice error={error} />}
        {status === "blocked" && !isExplained && (
          <p className="notice doubt">
            <OctagonAlert /> An operator has to mend the cause. Then retry the run, or cancel it to give it up.
          </p>
        )}
        {/* Someone who was about to answer sees who did. */}
        {journal.answers.slice(-MAX_ANSWERS).map((answer) => (
          <p key={answer.seq} className={`notice ${answer.status === "approved" ? "good" : "quiet"}`}>
            <UserCheck />
            <span>
              <NodeLink path={answer.path as string} />: <Text text={describeAnswer(answer)} first={300} />
            </span>
          </p>
        ))}
        {holds.slice(0, MAX_HOLDS).map(({ path }) => (
          <Hold key={path} path={path} isOneOfMany={approvals.length > 1} {...view} />
        ))}
        {holds.length > MAX_HOLDS && <p className="muted">And {number(holds.length - MAX_HOLDS)} more that wait.</p>}
      </div>
      <div className="panel">
        <h2 className="unseen">The run</h2>
        <Facts
          facts={{
            [endedAt ? "Took" : "So far"]: <Elapsed from={createdAt} to={endedAt} />,
            "Tool calls": number(usage.toolCalls),
            "Model calls": number(usage.modelCalls),
            Tokens: tokens > 0 && number(tokens),
            Cost: usage.usd !== undefined && dollars(usage.usd),
          }}
        />
        <ValueSection title="Input" value={given.input} />
        {given.standIn}
        <ValueSection title="Output" value={ended.output} />
        {ended.standIn}
      </div>
    </>
  );
}
