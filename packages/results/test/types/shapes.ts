import { type Graph, type Handle, llm, tool } from "@ptc/core";
import { merge, shape, summariser } from "@ptc/results";
import { z } from "zod";

interface Comment {
  text: string;
  replies: Comment[];
}
interface Found {
  total: number;
  at: Date;
  rates: Record<string, { usd: number }>;
  byName: Map<string, { usd: number }>;
  items: { id: number; body: string; user: { login: string } | null; tags?: string[]; comments: Comment[] }[];
  outcome: { paid: number } | { reason: string };
}
declare const found: Found;

shape(found).pick("total", "items.id", "items.user?.login", "items.tags?", "rates.eur.usd", "byName.a.usd");
shape(found).pick("items.comments.replies.replies.replies.replies.text", "outcome.paid?", "outcome.reason?");
shape(found.items).pick("id", "body").html("body").cap(3).table().fit(100) satisfies string;
shape(found as unknown).pick("anything.at.all");
shape(JSON.parse("{}")).pick("anything.at.all");
shape(found).pick(...["total"].map(String));
shape(found)
  .pick(z.object({ total: z.number().transform((n) => ({ n: [n] })) }))
  .cap(1, "total.n");
merge({ found, more: shape(found).pick("total") }).cap(5, "found.items");

// @ts-expect-error: misspelt
shape(found).pick("total", "totl");
// @ts-expect-error: misspelt inside a list
shape(found).pick("items.user.logn");
// @ts-expect-error: a path runs through a list, not to a place in it
shape(found).pick("items.0.id");
// @ts-expect-error: a date has no fields
shape(found).pick("at.getTime");
// @ts-expect-error: misspelt
shape(found).html("items.bdy");
// @ts-expect-error: misspelt
shape(found).cap(3, "itms");
// @ts-expect-error: picking comes first
shape(found).cap(3).pick("total");

tool({
  name: "search",
  kind: "read",
  input: z.object({}),
  run: () => found,
  // @ts-expect-error: the tool's output is known here
  toModel: (output) => shape(output).pick("totl").text(),
});
llm({ name: "write", input: z.object({ n: z.number() }), prompt: (input) => shape(input).pick("n").text() });

declare const g: Graph;
declare const page: Handle<Found>;
g.call("brief", summariser({ name: "digest", tokens: 100 }), { result: page }) satisfies Handle<string>;
