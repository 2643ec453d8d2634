import { locate } from "../graph/definitions.ts";
import { KindIcon, kindLabel, repeats } from "../graph/kinds.tsx";
import { addressOf, Link } from "../shell/address.tsx";
import { Candidates } from "../ui/candidates.tsx";
import { dollars, isRecord, number, unescapeKey } from "../ui/format.ts";
import { Facts, Section, ValueSection } from "../ui/section.tsx";

import { StatusBadge } from "../ui/status.tsx";
import { Elapsed } from "../ui/time.tsx";
import { Text } from "../ui/value.tsx";
import { NodeSheet } from "../ui/views.tsx";
import { History } from "./history.tsx";
import { ErrorNotice, Hold } from "./holds.tsx";
import { ItemGrid } from "./item-grid.tsx";
import { useLiveText } from "./journal.ts";
import { ModelExchange } from "./model-exchange.tsx";
import { isHold } from "./nodes.ts";
import type { RunView } from "./run-page.tsx";
import { useNodeValues } from "./use-values.tsx";
import { explain } from "./why.ts";

export function NodePanel({ path, ...view }: RunView & { path: string }) {
  const { nodes, journal, workflow } = view;
  const node = nodes.at(path);
  const { spec, tool } = workflow ? locate(workflow, path, (at) => nodes.at(at)?.task) : {};
  const { input, output, prompt, standIn } = useNodeValues(nodes, path);
  const status = nodes.statusOf(node);
  const text = useLiveText(status === "running" ? journal : undefined, path);
  const { kind = spec?.kind, task = spec?.task, startedAt, endedAt, attempts = 0, usage, model, error } = node ?? {};

  const description = (spec ?? tool)?.description;
  const reasons = explain(path, view);
  const code = task === "run_program" && isRecord(input) && typeof input.code === "string" ? input.code : undefined;

  return (
    <NodeSheet
      icon={<KindIcon kind={kind} />}
      title={unescapeKey(path)}
      subtitle={[kindLabel(kind), task].filter(Boolean).join(" · ")}
    >
      {description && (
        <p className="muted">
          <Text text={description} first={300} />
        </p>
      )}
      <Facts
        facts={{
          Status: <StatusBadge status={status} />,
          [endedAt ? "Took" : "So far"]: startedAt !== undefined && <Elapsed from={startedAt} to={endedAt} />,
          Attempts: attempts > 0 && attempts,
          Model: model,
          Tokens: usage && `${number(usage.inputTokens)} in, ${number(usage.outputTokens)} out`,
          Cost: usage?.usd !== undefined && dollars(usage.usd),
        }}
      />
      {isHold(status) ? <Hold path={path} {...view} /> : error && <ErrorNotice error={error} at={path} />}
      {reasons.length > 0 && (
        <Section title="Why">
          <ul className="reasons">
            {[...new Set(reasons)].map((reason) => (
              <li key={reason}>
                <Text text={reason} />
              </li>
            ))}
          </ul>
        </Section>
      )}
      {text && (
        <Section title="The model is writing">
          <p className="well text writing">{text.slice(-20_000)}</p>
        </Section>
      )}
      {repeats(kind) && <ItemGrid nodes={nodes} path={path} unit={kind === "loop" ? "Round" : "Item"} />}
      {kind === "spawn" && isRecord(output) && (
        <Link className="button" href={addressOf(["runs", String(output.runId)])}>
          Open the run that it started
        </Link>
      )}
      {standIn}
      {code !== undefined && (
        <Section title="Program">
          <p className="well code">
            <Text text={code} first={4000} />
          </p>
        </Section>
      )}
      <Candidates candidates={isRecord(prompt) ? prompt.candidates : spec?.choices} chosen={output} />
      <ModelExchange kind={kind} shown={kind === "modelTurn" ? input : prompt} output={output} />
      {kind !== "modelTurn" && code === undefined && <ValueSection title="Input" value={input} />}
      <ValueSection title="Output" value={kind === "modelTurn" ? undefined : output} />
      <History events={journal.stories.get(path)?.events ?? []} />
    </NodeSheet>
  );
}
