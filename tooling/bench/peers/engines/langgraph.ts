import "zod/v3";
import "zod/v4";
import { CONCURRENCY, type Engine, nodeIds, type Value } from "../../src/engine.ts";

const load = () => import("@langchain/langgraph");
const options = { maxConcurrency: CONCURRENCY };

async function emptyGraph() {
  const { Annotation, StateGraph } = await load();
  const state = Annotation.Root({
    n: Annotation<number>(),
    items: Annotation<Value[]>(),
    results: Annotation<Value[], Value>({
      // Appending in place spares it the quadratic copying of `concat`.
      reducer(results, result) {
        results.push(result);
        return results;
      },
      default: () => [],
    }),
  });
  return new StateGraph<typeof state.spec, typeof state.State, typeof state.Update, string>(state);
}

/** No checkpointer and no schema to validate. */
export default {
  name: "LangGraph",
  store: "memory",
  env: {
    LANGSMITH_TRACING: "false",
    LANGSMITH_TRACING_V2: "false",
    LANGCHAIN_TRACING: "false",
    LANGCHAIN_TRACING_V2: "false",
  },
  load,

  // On a chain the functional API is faster than a StateGraph, and on a fan-out it is not.
  async chain({ nodes, step }) {
    const { entrypoint, task } = await load();
    const tasks = nodeIds(nodes).map((id) => task(id, step));
    const flow = entrypoint("bench", async (input: Value) => {
      let value = input;
      for (const next of tasks) value = await next(value);
      return value;
    });
    return { run: async (input) => await flow.invoke(input) };
  },

  async fanOut({ step }) {
    const { Send, START } = await load();
    const flow = (await emptyGraph())
      .addNode("step", async (item: Value) => ({ results: await step(item) }))
      .addConditionalEdges(START, ({ items }) => items.map((item) => new Send("step", item)))
      .compile();
    return { run: async (items) => (await flow.invoke({ items }, options)).results };
  },

  async branches({ nodes, step }) {
    const { START } = await load();
    const graph = await emptyGraph();
    for (const id of nodeIds(nodes)) {
      graph.addNode(id, async (input: Value) => ({ results: await step(input) })).addEdge(START, id);
    }
    const flow = graph.compile();
    return { run: async (input) => (await flow.invoke(input, options)).results };
  },
} satisfies Engine;
