import { GatewayError } from "@ptc/client";
import { useState } from "react";
import { blank, type Problems, read, Typed } from "./draft.ts";
import { Field, FormContext } from "./fields.tsx";
import { type JsonSchema, shapeOf } from "./shape.ts";

/** The state of a form for one value. Give it to `ValueForm`. */
export function useValueForm(schema: JsonSchema, initial?: unknown) {
  const start = () => (initial === undefined ? blank(schema, schema) : initial);
  const [draft, setDraft] = useState(start);
  const [problems, setProblems] = useState<Problems>(new Map());

  return {
    schema,
    draft,
    problems,
    change(next: unknown) {
      setDraft(next);
      setProblems(new Map());
    },
    reset() {
      setDraft(start());
      setProblems(new Map());
    },
    /** Hands over the value, or marks what cannot be read. */
    submit(take: (value: unknown) => void) {
      const found: Problems = new Map();
      const value = read(draft, found);
      setProblems(found);
      if (found.size === 0) take(value);
    },
    /** The gateway checks the value with the real schema, which knows more than its JSON Schema says. */
    showRefusal(error: Error) {
      const fields = error instanceof GatewayError ? error.fields : [];
      const plain = (message: string) => (message.endsWith("received undefined") ? "This is needed" : message);
      setProblems(new Map(fields.map(({ field, message }) => [field, plain(message)])));
    },
  };
}

export function ValueForm({ form, label }: { form: ReturnType<typeof useValueForm>; label: string }) {
  const { schema, draft, problems, change, submit } = form;
  const hasFields = ["object", "list", "variants"].includes(shapeOf(schema, schema).control);
  const isJson = hasFields && draft instanceof Typed;
  const toggle = () =>
    submit((value) => change(isJson ? value : new Typed(JSON.stringify(value, null, 2) ?? "", "json")));
  return (
    <div className="value-form">
      <FormContext value={{ root: schema, problems }}>
        <Field schema={schema} field="" label={label} isRequired draft={draft} onChange={change} />
      </FormContext>
      {hasFields && (
        <button type="button" className="link small" onClick={toggle}>
          {isJson ? "Edit in a form" : "Edit as JSON"}
        </button>
      )}
    </div>
  );
}
