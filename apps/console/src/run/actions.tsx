import { Ban, RotateCw, Send } from "lucide-react";
import { useState } from "react";
import { client, useMay } from "../shell/gateway.ts";
import { ActionDialog } from "../ui/dialog.tsx";
import type { RunView } from "./run-page.tsx";
import { SendDialog } from "./send-dialog.tsx";
import { useAction } from "./use-action.ts";

type DialogProps = RunView & { onClose(): void };

export function RunActions(view: RunView) {
  const [open, setOpen] = useState<"send" | "retry" | "cancel">();
  const mayRun = useMay("run");
  const { run, all } = view.nodes;
  if (!mayRun) return null;
  const isOver = run.endedAt !== undefined;
  // A run that undid something cannot go on, and a retry does nothing for a write in doubt.
  const canRetry =
    (run.status === "failed" && !all.some(({ status }) => status === "undone")) ||
    (run.status === "blocked" && run.error?.code !== "in_doubt");
  const props = { ...view, onClose: () => setOpen(undefined) };
  return (
    <div className="actions">
      {!isOver && (
        <button type="button" className="button" onClick={() => setOpen("send")}>
          <Send /> Send a message
        </button>
      )}
      {!isOver && (
        <button type="button" className="button" onClick={() => setOpen("cancel")}>
          <Ban /> Cancel
        </button>
      )}
      {canRetry && (
        <button type="button" className="button primary" onClick={() => setOpen("retry")}>
          <RotateCw /> Retry
        </button>
      )}
      {open === "send" && <SendDialog {...props} />}
      {open === "retry" && <RetryDialog {...props} />}
      {open === "cancel" && <CancelDialog {...props} />}
    </div>
  );
}

function RetryDialog({ nodes: { run }, onClose }: DialogProps) {
  const retry = useAction(() => client.retry(run.id), onClose);
  return (
    <ActionDialog
      title="Retry this run?"
      confirm="Retry the run"
      action={retry}
      onConfirm={retry.mutate}
      onClose={onClose}
    >
      <p>
        {run.status === "failed" ? "It goes on from where it failed." : "It tries again what blocked it."} What has
        already succeeded is kept, and is not done again.
      </p>
    </ActionDialog>
  );
}

function CancelDialog({ nodes: { run, all }, journal, onClose }: DialogProps) {
  const cancel = useAction(() => client.cancel(run.id), onClose);
  const writes = all.filter(({ kind, status }) => kind === "write" && status === "succeeded");
  const tasks = (isUndoable: boolean) => {
    const like = writes.filter(({ path }) => Boolean(journal.latest(path, "node.started")?.undoable) === isUndoable);
    return [...new Set(like.map(({ task }) => task))].join(", ");
  };
  return (
    <ActionDialog
      title="Cancel this run?"
      confirm="Cancel the run"
      isDangerous
      action={cancel}
      onConfirm={cancel.mutate}
      onClose={onClose}
    >
      <p>Nothing new starts, and its open approvals are withdrawn. A cancelled run cannot be carried on.</p>
      {tasks(true) && <p>These writes are undone, unless the workflow is set to keep them: {tasks(true)}.</p>}
      {tasks(false) && <p>These writes have no undo, and stay in effect: {tasks(false)}.</p>}
      {all.some(({ status }) => status === "in_doubt") && <p>A write in doubt still has to be settled.</p>}
    </ActionDialog>
  );
}
