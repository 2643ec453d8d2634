import { execFile } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { promisify } from "node:util";
import { tool, workflow } from "@ptc/core";
import { postgresStore } from "@ptc/store-postgres";
import { describe, expect, onTestFinished } from "vitest";
import { z } from "zod";
import { s3Blobs } from "../src/index.ts";
import { ask, echo, hasServers, test, until } from "./support.ts";

const TEXT = "contract \0 \ud83d 😀 ".repeat(1000);
const ALL = { endedBefore: Number.MAX_SAFE_INTEGER };

/** Holds the first call back, before or after it is made. */
function holdFirst(method, when: "before" | "after") {
  const [reached, gate] = [Promise.withResolvers(), Promise.withResolvers()];
  let calls = 0;
  async function held(...args) {
    if (calls++ > 0) return method(...args);
    const result = when === "after" ? await method(...args) : undefined;
    reached.resolve();
    await gate.promise;
    return when === "after" ? result : method(...args);
  }
  return { held, reached: reached.promise, release: gate.resolve };
}

async function serve(listener) {
  const server = createServer(listener);
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}`;
}

describe.skipIf(!hasServers)("values", () => {
  test("a large one is stored once, outside the database, and a small one is not", async ({ site }) => {
    const [runtime, other] = [await site.runtime(), await site.runtime()];
    await Promise.all([runtime.run(echo, TEXT, { id: "a" }), other.run(echo, TEXT), other.run(echo, "small")]);
    expect((await other.get("a")).output).toBe(TEXT);
    expect(await site.keys()).toHaveLength(1);
    expect([...(await site.sql`select length(value) < 100 as short from ptc.blobs`)]).toEqual([{ short: true }]);
  });

  test("it is in the bucket before anything names it", async ({ site }) => {
    const put = holdFirst(site.blobs.put, "before");
    const runtime = await site.runtime({ put: put.held });
    const starting = runtime.start(echo, TEXT, { id: "a" });
    await put.reached;
    expect((await runtime.run(echo, "small")).status).toBe("succeeded");
    expect(await runtime.get("a")).toBeUndefined();
    put.release();
    await starting;
    expect(await site.keys()).toHaveLength(1);
  });

  test("those from before the bucket stay readable, and a process without it says what it lacks", async ({ site }) => {
    const [bare, runtime] = [await site.runtime(null), await site.runtime()];
    await bare.run(echo, TEXT, { id: "old" });
    await runtime.run(echo, TEXT, { id: "same" });
    await runtime.run(echo, `${TEXT}!`, { id: "new" });
    for (const id of ["old", "same"]) expect((await runtime.get(id)).output).toBe(TEXT);
    await expect(bare.get("new")).rejects.toThrow("Set PTC_S3_BUCKET");
    // The upload of what the database held already is not needed.
    await site.sql`update ptc.objects set reserved_at = now() - interval '61 minutes'`;
    await runtime.prune({ endedBefore: 0 });
    expect(await site.keys()).toHaveLength(1);

    await bare.prune(ALL);
    expect(await site.keys()).toHaveLength(1);
    await runtime.prune(ALL);
    expect(await site.keys()).toEqual([]);
  });

  for (const [damage, harm] of [
    ["is missing", (s3, key) => s3.remove(key)],
    ["was altered", (s3, key) => s3.write(key, JSON.stringify(TEXT.replace("c", "k")))],
  ]) {
    test(`one that ${damage} is named, hides no list, and is mended by its next use`, async ({ site, servers }) => {
      const runtime = await site.runtime();
      await runtime.run(echo, TEXT, { id: "a" });
      await runtime.run(ask, TEXT);
      const [key] = await site.keys();
      await runtime.run(echo, `${TEXT}!`);
      await harm(servers.s3, key);

      const message = expect.stringContaining(`s3://ptc-test/${key} ${damage}`);
      const error = { code: "unreadable_value", message };
      await expect(runtime.get("a")).rejects.toMatchObject(error);
      expect((await runtime.list()).runs).toMatchObject([{ output: `${TEXT}!` }, { status: "waiting" }, { error }]);
      const [approval] = await runtime.approvals();
      expect(approval.show).toEqual(message);
      await expect(runtime.answer(approval.id, { approved: true })).rejects.toMatchObject(error);

      await runtime.run(echo, TEXT);
      expect((await runtime.get("a")).output).toBe(TEXT);
    });
  }
});

