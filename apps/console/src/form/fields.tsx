import { Plus, Trash2 } from "lucide-react";
import { createContext, type ReactNode, use, useId } from "react";
import { inWords, isRecord } from "../ui/format.ts";
import { Control } from "./controls.tsx";
import { blank, fieldUnder, type Problems, Typed } from "./draft.ts";
import { type JsonSchema, type Shape, shapeOf } from "./shape.ts";

export const FormContext = createContext<{ root: JsonSchema; problems: Problems }>({ root: {}, problems: new Map() });

/** A longer list is quicker to edit as JSON than to draw. */
const MAX_ROWS = 100;

interface Props {
  schema: JsonSchema;
  field: string;
  label: string;
  isRequired: boolean;
  draft: unknown;
  onChange(draft: unknown): void;
}

export function Field(props: Props) {
  const { root, problems } = use(FormContext);
  const { field, isRequired, draft, onChange } = props;
  const id = useId();
  const shape = fitted(shapeOf(props.schema, root), draft);
  const { control, schema } = shape;
  const label = (field && schema.title) || props.label;
  const problem = problems.get(field);
  const cleared = isRequired && shape.isNullable ? null : undefined;
  const isOptional = !isRequired || shape.isNullable;

  const title = (
    <>
      {label} {isOptional && <span className="optional">optional</span>}
    </>
  );
  const notes = (
    <div id={`${id}-notes`} className="notes">
      {schema.description && <p className="hint">{schema.description}</p>}
      {problem && (
        <p className="problem" role="alert">
          {problem}
        </p>
      )}
    </div>
  );

  if (control !== "object" && control !== "list" && control !== "variants") {
    const attributes = { id, "aria-describedby": `${id}-notes`, "aria-invalid": problem !== undefined };
    const empty = isOptional || control !== "text" ? cleared : "";
    return (
      <div className="field">
        <label className="label" htmlFor={id}>
          {title}
        </label>
        <Control {...{ shape, draft, empty, attributes, onChange }} />
        {notes}
      </div>
    );
  }

  let body: ReactNode;
  if (shape.control === "variants") body = <Variants {...props} shape={shape} cleared={cleared} />;
  else if (draft == null && isOptional) {
    body = <AddButton label={`Add ${label.toLowerCase()}`} onClick={() => onChange(blank(props.schema, root))} />;
  } else body = control === "list" ? <Items {...props} schema={schema} /> : <Properties {...props} schema={schema} />;
  return (
    <fieldset className={field ? "group" : "group outermost"}>
      <legend className={field ? "label" : "unseen"}>{title}</legend>
      {notes}
      {body}
      {isOptional && draft != null && control !== "variants" && (
        <button type="button" className="link small" onClick={() => onChange(cleared)}>
          Leave {label.toLowerCase()} out
        </button>
      )}
    </fieldset>
  );
}

/** A value that its control could not show is shown as JSON, and never hidden or changed. */
function fitted(shape: Shape, draft: unknown): Shape {
  if (draft == null || shape.control === "any") return shape;
  const isTyped = draft instanceof Typed;
  const fits = {
    text: typeof draft === "string",
    number: typeof draft === "number" || (isTyped && draft.as === "number"),
    choice: shape.control === "choice" && shape.options.includes(draft),
    object: isRecord(draft) && !isTyped,
    variants: isRecord(draft) && !isTyped,
    list: Array.isArray(draft) && draft.length <= MAX_ROWS,
    json: true,
  }[shape.control];
  return fits ? shape : { ...shape, control: "json" };
}

function Properties({ schema, field, draft, onChange, except }: Props & { except?: string }) {
  const record = isRecord(draft) ? draft : {};
  const fields = Object.entries(schema.properties ?? {}).filter(([key]) => key !== except);
  if (fields.length === 0 && !except) return <p className="muted">There is nothing to fill in.</p>;
  return fields.map(([key, property]) => (
    <Field
      key={key}
      schema={property}
      field={fieldUnder(field, key)}
      label={inWords(key)}
      isRequired={schema.required?.includes(key) ?? false}
      draft={Object.hasOwn(record, key) ? record[key] : undefined}
      onChange={(next) => onChange({ ...record, [key]: next })}
    />
  ));
}

function Items({ schema, field, label, draft, onChange }: Props) {
  const { root } = use(FormContext);
  const items = Array.isArray(draft) ? draft : [];
  const itemSchema = schema.items as JsonSchema;
  return (
    <>
      {items.map((item, index) => (
        <div className="item" key={index}>
          <Field
            schema={itemSchema}
            field={fieldUnder(field, index)}
            label={`${label} ${index + 1}`}
            isRequired
            draft={item}
            onChange={(next) => onChange(items.with(index, next))}
          />
          <button
            type="button"
            className="icon-button"
            title={`Remove item ${index + 1}`}
            onClick={() => onChange(items.toSpliced(index, 1))}
          >
            <Trash2 />
          </button>
        </div>
      ))}
      <AddButton label="Add an item" onClick={() => onChange([...items, blank(itemSchema, root)])} />
    </>
  );
}

function Variants({ shape, cleared, ...props }: Props & { shape: Shape & { control: "variants" }; cleared: unknown }) {
  const { root } = use(FormContext);
  const { tag, variants } = shape;
  const tags = variants.map(({ properties }) => properties?.[tag]?.const);
  const chosen = isRecord(props.draft) ? props.draft[tag] : undefined;
  const variant = variants[tags.indexOf(chosen)];
  function choose(next: unknown) {
    const schema = variants[tags.indexOf(next)];
    props.onChange(schema ? { ...(blank(schema, root) as object), [tag]: next } : cleared);
  }
  return (
    <>
      <Field
        schema={{ enum: tags }}
        field={fieldUnder(props.field, tag)}
        label={inWords(tag)}
        isRequired
        draft={chosen}
        onChange={choose}
      />
      {variant && <Properties {...props} schema={variant} except={tag} />}
    </>
  );
}

function AddButton({ label, onClick }: { label: string; onClick(): void }) {
  return (
    <button type="button" className="button small" onClick={onClick}>
      <Plus /> {label}
    </button>
  );
}
