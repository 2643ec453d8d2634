import type { Clock, Config, Runtime, Store } from "@ptc/core";
import type { Logger } from "pino";
import { attend, type Duty } from "./errands.ts";

const clock: Clock = {
  now: () => Date.now(),
  setTimer(ms, fire) {
    const timer = setTimeout(fire, ms);
    return () => clearTimeout(timer);
  },
  defer: (next) => void setImmediate(next),
};

/** Checks the config's schedules and notices. Their code is loaded only if it has any. */
export async function dutiesOf(
  { schedules = [], notices = [] }: Pick<Config, "schedules" | "notices">,
  runtime: Runtime,
  log: Logger,
): Promise<Duty[]> {
  const duties: Duty[] = [];
  for (const receiver of notices) duties.push((await import("./notices.ts")).noticeDuty(receiver, log));
  if (schedules.length > 0) duties.push(await (await import("./schedules.ts")).scheduleDuty(schedules, runtime, log));
  return duties;
}

/** Until `signal` aborts. */
export async function attendAll(duties: Duty[], store: Store, log: Logger, signal: AbortSignal): Promise<void> {
  if (duties.length === 0) return;
  const session = store.open({ clock });
  await Promise.all(duties.map((duty) => attend(duty, session, log, signal)));
  await session.close();
}