describe.skipIf(!hasServers)("a run whose value is lost for good", () => {
  test("can be cancelled, once what it cannot undo is undone by hand", async ({ site, servers }) => {
    const undone = [];
    const compensate = (input) => void undone.push(input);
    const book = tool({ name: "book", kind: "write", input: z.string(), run: () => null, compensate });
    const trip = workflow({ name: "trip", input: z.string() }, (g, text) => {
      const after = [g.call("large", book, text, { after: [g.call("small", book, "small")] })];
      return [text, g.receive("pause", "go", z.null(), { after })];
    });
    const runtime = await site.runtime();
    const { id } = await runtime.run(trip, TEXT);
    await servers.s3.remove((await site.keys())[0]);

    await runtime.cancel(id);
    expect((await runtime.resume(id)).error).toMatchObject({ code: "undo_failed", path: "large" });
    await runtime.settle(id, "large", { done: true });
    expect((await runtime.resume(id)).status).toBe("cancelled");
    expect(undone).toEqual(["small"]);
  });
});

describe.skipIf(!hasServers)("pruning", () => {
  test("a deletion that arrives late does not hit a new run with the same content", async ({ site }) => {
    const deletion = holdFirst(site.blobs.delete, "before");
    const [pruner, runtime] = [await site.runtime({ delete: deletion.held }), await site.runtime()];
    await runtime.run(echo, TEXT);
    const pruning = pruner.prune(ALL);
    await deletion.reached;
    await runtime.run(echo, TEXT, { id: "new" });
    deletion.release();
    expect(await pruning).toEqual({ runs: 1, blobs: 1 });
    expect((await runtime.get("new")).output).toBe(TEXT);
    expect(await site.keys()).toHaveLength(1);
  });

  for (const when of ["before", "after"]) {
    test(`a run whose object is pruned just ${when} it looks for it uploads another`, async ({ site }) => {
      const look = holdFirst(site.blobs.get, when);
      const [pruner, runtime] = [await site.runtime(), await site.runtime({ get: look.held })];
      await pruner.run(echo, TEXT);
      const starting = runtime.start(echo, TEXT, { id: "new" });
      await look.reached;
      await pruner.prune(ALL);
      expect(await site.keys()).toEqual([]);
      look.release();
      await starting;
      expect((await pruner.resume("new")).output).toBe(TEXT);
      expect(await site.keys()).toHaveLength(1);
    });
  }

  test("an upload that lands after its name was pruned is deleted, though another run has stored the same", async ({
    site,
  }) => {
    const put = holdFirst(site.blobs.put, "before");
    const [other, slow] = [await site.runtime(), await site.runtime({ put: put.held })];
    const running = slow.run(echo, TEXT);
    await put.reached;
    await other.run(echo, TEXT);
    await other.prune(ALL);
    await other.run(echo, TEXT);
    put.release();
    expect((await other.get((await running).id)).output).toBe(TEXT);
    await other.prune(ALL);
    expect(await site.keys()).toEqual([]);
  });

  test("an upload whose commit does not come is spared for an hour", async ({ site }) => {
    const put = holdFirst(site.blobs.put, "after");
    const [pruner, runtime] = [await site.runtime(), await site.runtime({ put: put.held })];
    const running = runtime.run(echo, TEXT, { id: "slow" });
    await put.reached;
    await pruner.prune(ALL);
    expect(await site.keys()).toHaveLength(1);
    await site.sql`update ptc.objects set reserved_at = now() - interval '61 minutes'`;
    await pruner.prune(ALL);
    expect(await site.keys()).toEqual([]);

    put.release();
    await running;
    await site.sql`update ptc.objects set reserved_at = now() - interval '61 minutes'`;
    await pruner.prune({ endedBefore: 0 });
    expect((await pruner.get("slow")).output).toBe(TEXT);
  });

  test("runs and prunes that race without pause lose nothing and leave nothing", async ({ site }) => {
    const [pruner, ...runtimes] = await Promise.all([1, 2, 3, 4].map(() => site.runtime()));
    let isOver = false;
    const pruning = (async () => {
      while (!isOver) await pruner.prune(ALL);
    })();
    const racing = runtimes.map(async (runtime) => {
      for (let round = 0; round < 15; round++) {
        const { id } = await runtime.run(ask, TEXT + round);
        const [approval] = await runtime.approvals({ runId: id });
        expect(approval.show).toBe(TEXT + round);
        await runtime.answer(approval.id, { approved: false });
        await runtime.resume(id);
        await runtime.run(echo, TEXT + (round + 1));
      }
    });
    await Promise.all([Promise.all(racing).finally(() => (isOver = true)), pruning]);
    await pruner.prune(ALL);
    expect(await site.keys()).toEqual([]);
  });
});

