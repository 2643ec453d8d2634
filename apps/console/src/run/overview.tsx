import type { NodeRecord } from "@ptc/core";
import { useQuery } from "@tanstack/react-query";
import { Clock, OctagonAlert, UserCheck } from "lucide-react";
import { client } from "../shell/gateway.ts";
import { dollars, number } from "../ui/format.ts";
import { Facts, ValueSection } from "../ui/section.tsx";
import { Pending } from "../ui/states.tsx";
import { BY_URGENCY } from "../ui/status.tsx";
import { Elapsed } from "../ui/time.tsx";
import { Text } from "../ui/value.tsx";
import { NodeLink } from "../ui/views.tsx";
import { describeAnswer } from "./history.tsx";
import { ErrorNotice, Hold, isHold } from "./holds.tsx";
import type { RunView } from "./run-page.tsx";

const MAX_HOLDS = 5;
const MAX_ANSWERS = 3;

export function Overview(view: RunView) {
  const { nodes, journal } = view;
  const { id, status, error, usage, createdAt, endedAt } = nodes.run;
  const urgency = (node: NodeRecord) => BY_URGENCY.indexOf(nodes.statusOf(node));
  const holds = endedAt
    ? []
    : nodes.all.filter((node) => isHold(nodes.statusOf(node))).sort((a, b) => urgency(a) - urgency(b));
  const isExplained = holds.some((node) => node.status !== "waiting");
  const tokens = usage.inputTokens + usage.outputTokens;

  const once = { staleTime: Infinity, gcTime: 0 };
  const input = useQuery({
    ...once,
    queryKey: ["values", id, "$input"],
    queryFn: ({ signal }) => readInput(id, signal),
  });
  const ended = useQuery({
    ...once,
    queryKey: ["values", id, "$output"],
    queryFn: async ({ signal }) => ({ output: (await client.get(id, { signal }))?.output }),
    enabled: status === "succeeded",
  });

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
          <Hold key={path} path={path} {...view} />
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
        {input.data ? <ValueSection title="Input" value={input.data.input} /> : <Pending query={input} />}
        {status === "succeeded" &&
          (ended.data ? <ValueSection title="Output" value={ended.data.output} /> : <Pending query={ended} />)}
      </div>
    </>
  );
}

/** A run's input is in its first event. */
async function readInput(id: string, signal: AbortSignal): Promise<{ input?: unknown }> {
  for await (const { input } of client.events(id, { follow: false, signal })) return { input };
  return {};
}
