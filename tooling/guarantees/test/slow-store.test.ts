import { setTimeout } from "node:timers/promises";
import { memoryStore } from "@ptc/core";
import { describeGuarantees } from "../src/index.ts";

/** Delays these methods on the way in and on the way out, as a network does. */
function delayed(target, methods) {
  return new Proxy(target, {
    get(_, name) {
      const method = target[name]?.bind(target);
      if (!methods.includes(name)) return method;
      return async (...args) => {
        await setTimeout(1);
        return setTimeout(1, await method(...args));
      };
    },
  });
}

const slowLease = (lease) => delayed(lease, ["append"]);
const slowClaim = (claim) => claim && { ...claim, lease: slowLease(claim.lease) };

function slowStore() {
  const store = memoryStore();
  return {
    storeVersion: 1,
    open(options) {
      const session = store.open(options);
      const slow = delayed(session, [
        "create",
        "claim",
        "get",
        "list",
        "count",
        "read",
        "load",
        "approvals",
        "approval",
        "decide",
        "post",
        "swapLimit",
      ]);
      const withSlowLeases = {
        begin: (run) => slowLease(session.begin(run)),
        claim: async (id) => slowClaim(await slow.claim(id)),
        work: (work) => session.work({ ...work, drive: (claim) => work.drive(slowClaim(claim)) }),
      };
      return new Proxy(withSlowLeases, { get: (_, name) => withSlowLeases[name] ?? slow[name] });
    },
  };
}

describeGuarantees({ createStore: slowStore });
