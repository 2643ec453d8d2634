import type { Case } from "./case.ts";
import { type Found, findOwnEngines, findPeerEngines } from "./catalog.ts";
import type { AnyEngine } from "./engine.ts";
import { installPeers } from "./install-peers.ts";
import { describeMachine } from "./machine.ts";
import { type Sample, summarise } from "./results.ts";
import { interleave } from "./rounds.ts";
import { Sampler } from "./sampler.ts";
import { formatNumber, formatTable } from "./table.ts";

export interface Comparison {
  /** In lower case. */
  engine: string[];
  rounds: number;
  warmUpMs: number;
  measureMs: number;
  parkedRuns: number;
  cpuProf?: string;
}

/** Gives the report, or undefined if none of the engines takes part in the cases. */
export async function compare(chosen: Found<Case<AnyEngine>>[], comparison: Comparison): Promise<string | undefined> {
  const { engine: names, rounds, warmUpMs, measureMs, parkedRuns, cpuProf } = comparison;
  const hasPeers = names.some((name) => name !== "ptc");
  const versions = hasPeers ? installPeers() : [];
  const engines = [...(await findOwnEngines()), ...(hasPeers ? await findPeerEngines() : [])];
  const entrants = engines.filter(({ name }) => names.includes(name.toLowerCase()));
  const turns = [...interleave(chosen, entrants, rounds)];
  if (turns.length === 0) return undefined;
  const cases = chosen.filter(({ id, peersAsIn }) =>
    turns.some(({ benchCase }) => benchCase.id === id || benchCase.id === peersAsIn),
  );

  const samples: Sample[] = [];
  const sampler = new Sampler({ warmUpMs, measureMs, parkedRuns }, cpuProf);
  try {
    for (const turn of turns) {
      const { round, benchCase, engine } = turn;
      const cost = await sampler.take(turn);
      samples.push({ caseId: benchCase.id, engine: engine.name, cost });
      console.error(
        `Round ${round}/${rounds}, ${benchCase.id}, ${engine.name}: ${formatNumber(cost)} ${benchCase.unit}`,
      );
    }
    const server = await sampler.serverVersion();
    if (server) versions.unshift(server);
  } finally {
    await sampler.close();
  }

  const byStore = [...Map.groupBy(cases, ({ store }) => store).values()].map((group) => group.sort(byTitle));
  return [
    ...byStore.map((onOneStore) => `${formatTable(summarise(onOneStore, samples))}\n`),
    `Median (least–most). Rounds: ${rounds}, with ${warmUpMs} ms of warm-up and ${measureMs} ms measured.`,
    ...(cases.some(({ seed }) => seed) ? [`Parked runs: ${parkedRuns.toLocaleString("en")}.`] : []),
    describeMachine(versions),
  ].join("\n");
}

/** With "1,000" read as one number. */
function byTitle(a: { title: string }, b: { title: string }): number {
  return a.title.replaceAll(",", "").localeCompare(b.title.replaceAll(",", ""), "en", { numeric: true });
}
