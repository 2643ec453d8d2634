import { createClient } from "@ptc/client";
import { tool } from "@ptc/core";
import { z } from "zod";

const quote = tool({
  name: "quote",
  kind: "read",
  input: z.object({ symbol: z.string(), on: z.date().optional() }),
  run: () => ({ usd: 1, at: new Date(), volume: 1n, byHour: new Map([[9, 1n]]) }),
});
const client = createClient({ url: "http://localhost:8787" });
type Output = { usd: number; at: string; volume: string; byHour: [number, string][] } | undefined;

(await client.run(quote, { symbol: "AAPL", on: new Date() })).output satisfies Output;
(await client.run<typeof quote>("quote", { symbol: "AAPL" })).output satisfies Output;
(await client.wait<typeof quote>("id")).output satisfies Output;

// @ts-expect-error: a field is missing
await client.run(quote, {});
// @ts-expect-error: a field has the wrong type
await client.start<typeof quote>("quote", { symbol: 1 });
// @ts-expect-error: a Date arrives as text
(await client.run(quote, { symbol: "AAPL" })).output?.at.getTime();
// @ts-expect-error: a name alone says nothing of the output
(await client.run("quote", {})).output.usd;
