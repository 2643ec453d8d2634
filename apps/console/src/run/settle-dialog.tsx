import type { NodeRecord } from "@ptc/core";
import { useState } from "react";
import { useValueForm, ValueForm } from "../form/value-form.tsx";
import { locate } from "../graph/definitions.ts";
import { client } from "../shell/gateway.ts";
import { ActionDialog } from "../ui/dialog.tsx";
import { dateTime } from "../ui/format.ts";
import { Section, ValueSection } from "../ui/section.tsx";

import type { RunView } from "./run-page.tsx";
import { useAction } from "./use-action.ts";
import { useNodeValues } from "./use-values.tsx";

const DOUBT = {
  title: "Did this write take effect?",
  choices: [
    {
      done: true,
      label: "It took effect",
      account: "It is not sent again, and the run goes on as if it had succeeded. If you are wrong, it never happens.",
      confirm: "Record it as done",
    },
    {
      done: false,
      label: "It did not take effect",
      account: "It is sent again, unless the run is stopping. If you are wrong, it happens twice.",
      confirm: "Send it again",
    },
  ],
};
const UNDO = {
  title: "Has this write been undone?",
  choices: [
    {
      done: true,
      label: "It was undone by hand",
      account: "The undo is not tried again. If you are wrong, the write stays in effect.",
      confirm: "Record it as undone",
    },
    { done: false, label: "It is still in effect", account: "The undo is tried again.", confirm: "Try the undo again" },
  ],
};

export function SettleDialog({ nodes, workflow, node, onClose }: RunView & { node: NodeRecord; onClose(): void }) {
  const { path, task, status, startedAt } = node;
  const isDoubt = status === "in_doubt";
  const { title, choices } = isDoubt ? DOUBT : UNDO;
  // Neither is chosen at first: a slip here repeats a payment, or loses one.
  const [choice, setChoice] = useState<(typeof choices)[number]>();
  const values = useNodeValues(nodes, path);
  const { spec, tool } = workflow ? locate(workflow, path, (at) => nodes.at(at)?.task) : {};
  const schema = spec?.valueSchema ?? tool?.outputSchema;
  const form = useValueForm(schema ?? {});
  const settle = useAction(
    (outcome: { done: true; output: unknown } | { done: false }) => client.settle(nodes.run.id, path, outcome),
    onClose,
    form.showRefusal,
  );

  function confirm() {
    if (!choice?.done) settle.mutate({ done: false });
    else form.submit((output) => settle.mutate({ done: true, output: isDoubt ? output : null }));
  }

  return (
    <ActionDialog
      title={title}
      confirm={choice?.confirm ?? "Settle"}
      isIncomplete={!choice}
      action={settle}
      onConfirm={confirm}
      onClose={onClose}
    >
      <p>
        Look in the system that <strong>{task}</strong> writes to
        {startedAt !== undefined && `, for a call made on ${dateTime(startedAt)}`}.
      </p>
      <ValueSection title="Input" value={values.input} />
      {values.standIn}
      <fieldset className="options">
        <legend className="unseen">What you found</legend>
        {choices.map((each) => (
          <label key={each.label} className="option">
            <input type="radio" name="found" checked={choice === each} onChange={() => setChoice(each)} />
            <span>
              <strong>{each.label}</strong> <span className="muted">{each.account}</span>
            </span>
          </label>
        ))}
      </fieldset>
      {isDoubt && choice?.done && (
        <Section title="What it would have returned">
          <p className="muted small">
            Later nodes get this as its output. {!schema && "Leave it empty if the tool returns nothing."}
          </p>
          <ValueForm form={form} label="Output" />
        </Section>
      )}
    </ActionDialog>
  );
}
