import { on } from "node:events";
import { type MessagePort, parentPort, workerData } from "node:worker_threads";
import { Machine } from "./machine.ts";
import type { Order } from "./messages.ts";

const port = parentPort as MessagePort;
const machines = new Map<number, Machine>();
const isUnwanted = () => Atomics.load(workerData as Int32Array, 0) === 1;

// QuickJS asks this thread for the time and the zone, and nothing else runs here.
let now = 0;
Date.now = () => now;
Date.prototype.getTimezoneOffset = () => 0;

port.postMessage("ready");
// One at a time, or a drop could overtake the making of its machine.
for await (const [order] of on(port, "message")) await obey(order);

async function obey(order: Order): Promise<void> {
  if (order.type === "drop") return void machines.delete(order.id);
  const { id, source, round } = order;
  now = round.now;
  if (source) machines.set(id, await Machine.create(source, isUnwanted));
  port.postMessage((machines.get(id) as Machine).advance(round));
}
