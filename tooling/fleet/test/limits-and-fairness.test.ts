import { setTimeout as sleep } from "node:timers/promises";
import { expect } from "vitest";
import { describeFleet, until } from "./support/fleet.ts";

const peak = (calls, counts = (_other, _call) => true) =>
  Math.max(...calls.map((call) => call.beside.filter((other) => counts(other, call)).length));
const workersOf = (calls) => new Set(calls.map(({ worker }) => worker)).size;
const outcomes = (runs) => runs.map(({ status, error }) => error?.code ?? status).sort();
const all = (count, outcome) => Array(count).fill(outcome);

// Each worker has four places, so twelve runs are spread over all three.
describeFleet({ concurrency: 4 }, (fleet, test) => {
  // The embedded store has no process to kill.
  const testKilling = fleet.hasProcesses ? test : () => {};
  const running = (count) =>
    until(`${count} runs are taken`, async () => (await fleet.client.count({ status: "running" })) === count);

  test("20. the cap holds for all workers together, and waiting costs no attempt", async () => {
    const { service } = fleet;
    const release = service.hold("/capped");
    const ids = await fleet.startMany(24, "capped");
    await running(12);
    await until("the slots are taken", () => service.at("/capped").length >= 4);
    await sleep(300);
    service.on("/capped", () => sleep(50));
    release();
    const runs = await fleet.ended(ids);
    expect([peak(service.at("/capped")), workersOf(service.at("/capped"))]).toEqual([4, 3]);
    expect(runs.map(({ status, usage }) => [status, usage.toolCalls])).toEqual(all(24, ["succeeded", 1]));
  });

  test("20. each tenant has a cap of its own, where that is asked for", async () => {
    const { service } = fleet;
    const release = service.hold("/tenanted");
    const ids = await Promise.all(["a", "b"].map((tenant) => fleet.startMany(6, "tenanted", { tenant }, tenant)));
    await running(12);
    await until("both have their slots", () => service.at("/tenanted").length >= 4);
    await sleep(300);
    release();
    expect(outcomes(await fleet.ended(ids.flat()))).toEqual(all(12, "succeeded"));
    const calls = service.at("/tenanted");
    expect([peak(calls), peak(calls, (other, call) => other.input === call.input)]).toEqual([4, 2]);
  });

  test("20. three workers together start five calls a second", async () => {
    const began = Date.now();
    expect(outcomes(await fleet.ended(await fleet.startMany(12, "rated")))).toEqual(all(12, "succeeded"));
    // A busy machine may deliver a call late, and so nearer to the next, but never early.
    const calls = fleet.service.at("/rated");
    for (const [index, { at }] of calls.entries()) expect(at - began).toBeGreaterThanOrEqual(index * 200 - 5);
    expect(workersOf(calls)).toBeGreaterThan(1);
  });

  test("20. one worker's 429 pauses them all, and one probe goes first", async () => {
    const { service } = fleet;
    service.on("/paused", () => ({ status: 429, "retry-after": 1 }));
    const first = await fleet.start("paused");
    await fleet.recorded("paused", ({ pausedUntil }) => pausedUntil);
    service.on("/paused", (call) => sleep(call === service.at("/paused")[1] ? 300 : 0));
    const ids = [first, ...(await fleet.startMany(11, "paused"))];
    expect(outcomes(await fleet.ended(ids))).toEqual(all(12, "succeeded"));
    const [refused, probe, next] = service.at("/paused");
    expect(probe.at - refused.answeredAt).toBeGreaterThanOrEqual(990);
    expect(next.at).toBeGreaterThanOrEqual(probe.answeredAt);
  });

  test("20. the breaker opens for all workers, and one probe closes it", async () => {
    const { service } = fleet;
    const tryMany = async (count) => outcomes(await fleet.ended(await fleet.startMany(count, "fragile")));
    service.on("/fragile", () => ({ status: 500 }));
    expect(await tryMany(3)).toEqual(all(3, "error"));
    const release = service.hold("/fragile");
    const { brokenUntil } = await fleet.recorded("fragile", ({ faults }) => faults === 3);
    await sleep(Math.max(0, brokenUntil - Date.now()) + 100);
    const probe = await fleet.start("fragile");
    await until("the probe is out", () => service.at("/fragile").length === 4);
    expect(await tryMany(12)).toEqual(all(12, "circuit_open"));
    release();
    await fleet.ended([probe]);
    await until("it is closed", async () => (await tryMany(12)).every((outcome) => outcome === "succeeded"));
  });

  testKilling("20. a slot outlasts a database outage, and comes back when its worker is killed", async () => {
    const { service } = fleet;
    const release = service.hold("/single");
    const ids = await fleet.startMany(8, "single");
    const { worker } = await until("the slot is taken", () => service.at("/single")[0]);
    await fleet.outage();
    await running(8);
    await sleep(1000);
    service.on("/single", () => sleep(10));
    await fleet.kill(worker);
    release();
    await fleet.fillUp();
    expect(outcomes(await fleet.ended(ids))).toEqual(all(8, "succeeded"));
    expect(peak(service.at("/single"))).toBe(1);
  });

  const backlog = fleet.hasProcesses ? 10_000 : 1000;
  const calls = () => fleet.service.at("/free");

  test(`a tenant's single run does not wait for another's ${backlog}`, async () => {
    const release = fleet.service.hold("/free");
    await fleet.startMany(backlog, "free", { tenant: "large" });
    await until("every worker is full", () => calls().length === 12);
    const ids = [await fleet.start("free", { tenant: "small" }), await fleet.start("free")];
    fleet.service.on("/free", () => sleep(250));
    release();
    await fleet.ended(ids);
    for (const id of ids) expect(calls().findIndex(({ runId }) => runId === id)).toBeLessThan(60);
  });

  testKilling("a dead worker's runs do not wait for the backlog, even their own tenant's", async () => {
    const { service, client } = fleet;
    const release = service.hold("/free");
    const since = calls().length;
    await until("every worker is full", () => calls().length === since + 12);
    const [{ name }] = fleet.workers;
    const orphans = calls()
      .slice(since)
      .flatMap(({ worker, runId }) => (worker === name ? runId : []));
    await fleet.kill(name);
    await until("its runs are due", async () => (await client.count({ status: "running" })) === 8);
    service.on("/free", () => sleep(250));
    release();
    expect(outcomes(await fleet.ended(orphans))).toEqual(all(4, "succeeded"));
    for (const id of orphans) expect(calls().findLastIndex(({ runId }) => runId === id) - since).toBeLessThan(60);
  });
});
