import type { Config, Graph, Handle, Model, Policy, Task as PtcTask, RoutineContext } from "@ptc/core";
import { z } from "zod";
import type { Block, Composite, GraphNode, ModelTask, Routine, RoutineCall, Task, Tool } from "../cases/program.ts";
import {
  digest,
  FALLBACK_ANSWER,
  FALLBACK_CHOICE,
  isLoopDone,
  isStageLeftOut,
  OUTPUT_TOKENS,
  runStep,
} from "../cases/values.ts";
import type { Services } from "./services.ts";
import type { Core } from "./setting.ts";

export type Compiled = PtcTask<unknown[], unknown>;
type References = Map<string, Handle<unknown>>;

const List = z.array(z.unknown());
const Whole = z.number().int();
const ModelAnswer = z.object({ answer: Whole });

/** Turns a program into real tasks, through the public API alone. */
export class Compiler {
  readonly root: Compiled;
  readonly config: Config;
  private readonly core: Core;
  private readonly services: Services;
  private readonly spawned: Compiled[] = [];
  private readonly tools = new Map<string, { spec: Tool; task: Compiled }>();
  private readonly models = new Map<string, ModelTask>();

  constructor(core: Core, services: Services, program: Composite) {
    this.core = core;
    this.services = services;
    this.root = this.task(program);
    this.config = {
      workflows: [this.root, ...this.spawned],
      tools: [...this.tools.values()].map(({ task }) => task),
      models: { default: this.model() },
      policies: [this.policy(0), this.policy(1)],
    };
  }

  private task(task: Task): Compiled {
    switch (task.kind) {
      case "read":
      case "write":
        return this.tool(task);
      case "llm":
      case "decision":
        return this.modelTask(task);
    }
    const { name, timeoutMs, toolCallBudget: toolCalls, tokenBudget: tokens } = task;
    const spec = { name, input: List, timeoutMs, budget: toolCalls || tokens ? { toolCalls, tokens } : undefined };
    if (task.kind === "routine") return this.core.routine({ ...spec, run: this.routine(task) });
    return this.core.workflow({ ...spec, onFailure: task.keep ? "keep" : "undo" }, (g, input) =>
      this.block(g, task.body, new Map(), input),
    );
  }

  private tool(spec: Tool): Compiled {
    const { services } = this;
    const { name, kind, timeoutMs, retries, idempotent, concurrency } = spec;
    const task = this.core.tool<unknown[], unknown>({
      ...{ name, kind, timeoutMs, retries, idempotent, input: List, limits: concurrency ? { concurrency } : undefined },
      run: (input, context) => services.reach(() => services[kind](spec, input, context)),
      reconcile: spec.reconcile && ((_, context) => services.reach(() => services.reconcile(spec, context))),
      compensate:
        spec.undoFaults === undefined
          ? undefined
          : (input, output, context) => services.reach(() => services.compensate(spec, input, output, context)),
    });
    this.tools.set(name, { spec, task });
    return task;
  }

  private modelTask(task: ModelTask): Compiled {
    const { name, timeoutMs, retries } = task;
    this.models.set(name, task);
    const spec = { name, timeoutMs, retries, input: List, maxOutputTokens: OUTPUT_TOKENS };
    const prompt = (input: unknown) => `<${name} ${digest(input)}>`;
    if (task.kind === "decision") {
      return this.core.decision({
        ...spec,
        choices: { a: "A", b: "B", c: "C" },
        summary: prompt,
        fallback: FALLBACK_CHOICE,
      });
    }
    return this.core.llm({
      ...spec,
      output: ModelAnswer,
      prompt,
      fallback: task.fallback ? () => FALLBACK_ANSWER : undefined,
    });
  }

  private model(): Model {
    return {
      modelVersion: 1,
      provider: "simulation",
      name: "simulated",
      generate: (request, { signal }) => {
        const [, name, input] = /<(\w+) (\d+)>/.exec(JSON.stringify(request.messages)) ?? [];
        const task = this.models.get(name as string) as ModelTask;
        const tokens = request.maxOutputTokens ?? OUTPUT_TOKENS;
        return this.services.reach(() => this.services.generate(task, Number(input), tokens, signal));
      },
    };
  }

