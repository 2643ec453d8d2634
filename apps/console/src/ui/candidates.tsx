import { Check } from "lucide-react";
import { isRecord } from "./format.ts";
import { Section } from "./section.tsx";

/** What a decision chooses among. */
export function Candidates({ candidates, chosen }: { candidates: unknown; chosen?: unknown }) {
  if (!isRecord(candidates)) return null;
  return (
    <Section title="Candidates">
      <ul className="candidates">
        {Object.entries(candidates).map(([name, meaning]) => (
          <li key={name} className={name === chosen ? "chosen" : undefined}>
            <div>
              <strong>{name}</strong> <span className="muted">{String(meaning)}</span>
            </div>
            {name === chosen && <Check role="img" aria-label="Chosen" />}
          </li>
        ))}
      </ul>
    </Section>
  );
}
