import { useState } from "react";
import { useValueForm, ValueForm } from "../form/value-form.tsx";
import { locate } from "../graph/definitions.ts";
import { client } from "../shell/gateway.ts";
import { ActionDialog } from "../ui/dialog.tsx";
import type { RunView } from "./run-page.tsx";
import { useAction } from "./use-action.ts";

/** `to` is the node that waits for the message. */
export function SendDialog({ nodes, journal, workflow, to, onClose }: RunView & { to?: string; onClose(): void }) {
  const [known] = useState(() => {
    const path = to ?? nodes.all.find(({ kind, status }) => kind === "receive" && status === "waiting")?.path;
    if (path === undefined) return undefined;
    const schema = workflow && locate(workflow, path, (at) => nodes.at(at)?.task).spec?.valueSchema;
    return { channel: journal.latest(path, "node.started")?.channel, schema };
  });
  const [channel, setChannel] = useState(known?.channel ?? "");
  const isExpected = channel.trim() === known?.channel;
  const [expected, other] = [useValueForm(known?.schema ?? {}), useValueForm({})];
  const form = isExpected ? expected : other;
  const send = useAction(
    (message: unknown) => client.send(nodes.run.id, channel.trim(), message),
    onClose,
    form.showRefusal,
  );

  return (
    <ActionDialog
      title="Send a message"
      confirm="Send"
      isIncomplete={channel.trim() === ""}
      action={send}
      onConfirm={() => form.submit(send.mutate)}
      onClose={onClose}
    >
      <p className="muted">
        {isExpected
          ? `The run is waiting for a message on “${known?.channel}”.`
          : "It is kept until the run takes a message from this channel."}
      </p>
      {to === undefined && (
        <label className="field">
          <span className="label">Channel</span>
          <input value={channel} autoComplete="off" onChange={({ target }) => setChannel(target.value)} />
        </label>
      )}
      <ValueForm form={form} label="Message" />
    </ActionDialog>
  );
}
