// Each schedule is one errand that holds its next tick. Whoever takes it starts a run whose id names that tick, and
// moves the errand on. If it dies in between, the next worker starts the same id, which joins the run.
import { hash } from "node:crypto";
import { type AnyTask, type Config, PtcError, type Runtime, validate } from "@ptc/core";
import type { StoreSession } from "@ptc/core/store";
import { CronExpressionParser } from "cron-parser";
import type { Logger } from "pino";
import type { Duty } from "./errands.ts";
import { isPtcError, isStoreFault } from "./internal/exit.ts";
import { describeFault } from "./run-log.ts";

type Schedule = NonNullable<Config["schedules"]>[number];

/** A tick that is later than this counts as missed. */
const LATE_MS = 60_000;
const KEYS = ["name", "cron", "timeZone", "workflow", "input", "tenant", "missed"];

/** Rejects if a schedule could not start its runs, rather than leaving that to be found at its first tick. */
export async function scheduleDuty(schedules: Schedule[], runtime: Runtime, log: Logger): Promise<Duty> {
  const byQueue = new Map<string, Schedule>();
  for (const [index, schedule] of schedules.entries()) {
    await checkSchedule(schedule, runtime);
    if (schedules.findIndex(({ name }) => name === schedule.name) < index)
      throw new PtcError("invalid_definition", `Two schedules are named "${schedule.name}". Rename one.`);
    byQueue.set(queueOf(schedule), schedule);
  }

  async function start({ name, workflow, input = null, tenant }: Schedule, tick: number): Promise<void> {
    const id = `${name}-${new Date(tick).toISOString().replace(/[-:]|\.\d+/g, "")}`;
    try {
      await runtime.start(runtime.workflow(nameOf(workflow)), input, { id, tenant });
      log.info({ schedule: name, run: id }, "A schedule started a run");
    } catch (error) {
      if (isStoreFault(error) || (isPtcError(error) && error.code === "closed")) throw error;
      log.error({ schedule: name, run: id, ...describeFault(error) }, "A schedule could not start its run");
    }
  }

  return {
    queues: [...byQueue.keys()],
    seeds: [...byQueue].map(([queue, schedule]) => ({ queue, id: "next", ...nextAfter(Date.now(), schedule) })),
    concurrency: 16,
    holdMs: 5000,
    async perform({ queue, body, takenAt }, session) {
      const schedule = byQueue.get(queue) as Schedule;
      const { tick, after } = JSON.parse(body) as { tick: number; after: number };
      const missedUntil = takenAt - LATE_MS;
      const isMissed = tick < missedUntil;
      const latest = await latestRunOf(schedule, session);
      // It has run at other times meanwhile and is now changed back, so making up for this tick would do the work twice.
      if (isMissed && latest.tick > after) return nextAfter(Math.max(latest.tick, missedUntil), schedule);
      if (isMissed) log.warn({ schedule: schedule.name, since: new Date(tick) }, "A schedule missed ticks");
      if (!isMissed || schedule.missed !== "skip") {
        await start(schedule, tick);
        await latest.raiseTo(tick);
      }
      return nextAfter(Math.max(tick, missedUntil), schedule);
    },
  };
}

function nextAfter(after: number, schedule: Schedule): { body: string; dueAt: number } {
  const tick = tickAfter(after, schedule);
  return { body: JSON.stringify({ tick, after }), dueAt: tick };
}

/** The tick of the last run under this name, whatever its times were. It is kept in an errand that is never done. */
async function latestRunOf({ name }: Schedule, session: StoreSession) {
  const queue = `schedules/${name}`;
  await session.addErrand({ queue, id: "latest", body: "0" });
  const [errand] = await session.takeErrands([queue], { limit: 1, holdMs: 0 });
  // Only a worker that keeps other times, and has a tick at this very moment, can be in the way.
  const tick = Number(errand?.body ?? Date.now());
  return {
    tick,
    raiseTo: async (to: number) => errand && session.settleErrand(errand, { body: `${Math.max(tick, to)}`, dueAt: 0 }),
  };
}

/** Other times make another errand, so the tick that the old ones had set is not kept to. */
function queueOf({ name, cron, timeZone = "UTC" }: Schedule): string {
  return `schedules/${name}/${hash("sha256", `${cron.trim().split(/\s+/).join(" ")} ${timeZone}`).slice(0, 8)}`;
}

function tickAfter(time: number, { name, cron, timeZone = "UTC" }: Schedule): number {
  return CronExpressionParser.parse(cron.trim(), { currentDate: time, tz: timeZone, hashSeed: name }).next().getTime();
}

function nameOf(workflow: AnyTask | string): string {
  return typeof workflow === "string" ? workflow : workflow?.name;
}

async function checkSchedule(schedule: Schedule, runtime: Runtime): Promise<void> {
  if (typeof schedule?.name !== "string" || !/^[\w.-]{1,100}$/.test(schedule.name))
    throw new PtcError(
      "invalid_definition",
      'Each schedule needs a "name" of 1 to 100 letters, digits, "_", "." or "-".',
    );
  const { name, cron, timeZone = "UTC", workflow, input = null, tenant, missed = "once" } = schedule;
  const invalid = (problem: string) => new PtcError("invalid_definition", `The schedule "${name}" ${problem}`);
  const attempt = <T>(check: () => T, problem: string): T => {
    try {
      return check();
    } catch (error) {
      throw invalid(`${problem} ${(error as Error).message}`);
    }
  };

  const stray = Object.keys(schedule).find((key) => !KEYS.includes(key));
  if (stray !== undefined) throw invalid(`has no option "${stray}". Its options are ${KEYS.join(", ")}.`);
  if (missed !== "once" && missed !== "skip") throw invalid('needs "once" or "skip" as its "missed".');
  if (tenant !== undefined && (typeof tenant !== "string" || !/^[^\p{Cc}\p{Cs}]{1,200}$/u.test(tenant)))
    throw invalid('needs text of 1 to 200 characters as its "tenant".');
  attempt(() => new Intl.DateTimeFormat("en", { timeZone }), 'needs a "timeZone" such as "Europe/Berlin".');
  // The parser fills in missing fields, and would run "0 9" every minute.
  if (typeof cron !== "string" || !/^(@\w+|\S+(\s+\S+){4,5})$/.test(cron.trim()))
    throw invalid(`needs a "cron" of five fields, such as "0 9 * * 1-5", or of six with the seconds first.`);
  attempt(() => tickAfter(Date.now(), schedule), `cannot use the cron "${cron}".`);
  const task = attempt(() => runtime.workflow(nameOf(workflow)), 'needs one of "workflows" as its "workflow".');
  const checked = await validate(task, input);
  if (!checked.ok) throw invalid(`has an "input" that "${task.name}" refuses: ${checked.problems}`);
}