  private policy(place: number): Policy {
    return (call) => {
      const spec = this.tools.get(call.tool)?.spec;
      return spec?.rulings && this.services.reach(() => this.services.rule(spec, place, call));
    };
  }

  private block(g: Graph, block: Block, outer: References, opening?: Handle<unknown>): unknown[] {
    const references = new Map(outer);
    if (block.opening && opening) references.set(block.opening, opening);
    for (const node of block.nodes) references.set(node.id, this.node(g, node, references));
    return block.uses.map((name) => references.get(name));
  }

  private node(g: Graph, node: GraphNode, references: References): Handle<unknown> {
    const { id } = node;
    const reference = <T>(name: string) => references.get(name) as Handle<T>;
    const input: unknown[] = node.uses.map(reference);
    const after = node.after.map(reference);
    const open = (block: Block, opening?: Handle<unknown>) => this.block(g, block, references, opening);
    const arm = (block: Block) => () => open(block);

    switch (node.type) {
      case "call":
        return g.call(id, this.task(node.task), input, { after, timeoutMs: node.timeoutMs, priority: node.priority });
      case "spawn": {
        const task = this.task(node.task);
        this.spawned.push(task);
        return g.spawn(id, task, input, { after });
      }
      case "step":
        return g.step(id, input, (values) => runStep(id, node.shape, values), { after });
      case "if":
        return g.if(id, reference(node.on), arm(node.arms.true), node.arms.false && arm(node.arms.false));
      case "match":
        return g.match(id, reference<string>(node.on), {
          a: arm(node.arms.a),
          b: arm(node.arms.b),
          default: arm(node.arms.default),
        });
      case "try":
        return g.try(id, arm(node.arms.body), (error) => open(node.arms.recover, error.code));
      case "map":
      case "chunk-map": {
        const items = node.type === "map" ? reference<number[]>(node.on) : g.chunks(reference(node.on), Whole);
        return g.map(id, items, { max: node.max, concurrency: node.concurrency }, (item) => open(node.body, item));
      }
      case "loop":
        return g.loop(id, input, { max: node.max, until: isLoopDone }, (current) => open(node.body, current));
      case "approval":
        return g.approval(
          id,
          { title: id, show: input, edit: List, timeoutMs: node.timeoutMs, after },
          {
            approved: ({ value }) => open(node.arms.approved, value),
            rejected: ({ value }) => open(node.arms.rejected, value),
            expired: node.arms.expired && arm(node.arms.expired),
          },
        );
      case "receive":
        return g.receive(id, node.channel, Whole, { after, timeoutMs: node.timeoutMs });
      case "sleep":
        return g.sleep(id, node.ms, { after });
    }
  }

  private routine({ stages }: Routine) {
    const compiled = stages.map((stage) => ({ ...stage, calls: stage.calls.map((call) => this.routineCall(call)) }));
    return async (input: unknown, context: RoutineContext) => {
      let state = digest(input);
      for (const { join, calls, catches, optional } of compiled) {
        if (optional && isStageLeftOut(state)) continue;
        const promises = calls.map((call, index) => call([state], context).then((value) => [index, value]));
        try {
          state = digest(state, await (join === "race" ? Promise.race(promises) : Promise.all(promises)));
        } catch (error) {
          if (!catches || !(error instanceof this.core.CallError)) throw error;
          state = digest(state, error.code);
        }
      }
      return state;
    };
  }

  private routineCall(call: RoutineCall): (input: unknown[], context: RoutineContext) => Promise<unknown> {
    const { id } = call;
    switch (call.type) {
      case "call": {
        const task = this.task(call.task);
        return (input, context) =>
          context.call(id, task, input, { timeoutMs: call.timeoutMs, priority: call.priority });
      }
      case "random":
        return (_, { step, runId, path }) =>
          step(id, () => this.services.reach(() => this.services.random({ runId, path: path ? `${path}/${id}` : id })));
      case "approval":
        return (show, context) => context.approval(id, { title: id, show, edit: List, timeoutMs: call.timeoutMs });
      case "receive":
        return (_, context) => context.receive(id, call.channel, Whole, { timeoutMs: call.timeoutMs });
      case "sleep":
        return (_, context) => context.sleep(id, call.ms);
    }
  }
}
