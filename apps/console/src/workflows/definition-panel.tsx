import type { TaskDescription } from "@ptc/core";
import { locate, toolIn } from "../graph/definitions.ts";
import { KindIcon, kindAccount, kindLabel } from "../graph/kinds.tsx";
import { Candidates } from "../ui/candidates.tsx";
import { count, number, unescapeKey } from "../ui/format.ts";
import { Facts, Section } from "../ui/section.tsx";
import { NodeSheet } from "../ui/views.tsx";
import { figuresInWords, type Sample } from "./figures.tsx";

export function DefinitionPanel({
  workflow,
  path,
  sample,
}: {
  workflow: TaskDescription;
  path: string;
  sample?: Sample;
}) {
  const { spec, tool } = locate(workflow, path, toolIn);
  const kind = spec?.kind ?? tool?.kind;
  const limit = spec?.max === undefined ? undefined : number(spec.max);
  return (
    <NodeSheet
      icon={<KindIcon kind={kind} />}
      title={tool?.name ?? unescapeKey(path)}
      subtitle={[kindLabel(kind), spec?.task].filter(Boolean).join(" · ")}
    >
      <p>{(spec ?? tool)?.description ?? kindAccount(kind)}</p>
      <Facts
        facts={{
          "Waits for": spec?.needs.join(", "),
          [kind === "loop" ? "Most rounds" : "Most items"]: limit,
          Arms: limit ? undefined : spec?.arms?.map(({ name }) => name).join(", "),
        }}
      />
      <Candidates candidates={spec?.choices} />
      {sample && (
        <Section title={`In the latest ${count(sample.runs, "run")}`}>
          <Facts facts={figuresInWords(sample, path)} />
        </Section>
      )}
    </NodeSheet>
  );
}
