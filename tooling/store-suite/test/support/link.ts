import { once } from "node:events";
import { connect, createServer } from "node:net";
import { onTestFinished } from "vitest";

/** The network between one process and its database, for one test. `url` leads through it. */
export async function startLink(databaseUrl) {
  const target = new URL(databaseUrl);
  const sockets = new Set();
  let held: (() => void)[] | undefined;
  let cut: { condition(): Promise<boolean>; done(): void } | undefined;

  function breakAll() {
    for (const socket of sockets) socket.destroy();
  }
  const deliver = (send) => (held ? held.push(send) : send());
  function forward(from, to, inspect) {
    sockets.add(from.setNoDelay());
    from.on("data", async (chunk) => {
      from.pause();
      await inspect?.(chunk);
      deliver(() => to.write(chunk));
      from.resume();
    });
    from.on("error", () => {});
    from.on("close", () => sockets.delete(from) && deliver(() => to.end()));
  }
  const server = createServer((client) => {
    const database = connect(Number(target.port), target.hostname);
    forward(client, database);
    forward(database, client, async (chunk) => {
      link.bytesRead += chunk.length;
      if (!(await cut?.condition()) || !cut) return;
      breakAll();
      cut.done();
      cut = undefined;
    });
  });
  await once(server.listen(0, "127.0.0.1"), "listening");

  const link = {
    url: Object.assign(new URL(databaseUrl), { port: server.address().port }).href,
    /** What the database has sent so far. */
    bytesRead: 0,
    /** Holds all traffic and keeps the connections, as when the process is frozen. */
    freeze() {
      held ??= [];
    },
    thaw() {
      for (const send of held ?? []) send();
      held = undefined;
    },
    /** Breaks every connection just before the first answer that finds the condition true, and resolves then. */
    loseAnswerOnce: (condition) =>
      new Promise<void>((done) => {
        cut = { condition, done };
      }),
  };
  onTestFinished(() => {
    server.close();
    breakAll();
  });
  return link;
}
