import { randomUUID } from "node:crypto";
import { nodeIds } from "../../src/engine.ts";
import { type DurableEngine, POOL_SIZE } from "../../src/postgres/engine.ts";
import inMemory from "./langgraph.ts";

export default {
  name: inMemory.name,
  store: "postgres",
  env: inMemory.env,

  // A StateGraph, since `sync` waits between supersteps, and all the tasks of an entrypoint are in one.
  async chain({ url, nodes, step }) {
    const { Annotation, START, StateGraph } = await import("@langchain/langgraph");
    const { PostgresSaver } = await import("@langchain/langgraph-checkpoint-postgres");
    const { Pool } = await import("pg");
    const checkpointer = new PostgresSaver(new Pool({ connectionString: url, max: POOL_SIZE }));
    await checkpointer.setup();

    const state = Annotation.Root({ n: Annotation<number>() });
    const graph = new StateGraph<typeof state.spec, typeof state.State, typeof state.Update, string>(state);
    let previous: string = START;
    for (const id of nodeIds(nodes)) {
      graph.addNode(id, step).addEdge(previous, id);
      previous = id;
    }
    const flow = graph.compile({ checkpointer });
    return {
      run: (input) => flow.invoke(input, { durability: "sync", configurable: { thread_id: randomUUID() } }),
      close: () => checkpointer.end(),
    };
  },
} satisfies DurableEngine;
