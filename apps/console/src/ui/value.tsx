import { ChevronRight } from "lucide-react";
import { useMemo, useState } from "react";
import { count, number, unmasked } from "./format.ts";

// A value may be 32 MiB, so each part is drawn only once it is asked for.
const FIRST_CHARACTERS = 700;
const FIRST_ENTRIES = 20;
/** How many rows may be open at first. */
const ROOM = 120;

export function Value({ value, room = ROOM }: { value: unknown; room?: number }) {
  if (typeof value === "string")
    return value === "" ? <span className="nothing">empty text</span> : <Text text={value} />;
  if (typeof value !== "object" || value === null) {
    return <span className={value == null ? "nothing" : "literal"}>{String(value ?? "none")}</span>;
  }
  return <Entries value={value} room={room} />;
}

export function Text({ text, first = FIRST_CHARACTERS }: { text: string; first?: number }) {
  const [shown, setShown] = useState(first);
  return (
    <span className="text">
      {unmasked(text.slice(0, shown))}
      {text.length > shown && (
        <>
          …{" "}
          <button type="button" className="link" onClick={() => setShown(shown + Math.min(shown * 9, 100_000))}>
            Show more ({number(text.length - shown)} characters left)
          </button>
        </>
      )}
    </span>
  );
}

function Entries({ value, room }: { value: object; room: number }) {
  const isList = Array.isArray(value);
  const keys = useMemo(() => (Array.isArray(value) ? undefined : Object.keys(value)), [value]);
  const { length } = keys ?? (value as unknown[]);
  const [isOpen, setOpen] = useState(room >= Math.min(length, FIRST_ENTRIES));
  const [shown, setShown] = useState(FIRST_ENTRIES);
  if (length === 0) return <span className="nothing">{isList ? "empty list" : "no fields"}</span>;
  if (!isOpen) {
    return (
      <button type="button" className="link" onClick={() => setOpen(true)}>
        <ChevronRight /> {count(length, isList ? "item" : "field")}
      </button>
    );
  }

  const entries = Array.from({ length: Math.min(shown, length) }, (_, index) => {
    const key = keys?.[index] ?? index;
    const entry = (value as Record<string, unknown>)[key];
    return { key, entry, isNested: typeof entry === "object" && entry !== null };
  });
  const roomEach = (room - entries.length) / Math.max(1, entries.filter(({ isNested }) => isNested).length);
  return (
    <>
      <dl className={`entries ${isList ? "list" : ""}`}>
        {entries.map(({ key, entry }) => (
          <div key={key}>
            <dt>{typeof key === "number" ? key + 1 : unmasked(key.slice(0, 200))}</dt>
            <dd>
              <Value value={entry} room={roomEach} />
            </dd>
          </div>
        ))}
      </dl>
      {length > shown && (
        <button type="button" className="link" onClick={() => setShown(shown + 200)}>
          Show more ({number(length - shown)} left)
        </button>
      )}
    </>
  );
}
