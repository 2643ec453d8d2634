import { startPostgres } from "@ptc/services";
import { markdownTable } from "markdown-table";
import { median } from "simple-statistics";
import type { Timing } from "../case.ts";
import { describeMachine } from "../machine.ts";
import { serverVersion } from "../postgres/database.ts";
import { spreadOf } from "../results.ts";
import { formatNumber, formatSpread } from "../table.ts";
import { between, Fleet, type Period, type Size } from "./fleet.ts";
import { TOOL_MS } from "./program.ts";

interface Scaling extends Timing {
  workers: number[];
  concurrency: number[];
  rounds: number;
}

export async function reportScaling({ workers, concurrency, rounds, ...timing }: Scaling): Promise<string> {
  const fleets = concurrency.flatMap((each) =>
    workers.map((count) => ({ workers: count, concurrency: each, periods: [] as Period[] })),
  );
  const server = await startPostgres({ durable: true });
  try {
    for (let round = 1; round <= rounds; round++) {
      for (const fleet of fleets) {
        const url = await server.createDatabase();
        const period = await measureFleet(url, fleet, timing);
        await server.dropDatabase(url);
        fleet.periods.push(period);
        const rate = formatNumber(period.writesPerSecond);
        console.error(`Round ${round}/${rounds}, ${fleet.workers} × ${fleet.concurrency}: ${rate} writes/s`);
      }
    }
    return [
      `${formatScaling(fleets)}\n`,
      `Median (least–most). Rounds: ${rounds}, with ${timing.warmUpMs} ms of warm-up and ${timing.measureMs} ms measured.`,
      describeMachine([await serverVersion(server.url)]),
    ].join("\n");
  } finally {
    await server.close();
  }
}

export function measureFleet(url: string, size: Size, { warmUpMs, measureMs }: Timing): Promise<Period> {
  return Fleet.with(url, size, async (fleet) => {
    await fleet.feedFor(warmUpMs);
    const before = await fleet.snapshot();
    await fleet.feedFor(measureMs);
    const after = await fleet.snapshot();
    await fleet.finish();
    return between(before, after);
  });
}

export function formatScaling(fleets: (Size & { periods: Period[] })[]): string {
  return markdownTable([
    ["Workers", "Runs at once, each", "Writes/s", "Of the ceiling", "Busy cores", "Worker CPU, µs a write", "RSS, MB"],
    ...fleets.map(({ workers, concurrency, periods }) => {
      const middle = (field: keyof Period) => median(periods.map((period) => period[field]));
      const ceiling = (workers * concurrency * 1000) / TOOL_MS;
      return [
        String(workers),
        String(concurrency),
        formatSpread(spreadOf(periods.map(({ writesPerSecond }) => writesPerSecond))),
        `${Math.round((100 * middle("writesPerSecond")) / ceiling)}%`,
        middle("busyCores").toFixed(1),
        formatNumber(middle("cpuUsPerWrite")),
        formatNumber(middle("residentMb")),
      ];
    }),
  ]);
}
