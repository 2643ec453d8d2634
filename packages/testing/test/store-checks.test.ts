import { memoryStore } from "@ptc/core";
import { expect, test } from "vitest";
import { storeChecks } from "../src/store/index.ts";

function overriding(target, overrides) {
  return new Proxy(overrides, { get: (_, name) => overrides[name] ?? target[name]?.bind(target) });
}

/** A memory store with some methods of its sessions, or of their leases, replaced. */
function broken({ session: breakSession = () => ({}), lease: breakLease = () => ({}) }) {
  const store = memoryStore();
  return {
    storeVersion: 1,
    open(options) {
      const session = store.open(options);
      const wrapLease = (lease) => overriding(lease, breakLease(lease, session));
      const wrapClaim = (claim) => claim && { ...claim, lease: wrapLease(claim.lease) };
      const withLeases = overriding(session, {
        begin: (run) => wrapLease(session.begin(run)),
        claim: async (id) => wrapClaim(await session.claim(id)),
        work: (work) => session.work({ ...work, drive: (claim) => work.drive(wrapClaim(claim)) }),
      });
      return overriding(withLeases, breakSession(withLeases));
    },
  };
}

const inSession = (session) => ({ session });
const inCommit = (change) => ({
  lease: (lease) => ({ append: (commit) => lease.append({ ...commit, ...change(commit) }) }),
});
const inWork = (change) => inSession((real) => ({ work: (work) => real.work({ ...work, ...change(work) }) }));
const inEvents = (replacer) => inCommit(({ events }) => ({ events: JSON.parse(JSON.stringify(events, replacer)) }));
const inStrings = (change) => inEvents((_, value) => (typeof value === "string" ? change(value) : value));
const isObject = (value) => typeof value === "object" && value !== null && !Array.isArray(value);

/** Each fault, with the check that must find it. */
const faults = {
  "looks an id up before it creates the run": [
    "create or begin one id at once",
    inSession((real) => ({
      create: async (run, started) => !(await real.get(run.id)) && ((await real.create(run, started)) || true),
    })),
  ],
  "looks an approval up before it decides": [
    "decide at once",
    inSession((real) => ({
      decide: async (id, decision) =>
        (await real.approval(id))?.status === "open" && ((await real.decide(id, decision)) || true),
    })),
  ],
  "acknowledges the append of a stale lease": [
    "a stale lease commits nothing",
    {
      lease: (lease) => ({
        append: (commit) => lease.append(commit).then((is) => (is === "lost" ? { status: "running", inbox: [] } : is)),
      }),
    },
  ],
  "parks without a look at the inbox": [
    "races the parking",
    inCommit(({ release }) => (release?.status === "waiting" ? { consumed: ["m"] } : {})),
  ],
  "fails the whole batch for one refused run": [
    "a taken id fails no other run",
    {
      lease: (lease, session) => ({
        async append(commit) {
          const outcome = await lease.append(commit);
          session.batchFailed ||= outcome === "exists";
          await new Promise(setImmediate);
          return session.batchFailed && outcome !== "exists" ? "lost" : outcome;
        },
      }),
    },
  ],
  "drops U+0000": ["any string comes back as a value", inStrings((text) => text.replaceAll("\0", ""))],
  "mends half an emoji": ["as a title, a note or an error", inStrings((text) => text.toWellFormed())],
  'reads "123" as a number': ["any string comes back as a value", inStrings((text) => (text === "123" ? 123 : text))],
  "sorts keys": [
    "with its keys in order",
    inEvents((_, value) =>
      isObject(value) ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))) : value,
    ),
  ],
  "cannot load what it set aside": [
    "comes back whole",
    inStrings((text) => (text.length > 300_000 ? { $ptc: "blob", value: "id" } : text)),
  ],
  "takes any append for progress": ["crashes count", inCommit(() => ({ progressed: true }))],
  "forgets timers": [
    "a timer makes",
    inCommit(({ release }) => ({ release: release && { ...release, wakeAt: undefined } })),
  ],
  "fires timers early": [
    "a timer makes",
    inCommit(({ release }) => ({ release: release && { ...release, wakeAt: 0 } })),
  ],
  "exceeds its concurrency": ["its concurrency", inWork(({ concurrency }) => ({ concurrency: concurrency + 1 }))],
  "takes another workflow's runs": [
    "only its workflows",
    inWork(({ workflows }) => ({ workflows: [...workflows, "Orders"] })),
  ],
  "never tells an owner of signals": ["told of signals", { lease: () => ({ listen() {} }) }],
  "publishes twice": [
    "live events reach",
    { lease: (lease) => ({ publish: (event) => [event, event].map((copy) => lease.publish(copy)) }) },
  ],
  "ignores the undo of a watch": [
    "the undo ends",
    inSession((real) => ({ watch: (id, watcher) => real.watch(id, watcher) && (() => {}) })),
  ],
  "prunes a run that ended at the very time": [
    "ended before the time",
    inSession((real) => ({ prune: (before) => real.prune(before + 1) })),
  ],
  "starts over at a strange cursor": [
    "did not give is refused",
    inSession((real) => ({ list: (filter) => real.list(filter).catch(() => real.list({ limit: filter.limit })) })),
  ],
};

test.for(Object.entries(faults))("finds a store that %s", async ([, [name, fault]]) => {
  const check = storeChecks.find((check) => check.name.includes(name));

  await check.run(broken({}));
  await expect(check.run(broken(fault), { patienceMs: 1000 })).rejects.toMatchObject({ code: "ERR_ASSERTION" });
});
