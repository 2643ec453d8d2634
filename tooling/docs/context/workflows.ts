// biome-ignore-all lint/correctness: the page's blocks use these names
import { decision, llm, routine, tool, workflow } from "@ptc/core";
import { z } from "zod";

const payments = { refund: async (..._: unknown[]) => "receipt" };
const Ticket = z.object({ customerId: z.string(), text: z.string() });
const Id = z.object({ id: z.string() });
const Row = z.object({ id: z.number() });
const findCustomer = tool({ name: "find_customer", kind: "read", input: Id, run: () => ({ tier: "gold" }) });
const isDone = tool({ name: "is_done", kind: "read", input: Id, run: () => true });
const streamRows = tool({ name: "stream_rows", kind: "read", input: z.object({ sql: z.string() }), run: () => 0 });
const annotate = llm({ name: "annotate", input: Row, prompt: ({ id }) => `Row ${id}` });
const classify = decision({
  name: "classify",
  input: z.object({ text: z.string() }),
  choices: { refund: "Wants money back", other: "Anything else" },
  fallback: "other",
});
const writeReply = llm({
  name: "write_reply",
  input: z.object({ topic: z.string(), tier: z.string() }),
  prompt: ({ topic }) => topic,
});
