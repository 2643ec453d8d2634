import { Download } from "lucide-react";
import type { ReactNode } from "react";
import { Value } from "./value.tsx";

export function Section({ title, aside, children }: { title: string; aside?: ReactNode; children: ReactNode }) {
  return (
    <section className="section">
      <header>
        <h3>{title}</h3>
        {aside}
      </header>
      {children}
    </section>
  );
}

export function ValueSection({ title, value }: { title: string; value: unknown }) {
  if (value === undefined) return null;
  function download() {
    const href = URL.createObjectURL(new Blob([JSON.stringify(value, null, 2)], { type: "application/json" }));
    Object.assign(document.createElement("a"), { href, download: `${title.toLowerCase()}.json` }).click();
    URL.revokeObjectURL(href);
  }
  const button = (
    <button
      type="button"
      className="icon-button small"
      title={`Download the ${title.toLowerCase()}`}
      onClick={download}
    >
      <Download />
    </button>
  );
  return (
    <Section title={title} aside={button}>
      <div className="well">
        <Value value={value} />
      </div>
    </Section>
  );
}

/** Those without a value are left out. */
export function Facts({ facts }: { facts: Record<string, ReactNode> }) {
  const known = Object.entries(facts).filter(([, value]) => value || value === 0);
  if (known.length === 0) return null;
  return (
    <dl className="facts">
      {known.map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
