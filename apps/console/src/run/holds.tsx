import type { RunError } from "@ptc/core";
import { CircleX, Mail, Timer, TriangleAlert, UserCheck } from "lucide-react";
import { type ReactNode, useState } from "react";
import { ApprovalCard, useApproval } from "../approvals/approval-card.tsx";
import { useMay } from "../shell/gateway.ts";
import { dateTime } from "../ui/format.ts";
import { NeedsScope, Pending } from "../ui/states.tsx";
import { Text } from "../ui/value.tsx";
import { NodeLink } from "../ui/views.tsx";
import type { RunView } from "./run-page.tsx";
import { SendDialog } from "./send-dialog.tsx";
import { SettleDialog } from "./settle-dialog.tsx";

/** One thing that holds a run up, and the way to free it. */
export function Hold({ path, isOneOfMany, ...view }: RunView & { path: string; isOneOfMany?: boolean }) {
  const [isActing, setActing] = useState(false);
  const [mayRun, maySettle] = [useMay("run"), useMay("admin")];
  const node = view.nodes.at(path);
  if (!node) return null;
  const { status, kind, task, error, failures, until, approval } = node;
  const link = <NodeLink path={path} />;
  const deadline = until === undefined ? "" : ` until ${dateTime(until)}`;
  const onClose = () => setActing(false);
  const button = (words: string) => (
    <button type="button" className="button primary" onClick={() => setActing(true)}>
      {words}
    </button>
  );

  if (status !== "waiting") {
    const isDoubt = status === "in_doubt";
    return (
      <HoldCard
        tone="doubt"
        icon={<TriangleAlert />}
        title={isDoubt ? "A write is in doubt" : "A write could not be undone"}
      >
        <p>
          {link}{" "}
          {isDoubt
            ? `may or may not have taken effect. PTC does not guess: someone has to find out whether ${task} went through.`
            : `took effect, and the undo of ${task} failed.`}
        </p>
        {error && (
          <p className="muted small">
            <Text text={((isDoubt && failures?.at(-1)?.error) || error).message} first={300} />
          </p>
        )}
        {maySettle ? button("Settle…") : <NeedsScope scope="admin" to="settle it" />}
        {isActing && <SettleDialog node={node} onClose={onClose} {...view} />}
      </HoldCard>
    );
  }
  if (kind === "receive") {
    const channel = view.journal.latest(path, "node.started")?.channel;
    return (
      <HoldCard tone="wait" icon={<Mail />} title="It waits for a message">
        <p>
          {link} waits for one{channel && ` on “${channel}”`}
          {deadline}.
        </p>
        {mayRun ? channel !== undefined && button("Write the message…") : <NeedsScope scope="run" to="send one" />}
        {isActing && <SendDialog to={path} onClose={onClose} {...view} />}
      </HoldCard>
    );
  }
  // Once one is answered the rest move up, so an "Approve" here could come to stand for another.
  if (approval && isOneOfMany) {
    return (
      <p className="notice wait">
        <UserCheck />
        <span>
          {link} waits for approval{deadline}.
        </span>
      </p>
    );
  }
  if (approval) return <OpenApproval key={approval} id={approval} />;
  return (
    <p className="notice quiet">
      <Timer />
      <span>
        {link} sleeps{deadline}.
      </span>
    </p>
  );
}

function OpenApproval({ id }: { id: string }) {
  const approval = useApproval(id, true);
  return approval.data ? (
    <ApprovalCard approval={approval.data} isListed={false} isInRun />
  ) : (
    <Pending query={approval} />
  );
}

function HoldCard({
  tone,
  icon,
  title,
  children,
}: {
  tone: string;
  icon: ReactNode;
  title: string;
  children: ReactNode;
}) {
  return (
    <section className={`card hold hold-${tone}`}>
      <h2>
        {icon} {title}
      </h2>
      {children}
    </section>
  );
}

export function ErrorNotice({ error, at }: { error: RunError; at?: string }) {
  return (
    <div className="notice bad">
      <CircleX />
      <div>
        <Text text={error.message} />
        <p className="small">
          <span className="code">{error.code}</span>
          {error.path && error.path !== at && (
            <>
              {" in "}
              <NodeLink path={error.path} />
            </>
          )}
        </p>
      </div>
    </div>
  );
}
