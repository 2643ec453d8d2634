import { read, Typed } from "./draft.ts";
import type { Shape } from "./shape.ts";

const EXAMPLES: Record<string, string> = { "date-time": "2026-03-01T09:30:00Z", date: "2026-03-01", time: "09:30:00" };

interface Props {
  shape: Shape;
  draft: unknown;
  /** What the field is when nothing is in it. */
  empty: unknown;
  attributes: { id: string; "aria-describedby": string; "aria-invalid": boolean };
  onChange(draft: unknown): void;
}

export function Control(props: Props) {
  const { shape, draft, empty, attributes, onChange } = props;
  const { examples, format = "", maxLength = 0 } = shape.schema;
  const example = examples?.[0];
  const placeholder = typeof example === "string" || typeof example === "number" ? String(example) : EXAMPLES[format];

  switch (shape.control) {
    case "choice":
      return (
        <select
          {...attributes}
          value={shape.options.indexOf(draft)}
          onChange={({ target }) => onChange(target.value === "-1" ? empty : shape.options[Number(target.value)])}
        >
          <option value={-1}>Choose…</option>
          {shape.options.map((option, index) => (
            <option key={JSON.stringify(option)} value={index}>
              {optionLabel(option)}
            </option>
          ))}
        </select>
      );
    case "number":
      // Not type="number", which drops what it cannot read and changes under the mouse wheel.
      return (
        <input
          {...attributes}
          autoComplete="off"
          placeholder={placeholder}
          value={draft instanceof Typed ? draft.text : String(draft ?? "")}
          onChange={({ target }) => onChange(target.value === "" ? empty : new Typed(target.value, "number"))}
        />
      );
    case "text":
      // Not an <input>, which would drop the line breaks of a text that is being edited.
      return (
        <textarea
          {...attributes}
          className={maxLength > 500 ? "long" : undefined}
          rows={maxLength > 500 ? 4 : 1}
          dir="auto"
          placeholder={placeholder}
          value={String(draft ?? "")}
          onChange={({ target }) => onChange(target.value === "" ? empty : target.value)}
        />
      );
    case "any":
      return <TextOrJson {...props} />;
    default:
      return (
        <textarea
          {...attributes}
          className="code long"
          rows={4}
          spellCheck={false}
          placeholder="JSON"
          value={draft instanceof Typed ? draft.text : (JSON.stringify(read(draft, new Map()), null, 2) ?? "")}
          onChange={({ target }) => onChange(new Typed(target.value, "json"))}
        />
      );
  }
}

/** Where the schema does not say, as for a date, the person does: "123" is never guessed to be a number. */
function TextOrJson({ shape, ...props }: Props) {
  const { draft, onChange } = props;
  const isJson = draft != null && typeof draft !== "string";
  const text = draft instanceof Typed ? draft.text : isJson ? JSON.stringify(draft) : String(draft ?? "");
  return (
    <>
      <Control {...props} shape={{ ...shape, control: isJson ? "json" : "text" }} />
      <label className="check small">
        <input
          type="checkbox"
          checked={isJson}
          onChange={() => onChange(isJson ? text || props.empty : new Typed(text, "json"))}
        />
        Read it as JSON
      </label>
    </>
  );
}

function optionLabel(option: unknown): string {
  if (typeof option === "boolean") return option ? "Yes" : "No";
  return typeof option === "string" ? option : option === null ? "None" : JSON.stringify(option);
}
