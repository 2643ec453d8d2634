import type { Ledger } from "../harness/ledger.ts";

/** Each channel is first in, first out: no message is lost, passed over or taken twice. */
export function checkMessages(ledger: Ledger, runId: string): void {
  const waits = new Map<string, { channel: string; until: number }>();
  const taken: { channel: string; until: number; path: string; value: unknown }[] = [];
  for (const event of ledger.journal(runId)) {
    if (event.type === "node.started" && event.channel)
      waits.set(event.path, { channel: event.channel, until: event.until ?? Infinity });
    const wait = event.type === "node.succeeded" && waits.get(event.path);
    if (wait) taken.push({ ...wait, path: event.path, value: event.output });
  }
  for (const channel of new Set(taken.map((receive) => receive.channel))) {
    const sent = ledger.messages.filter((message) => message.runId === runId && message.channel === channel);
    const receives = taken.filter((receive) => receive.channel === channel);
    const values = receives.flatMap(({ value }) => (value === null ? [] : [value as number])).sort((a, b) => a - b);
    const isInOrder = values.every((value, index) => value === sent[index]?.value);
    ledger.check(isInOrder, "messages are taken once and in order", `${channel} of ${runId} gave ${values}`);
    const leftSince = sent[values.length]?.at ?? Infinity;
    for (const { value, until, path } of receives) {
      const sentAt = sent.find((message) => message.value === value)?.at ?? 0;
      ledger.check(sentAt <= until, "a message that came too late is left for the next receive", path);
      ledger.check(value !== null || leftSince >= until, "no message that came in time is missed", path);
    }
  }
}
