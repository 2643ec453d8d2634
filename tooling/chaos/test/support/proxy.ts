import { once } from "node:events";
import { connect, createServer, type Socket } from "node:net";

/** How PostgreSQL ends a reply: ready for the next query, inside a transaction or after its commit. */
const READY = { "in a transaction": "Z\0\0\0\x05T", committed: "Z\0\0\0\x05I" };

export interface Withheld {
  deliver(): void;
  cut(): void;
}

/** A TCP proxy in front of the database at `target`. */
export async function startProxy(target: string) {
  const { hostname, port } = new URL(target);
  const sockets = new Set<Socket>();
  let trap: { request: RegExp; ending: string; spring(withheld: Withheld): void } | undefined;

  const server = createServer({ noDelay: true }, (client) => {
    const database = connect({ host: hostname, port: Number(port), noDelay: true });
    let armed: typeof trap;
    const cut = () => {
      for (const socket of [client, database]) socket.destroy();
    };
    for (const socket of [client, database]) {
      sockets.add(socket);
      socket.on("error", cut).on("close", () => sockets.delete(socket));
    }
    client.on("close", () => database.end());
    database.on("close", () => client.end());
    client.on("data", (chunk) => {
      if (trap?.request.test(chunk.toString("latin1"))) armed = trap;
      database.write(chunk);
    });
    database.on("data", (chunk) => {
      if (!trap || armed !== trap || !chunk.toString("latin1").endsWith(trap.ending)) return void client.write(chunk);
      database.pause();
      trap.spring({ cut, deliver: () => client.write(chunk, () => database.resume()) });
      trap = undefined;
    });
  });
  await once(server.listen(0, "127.0.0.1"), "listening");

  return {
    url: Object.assign(new URL(target), { port: server.address().port }).href,
    /** Lets a matching request through, and keeps back the first reply after it that reports this state. */
    withhold: (request: RegExp, state: keyof typeof READY) =>
      new Promise<Withheld>((spring) => {
        trap = { request, ending: READY[state], spring };
      }),
    close() {
      server.close();
      for (const socket of sockets) socket.destroy();
    },
  };
}
