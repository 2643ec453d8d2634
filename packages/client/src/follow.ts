import type { LiveEvent, RunEvent } from "@ptc/core";
import { createParser } from "eventsource-parser";
import { isPassing } from "./error.ts";
import { pause, RECONNECT_MS, type Transport } from "./transport.ts";
import type { FollowOptions } from "./types.ts";

/** The gateway writes something every 15 s, so a connection this quiet is dead. */
const SILENCE_MS = 45_000;

export async function* follow(
  transport: Transport,
  path: string,
  live: boolean,
  { after, through, follow, values, exact, signal, reconnectMs = RECONNECT_MS, onConnection }: FollowOptions,
): AsyncGenerator<RunEvent | LiveEvent> {
  let failures = 0;
  let lostAt: number | undefined;
  const onOpen = () => {
    lostAt = undefined;
    onConnection?.("open");
  };
  while (!signal?.aborted) {
    try {
      for await (const event of connect(
        transport,
        path,
        { after, through, follow, live, values, exact },
        signal,
        onOpen,
      )) {
        if (signal?.aborted) return;
        if ("seq" in event) after = event.seq;
        failures = 0;
        yield event;
      }
      return;
    } catch (error) {
      if (signal?.aborted) return;
      lostAt ??= Date.now();
      if (!isPassing(error) || Date.now() - lostAt >= reconnectMs) throw error;
      onConnection?.("reconnecting");
      await pause(failures++, error, signal).catch(() => {});
    }
  }
}

/** The events of one connection. It throws unless the gateway says that there are no more. */
async function* connect(
  transport: Transport,
  path: string,
  query: object,
  signal: AbortSignal | undefined,
  onOpen: () => void,
): AsyncGenerator<RunEvent | LiveEvent> {
  const connection = new AbortController();
  const close = () => connection.abort(transport.unreachable(undefined));
  const unlessSilent = <T>(reading: Promise<T>) => {
    const timer = setTimeout(close, SILENCE_MS);
    return reading.finally(() => clearTimeout(timer));
  };
  signal?.addEventListener("abort", close);
  try {
    const response = await unlessSilent(transport.open(path, { query, signal: connection.signal }));
    if (response.status === 204) return;
    const isStream = response.headers.get("content-type")?.startsWith("text/event-stream");
    if (!isStream || !response.body) throw transport.badResponse(response);
    onOpen();

    const arrived: string[] = [];
    let isWhole = false;
    const parser = createParser({
      onEvent: ({ data }) => arrived.push(data),
      onComment(comment) {
        isWhole ||= comment.trim() === "end";
      },
    });
    const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
    while (!isWhole) {
      const { value } = await unlessSilent(reader.read()).catch((cause) =>
        Promise.reject(transport.unreachable(cause)),
      );
      if (value === undefined) throw transport.unreachable(undefined);
      parser.feed(value);
      for (const data of arrived.splice(0)) yield JSON.parse(data);
    }
  } finally {
    signal?.removeEventListener("abort", close);
    close();
  }
}
