import type { Task, TaskDescription } from "@ptc/core";
import { useMutation } from "@tanstack/react-query";
import { CircleCheck, Play } from "lucide-react";
import { useRef } from "react";
import { useValueForm, ValueForm } from "../form/value-form.tsx";
import { addressOf, navigate } from "../shell/address.tsx";
import { client, useMay } from "../shell/gateway.ts";
import { NeedsScope, Refusal } from "../ui/states.tsx";

export function StartForm({ workflow }: { workflow: TaskDescription }) {
  const [mayRun, mayRead] = [useMay("run"), useMay("read")];
  const form = useValueForm(workflow.inputSchema);
  const unconfirmed = useRef<{ json: string | undefined; idempotencyKey: string }>(undefined);

  const start = useMutation({
    mutationFn(input: unknown) {
      // If the answer was lost, to press the button again finds the run that was started and starts no other.
      const json = JSON.stringify(input);
      if (!unconfirmed.current || unconfirmed.current.json !== json) {
        unconfirmed.current = { json, idempotencyKey: crypto.getRandomValues(new Uint32Array(4)).join("-") };
      }
      return client.start<Task<unknown, unknown>>(workflow.name, input, {
        idempotencyKey: unconfirmed.current.idempotencyKey,
      });
    },
    onError: form.showRefusal,
    onSuccess({ id }) {
      if (mayRead) return navigate(addressOf(["runs", id]));
      unconfirmed.current = undefined;
      form.reset();
    },
  });

  return (
    <form
      className="stack"
      noValidate
      onSubmit={(event) => {
        event.preventDefault();
        if (mayRun) form.submit(start.mutate);
      }}
    >
      <h2>Start a run</h2>
      <fieldset disabled={!mayRun}>
        <ValueForm form={form} label="Input" />
      </fieldset>
      <Refusal error={start.error} />
      {start.data && (
        <p className="notice good" role="status">
          <CircleCheck /> <span>Started {start.data.id}.</span>
        </p>
      )}
      {mayRun ? (
        <button type="submit" className="button primary" disabled={start.isPending}>
          <Play /> Start run
        </button>
      ) : (
        <NeedsScope scope="run" to="start one" />
      )}
    </form>
  );
}
