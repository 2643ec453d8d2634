import { GatewayError } from "@ptc/client";
import type { Approval } from "@ptc/core";
import { useMutation } from "@tanstack/react-query";
import { Check, MessageSquareText, Pencil, X } from "lucide-react";
import { type MouseEvent, useRef, useState } from "react";
import { editable } from "../form/draft.ts";
import { useValueForm, ValueForm } from "../form/value-form.tsx";
import { client, hasCode, queries, useCaller } from "../shell/gateway.ts";
import { Refusal } from "../ui/states.tsx";

const NAME_ITEM = "ptc.name";

export interface Answered {
  status: string;
  by?: string;
  /** The edit. */
  value?: unknown;
  isMine?: boolean;
  /** An answer was sent from here, and came too late. */
  wasRefused?: boolean;
  /** So was one before it, of which nothing was heard. */
  mayBeMine?: boolean;
}

export function AnswerForm({ approval, onAnswered }: { approval: Approval; onAnswered(answered: Answered): void }) {
  const { id, show, editSchema } = approval;
  const form = useValueForm(editSchema ?? {}, editable(show, editSchema ?? {}));
  const isNamed = useCaller().data?.name !== undefined;
  const [isEditing, setEditing] = useState(false);
  const [note, setNote] = useState<string>();
  const [name, setName] = useState(() => localStorage.getItem(NAME_ITEM) ?? "");
  const unconfirmed = useRef(new Set<string>());

  const answer = useMutation({
    async mutationFn({ approved, value }: { approved: boolean; value?: unknown }): Promise<Answered> {
      const by = (!isNamed && name.trim()) || undefined;
      if (by) localStorage.setItem(NAME_ITEM, by);
      try {
        const { status } = await client.answer(id, { approved, value, by, note: note?.trim() || undefined });
        return { status, value, isMine: true };
      } catch (error) {
        const isRefusal = error instanceof GatewayError && error.status !== undefined && error.status < 500;
        if (!isRefusal) unconfirmed.current.add(approved ? "approved" : "rejected");
        const first = hasCode(error, "already_decided") && (await client.approval(id));
        if (!first) throw error;
        return {
          status: first.status,
          by: first.by,
          wasRefused: true,
          mayBeMine: unconfirmed.current.has(first.status),
        };
      }
    },
    onError: form.showRefusal,
    onSuccess(answered) {
      onAnswered(answered);
      for (const topic of ["approvals", "run"]) void queries.invalidateQueries({ queryKey: [topic] });
    },
  });

  function approve() {
    if (!isEditing) return answer.mutate({ approved: true });
    const isSame = (value: unknown) => JSON.stringify(value) === JSON.stringify(show);
    form.submit((value) => answer.mutate({ approved: true, value: isSame(value) ? undefined : value }));
  }
  function toggleEdit() {
    form.reset();
    answer.reset();
    setEditing(!isEditing);
  }

  return (
    <div className="stack">
      {isEditing && <ValueForm form={form} label="Your edit" />}
      {note !== undefined && (
        <>
          <label className="field">
            <span className="label">Note</span>
            <textarea rows={2} maxLength={10_000} value={note} onChange={({ target }) => setNote(target.value)} />
          </label>
          {!isNamed && (
            <label className="field">
              <span className="label">
                Your name <span className="optional">optional</span>
              </span>
              <input
                autoComplete="name"
                maxLength={200}
                value={name}
                onChange={({ target }) => setName(target.value)}
              />
            </label>
          )}
        </>
      )}
      <Refusal error={answer.error} />
      <div className="answers">
        <div>
          {editSchema && (
            <button type="button" className="button plain" aria-expanded={isEditing} onClick={toggleEdit}>
              <Pencil /> {isEditing ? "Discard edit" : "Edit"}
            </button>
          )}
          <button
            type="button"
            className="button plain"
            aria-expanded={note !== undefined}
            onClick={() => setNote(note === undefined ? "" : undefined)}
          >
            <MessageSquareText /> {note === undefined ? "Add a note" : "Discard note"}
          </button>
        </div>
        <div className="verdicts">
          <button
            type="button"
            className="button"
            disabled={answer.isPending}
            onClick={singly(() => answer.mutate({ approved: false }))}
          >
            <X /> Reject
          </button>
          <button type="button" className="button primary" disabled={answer.isPending} onClick={singly(approve)}>
            <Check /> {isEditing ? "Approve with edit" : "Approve"}
          </button>
        </div>
      </div>
    </div>
  );
}

/** By the second half of a double click, the next card's button may be under the pointer. */
function singly(act: () => void) {
  return ({ detail }: MouseEvent) => detail <= 1 && act();
}