describe.skipIf(!hasServers)("an outage", () => {
  test("runs wait, other calls say why, and the next prune finishes the last", async ({ site, servers }) => {
    let requests = 0;
    const endpoint = await serve((request) => ++requests && request.socket.destroy());
    const broken = s3Blobs({ ...servers.s3.options, endpoint });
    let current = site.blobs;
    const methods = ["put", "get", "delete"].map((name) => [name, (...args) => current[name](...args)]);
    const runtime = await site.runtime(Object.fromEntries(methods));
    await runtime.run(echo, TEXT, { id: "old" });

    current = broken;
    const away = { code: "store_unavailable", message: expect.stringContaining("object storage at s3://ptc-test/") };
    await expect(runtime.get("old")).rejects.toMatchObject(away);
    await expect(runtime.start(echo, `${TEXT}?`, { id: "refused" })).rejects.toMatchObject(away);
    await expect(runtime.prune(ALL)).rejects.toMatchObject(away);
    await expect(postgresStore({ url: site.url, blobs: broken })).rejects.toMatchObject(away);
    const running = runtime.run(echo, `${TEXT}!`, { id: "patient" });
    requests = 0;
    await until(() => requests > 4);
    expect((await runtime.run(echo, "small")).status).toBe("succeeded");

    current = site.blobs;
    expect((await running).output).toBe(`${TEXT}!`);
    expect(await runtime.get("refused")).toBeUndefined();
    await runtime.prune(ALL);
    expect(await site.keys()).toEqual([]);
  });

  test("a download that stalls halfway is given up, and is not called altered", async ({ servers }) => {
    const endpoint = await serve((_, response) => response.writeHead(200, { "content-length": 100 }).write('"half'));
    const blobs = s3Blobs({ ...servers.s3.options, endpoint });
    await expect(blobs.get("name")).rejects.toMatchObject({ code: "store_unavailable" });
  });
});

describe.skipIf(!hasServers)("settings", () => {
  test("a wrong bucket or secret is an error when the store is made", async ({ site, servers: { s3 } }) => {
    const credentials = { ...s3.options.credentials, secretAccessKey: "mistaken" };
    for (const [wrong, reason] of [
      [{ bucket: "no-such-bucket" }, "NoSuchBucket"],
      [{ credentials }, "SignatureDoesNotMatch"],
    ]) {
      const opening = postgresStore({ url: site.url, blobs: s3Blobs({ ...s3.options, ...wrong }) });
      await expect(opening).rejects.toMatchObject({ code: "invalid_input", message: expect.stringContaining(reason) });
    }
    await expect(postgresStore({ url: site.url, blobs: s3.options })).rejects.toThrow("blobs: s3Blobs(");
  });

  test("what cannot be a bucket, prefix or endpoint is refused", ({ servers: { s3 } }) => {
    const wrongs = [{ bucket: "" }, { bucket: "s3://a/b" }, { prefix: "../a" }, { endpoint: "127.0.0.1:1" }];
    for (const wrong of wrongs) expect(() => s3Blobs({ ...s3.options, ...wrong })).toThrow(`"${Object.keys(wrong)}"`);
    const places = ["", "a", "/a/b/"].map((prefix) => s3Blobs({ ...s3.options, prefix }).locate("x"));
    expect(places).toEqual(["s3://ptc-test/x", "s3://ptc-test/a/x", "s3://ptc-test/a/b/x"]);
  });

  test("the examples in the docs run", async ({ site, servers: { s3 } }) => {
    const cwd = join(import.meta.dirname, "..");
    const pages = ["README.md", "../../docs/object-storage.md"].map((file) => readFileSync(join(cwd, file), "utf8"));
    const env = { ...s3.env, DATABASE_URL: site.url };
    for (const example of pages.join("").match(/(?<=```ts\n).*?(?=```)/gs)) {
      const args = ["--input-type=module-typescript", "--eval", example];
      const { stdout } = await promisify(execFile)(process.execPath, args, { cwd, env });
      expect(stdout.split("\n").slice(0, -1)).toEqual(example.match(/(?<=console\.log\(.*; \/\/ ).*/g) ?? []);
    }
  });
});
