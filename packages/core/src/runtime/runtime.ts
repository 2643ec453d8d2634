import { PtcError } from "../errors.ts";
import { toRun } from "../journal/records.ts";
import { quote } from "../support/text.ts";
import type { Task } from "../tasks/task.ts";
import { answerApproval } from "./answering.ts";
import { createHost } from "./create-host.ts";
import { Driver } from "./driver.ts";
import { followEvents, waitFor } from "./following.ts";
import { countRuns, findApproval, listApprovals, listNodes, listRuns } from "./reading.ts";
import { cancelRun, retryRun, sendMessage, settleWrite } from "./signalling.ts";
import type { Config, Run, RunEvent, Runtime, RuntimeOptions } from "./types.ts";

/** Gives a `ptc.config.ts` its types. */
export function defineConfig(config: Config): Config {
  return config;
}

/**
 * @example
 * const runtime = createRuntime({ workflows: [triage] });
 * const run = await runtime.run(triage, { text: "The app crashes" });
 */
export function createRuntime(options: RuntimeOptions): Runtime {
  const host = createHost(options);
  const driver = new Driver(host);
  const whileOpen =
    <A extends unknown[], R>(method: (...args: A) => Promise<R>) =>
    async (...args: A) => {
      driver.checkOpen();
      return method(...args);
    };

  return {
    run: (task, input, runOptions) => driver.run(task, input, runOptions) as Promise<Run<never>>,
    start: (task, input, runOptions) => driver.start(task, input, runOptions) as Promise<Run<never>>,
    resume: (id) => driver.resume(id),
    work: (workOptions) => driver.work(workOptions),
    close: () => driver.close(),
    workflow: (name) => host.catalog.configuredTask(name) as Task<unknown, unknown>,
    workflows: () => host.catalog.configuredTasks as Task<unknown, unknown>[],
    observe(observer) {
      // Replaced rather than changed, since an observer may leave while the list is being told something.
      host.observers = [...host.observers, observer];
      return () => {
        host.observers = host.observers.filter((other) => other !== observer);
      };
    },

    get: whileOpen(async (id) => {
      const stored = await driver.get(id);
      return stored && toRun(stored);
    }),
    list: whileOpen((filter = {}) => listRuns(host, filter)),
    nodes: whileOpen(async (id, filter = {}) => listNodes(host, (await driver.mustGet(id)).id, filter)),
    count: whileOpen((filter = {}) => countRuns(host, filter)),
    wait: whileOpen((id, { signal, until = "parked" } = {}) => waitFor(host, driver, id, signal, until)),
    events: (id, follow = {}) => followEvents(host, driver, id, follow, false) as AsyncIterable<RunEvent>,
    stream: (id, follow = {}) => followEvents(host, driver, id, follow, true),
    approval: whileOpen((id) => findApproval(host, id)),
    approvals: whileOpen((filter = {}) => listApprovals(host, filter)),

    answer: whileOpen((id, answer) => answerApproval(host, id, answer)),
    send: whileOpen(async (id, channel, message) => sendMessage(host, await driver.mustGet(id), channel, message)),
    settle: whileOpen(async (id, path, outcome) => settleWrite(host, await driver.mustGet(id), path, outcome)),
    retry: whileOpen(async (id) => retryRun(host, await driver.mustGet(id))),
    cancel: whileOpen(async (id) => cancelRun(host, await driver.mustGet(id))),

    prune: whileOpen(async (filter) => {
      const endedBefore = filter?.endedBefore;
      if (Number.isFinite(endedBefore)) return host.store.prune(endedBefore);
      throw new PtcError(
        "invalid_input",
        `"endedBefore" must be a time in milliseconds since 1970, but is ${quote(endedBefore)}.`,
      );
    }),
  };
}
