import { PtcError } from "../errors.ts";
import { JOURNAL_FORMAT } from "../journal/events.ts";
import { RunState } from "../journal/state.ts";
import { Catalog } from "../kernel/catalog.ts";
import type { Host } from "../kernel/host.ts";
import type { Node } from "../kernel/node.ts";
import { memoryStore } from "../memory/store.ts";
import type { Policy } from "../ports/policy.ts";
import { createHost } from "../runtime/create-host.ts";
import type { Config } from "../runtime/types.ts";
import type { Definition } from "../tasks/task.ts";
import { encode } from "../values/encode.ts";
import { holdEnd, keepOrder } from "./order.ts";
import { reread, takesWhatItGives } from "./reread.ts";
import type { Script } from "./script.ts";
import { Stage } from "./stage.ts";
import { StandIns } from "./stand-ins.ts";

const PATIENCE_MS = 30_000;

/**
 * Runs a config's code with a script in place of the outside world. No write, undo or spawn runs, no observer is told
 * and nothing is stored. Unstable: use `@ptc/replay`.
 */
export function createRehearsal(config: Config): { play(script: Script): Promise<void> } {
  const { workflows, tools, models, policies, overrides, deps, limits } = config;
  const real = createHost({ workflows, tools, models, policies, overrides, deps, limits, store: memoryStore() });
  // An undo that finds no stand-in must not find the real tool either.
  const catalog = new Catalog([], [], new Map());

  async function play(script: Script): Promise<void> {
    const { id, workflow, tenant } = script.run;
    const task = real.catalog.mustFindRunnable(workflow);
    const root = real.catalog.rootOf(task);
    // A single call parses its input itself.
    const given = root === task ? await rereadInput(task, script.run.input) : script.run.input;
    const input = encode(given, `The input of "${workflow}"`, real.limits);
    const at = real.clock.now();
    const state = new RunState({
      type: "run.started",
      format: JOURNAL_FORMAT,
      workflow,
      nonce: real.newId(),
      input,
      seq: 1,
      at,
    });

    const host: Host = {
      ...real,
      catalog,
      policies: real.policies.map((policy) => inItsTime(policy, script)),
      models: new Map(),
      overrides: new Map(),
      deps: script.hasLiveReads ? deps : undefined,
    };
    const stage = new Stage(host, { id, workflow, tenant, createdAt: at }, state, script);
    const standIns = new StandIns(stage, real);
    keepOrder(stage, (spec, place) => standIns.create(spec, place));
    const stopWatching = watchForStall(stage);
    try {
      stage.startRoot({ ...root, timeoutMs: undefined });
      holdEnd(stage, stage.root as Node);
      await stage.departure;
    } finally {
      stopWatching();
    }
  }
  return { play };
}

/** The journal names a policy after its function. */
function inItsTime(policy: Policy, script: Script): Policy {
  const timed: Policy = (call) => script.inItsTime(call.path, () => policy(call));
  return Object.defineProperty(timed, "name", { value: policy.name });
}

async function rereadInput({ name, input: schema }: Definition, recorded: unknown): Promise<unknown> {
  if (!takesWhatItGives(schema)) return recorded;
  const reading = await reread(schema, recorded);
  if ("value" in reading) return reading.value;
  throw new PtcError("invalid_input", `The input of "${name}" is invalid. ${reading.problems}`);
}

/** Live calls have timeouts of their own. */
function watchForStall(stage: Stage): () => void {
  let seq = stage.state.seq;
  let cancel = stage.host.clock.setTimer(PATIENCE_MS, look);
  function look(): void {
    if (stage.state.seq === seq && !stage.hasLiveCalls) {
      const message = `A step, policy or routine gave no result within ${PATIENCE_MS / 1000} s.`;
      stage.onRefused({ thrown: new PtcError("timeout", message) });
      return;
    }
    seq = stage.state.seq;
    cancel = stage.host.clock.setTimer(PATIENCE_MS, look);
  }
  return () => cancel();
}
