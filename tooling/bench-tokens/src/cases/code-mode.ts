import { codeMode } from "@ptc/code-mode";
import { tool } from "@ptc/core";
import { z } from "zod";
import { hoursIn, numberOf, oneOf, times } from "../answers/made-up.ts";
import type { Case, TaskWay } from "../case.ts";
import { scriptOf } from "../loop.ts";

const PAGES = 10;
const PAGE_SIZE = 100;

const Order = z.object({
  id: z.string(),
  customerId: z.string(),
  placedOn: z.string(),
  country: z.string(),
  status: z.enum(["paid", "shipped", "delivered", "late"]),
  usd: z.number(),
});
type Order = z.output<typeof Order>;

const ORDERS = times(PAGES * PAGE_SIZE, (index) => ({
  id: `o-${10_000 + index}`,
  customerId: `c-${100 + numberOf(`customer${index}`, 400)}`,
  placedOn: hoursIn(index).toISOString().slice(0, 10),
  country: oneOf(`country${index}`, ["US", "DE", "FR", "JP", "GB"]),
  status: oneOf(`status${index}`, Order.shape.status.options),
  usd: numberOf(`usd${index}`, 50_000) / 100,
}));

const listOrders = tool({
  name: "list_orders",
  description: "One page of orders. Pages count from 1.",
  kind: "read",
  input: z.object({ page: z.number() }),
  output: z.object({ pages: z.number(), orders: z.array(Order) }),
  run: ({ page }) => ({ pages: PAGES, orders: ORDERS.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE) }),
});

const QUESTION = "Which late orders are worth over $400? Give the id and the amount of each.";
const PROGRAM = `const first = await tools.list_orders({ page: 1 });
const rest = await Promise.all(Array.from({ length: first.pages - 1 }, (_, i) => tools.list_orders({ page: i + 2 })));
return [first, ...rest]
  .flatMap((page) => page.orders)
  .filter((order) => order.status === "late" && order.usd > 400)
  .map(({ id, usd }) => ({ id, usd }));`;

const matching = (orders: Order[]) => orders.filter(({ status, usd }) => status === "late" && usd > 400);
const listed = (orders: Pick<Order, "id" | "usd">[]) => orders.map(({ id, usd }) => `${id}: $${usd}`).join("\n");

export const codeModeCase: Case = () => [
  {
    title: "Code mode, filtering 1,000 rows",
    target: { parallel: 10 },
    jobs: [
      {
        prompt: QUESTION,
        tools: [listOrders],
        expected: [listed(matching(ORDERS))],
        *reasoning() {
          const page = (page: number) => ({ name: listOrders.name, input: { page } });
          const [first = ""]: string[] = yield [page(1)];
          const rest = yield times(JSON.parse(first).pages - 1, (index) => page(index + 2));
          return listed(matching([first, ...rest].flatMap((text) => JSON.parse(text).orders)));
        },
        way: inCodeMode([listOrders], QUESTION, PROGRAM, (result) => listed(JSON.parse(result))),
      },
    ],
  },
];

export function inCodeMode(
  tools: Parameters<typeof codeMode>[0]["tools"],
  question: string,
  code: string,
  answer: (result: string) => string,
): TaskWay {
  return {
    task: codeMode({ name: "code", input: z.string(), prompt: (text) => text, tools }),
    input: question,
    script: () =>
      scriptOf(function* () {
        const [result = ""]: string[] = yield [{ name: "run_program", input: { code } }];
        return answer(result);
      }),
  };
}
