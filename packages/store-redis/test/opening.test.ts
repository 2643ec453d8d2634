import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { memoryStore } from "@ptc/core";
import { startRedis } from "@ptc/services";
import { describe, expect } from "vitest";
import { redisCache } from "../src/index.ts";
import { begin, clock, hasRedis, test, until } from "./support.ts";

test.for([
  undefined,
  "",
  "cache:1",
  "http://:secret@127.0.0.1:1",
  "redis://",
  "redis://:secret%@127.0.0.1:1",
  "redis://127.0.0.1:1/x",
])("the URL %s is refused, and not repeated", async (url) => {
  const error = await redisCache(memoryStore(), { url }).catch((thrown) => thrown);
  expect(error).toMatchObject({ code: "invalid_input", message: expect.stringContaining("must look like") });
  expect(error.message).not.toContain("secret");
});

test("a store that was not awaited is refused", async () => {
  const opening = redisCache(Promise.resolve(memoryStore()), { url: "redis://127.0.0.1:1" });
  await expect(opening).rejects.toThrow("needs a store first");
});

describe.skipIf(!hasRedis).concurrent("opening", () => {
  test("a wrong or missing password is an error at once", async ({ redis }) => {
    for (const password of ["mistaken", ""]) {
      const url = Object.assign(new URL(redis.url), { password }).href;
      await expect(redisCache(memoryStore(), { url })).rejects.toThrow(
        /turned the connection down: (WRONGPASS|NOAUTH)/,
      );
    }
  });

  test("a server without RESP3 is refused, without the password that it repeats", async ({ onTestFinished }) => {
    const { url, close } = await startRedis(["--rename-command", "HELLO", ""]);
    onTestFinished(close);
    const { message } = await redisCache(memoryStore(), { url }).catch((thrown) => thrown);
    expect(message).toMatch(/unknown command.*Redis 6 or later/);
    expect(message).not.toContain(new URL(url).password);
  });

  test.for([
    ["kill", "start"],
    ["freeze", "thaw"],
  ])("a process may start after a %s of Redis", async ([strike, mend], { redis, fleet }) => {
    await redis[strike]();
    const { session, warm } = await fleet.cached();
    await begin(session);
    expect(await session.get("a")).toMatchObject({ seq: 1 });
    await redis[mend]();
    await warm();
  });

  test("the last session closes the connection, and the next opens it again", async ({ redis }) => {
    const isConnected = async () => (await redis.command("CLIENT", "LIST")).includes("name=ptc");
    const store = await redisCache(memoryStore(), { url: redis.url });
    for (const _ of ["first", "again"]) {
      const session = store.open({ clock });
      await until(isConnected);
      await Promise.all([session.close(), session.close()]);
      await until(async () => !(await isConnected()));
    }
  });

  test("a store that is never closed does not keep its process alive", async ({ redis }) => {
    const input = `import { memoryStore } from "@ptc/core"; import { redisCache } from "../src/index.ts";
      console.log(await (await redisCache(memoryStore(), { url: "${redis.url}" })).open({}).get("a"));`;
    const options = { cwd: import.meta.dirname, timeout: 50_000, env: {} };
    const { stdout } = await promisify(execFile)(process.execPath, ["--input-type=module", "--eval", input], options);
    expect(stdout).toBe("undefined\n");
  });

  test("what it does not know of a store, a session or a lease is passed on", async ({ redis }) => {
    class Later {
      #secret = 42;
      later = "field";
      reveal(add) {
        return this.#secret + add;
      }
      open = () => new Later();
      begin = () => new Later();
      close = async () => {};
    }
    const store = await redisCache(new Later(), { url: redis.url });
    const session = store.open({ clock });
    for (const part of [store, session, session.begin({ id: "a" })])
      expect([part.later, part.reveal(1)]).toEqual(["field", 43]);
    await session.close();
  });
});
