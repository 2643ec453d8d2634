import { ModelError, ToolError } from "../errors.ts";
import type { CallSpec, NodeSpec, StepSpec } from "../graph/spec.ts";
import type { Entry } from "../journal/entry.ts";
import { wholeInput } from "../journal/turns.ts";
import { NO_SPEND } from "../kernel/calls/admission.ts";
import type { Call } from "../kernel/calls/call.ts";
import { pricedUsage, spendOf } from "../kernel/calls/model-cost.ts";
import { createNode } from "../kernel/create-node.ts";
import type { Host } from "../kernel/host.ts";
import type { Node, Place } from "../kernel/node.ts";
import type { Model, ModelResponse } from "../ports/model.ts";
import { jsonSchema, toJsonSchema } from "../schema.ts";
import { ignore } from "../support/async.ts";
import { quote } from "../support/text.ts";
import type { DecisionDefinition } from "../tasks/decision.ts";
import type { LlmDefinition, ModelTurnDefinition } from "../tasks/llm.ts";
import type { ToolContext, ToolDefinition } from "../tasks/tool.ts";
import { decode } from "../values/decode.ts";
import { type Reading, reread } from "./reread.ts";
import { ScriptedNode } from "./scripted-node.ts";
import type { Stage } from "./stage.ts";

type ModelTask = LlmDefinition | DecisionDefinition | ModelTurnDefinition;

/** A scripted call has its outcome at once, whatever attempts and time it once took. */
const ONE_ATTEMPT = { retries: 0, timeoutMs: Infinity };
const FREE = { input: 0, output: 0 };

/**
 * Makes a rehearsal's nodes. They are the kernel's own, so that validation, policies, budgets, stops and undos behave
 * as they do in earnest, but each is given a task from which all that reaches the outside has been taken.
 */
export class StandIns {
  private readonly stage: Stage;
  private readonly real: Host;
  private readonly overriddenNodes = new Map<string, ToolDefinition["run"]>();

  constructor(stage: Stage, real: Host) {
    this.stage = stage;
    this.real = real;
  }

  create(spec: NodeSpec, place: Place): Node {
    switch (spec.type) {
      case "call":
        return this.call(spec, place);
      case "step":
        return createNode(this.step(spec, place), place);
      case "approval":
        return createNode({ ...spec, timeoutMs: undefined }, place);
      case "receive":
      case "sleep":
      case "spawn":
        return new ScriptedNode(spec, place);
      case "match":
      case "if":
      case "try":
      case "map":
      case "loop":
        return createNode(spec, place);
    }
  }

  private call(spec: CallSpec, place: Place): Node {
    const { task } = spec;
    if (task.kind === "read" || task.kind === "write") return this.tool(spec, task, place);
    if (this.real.overrides.has(task.name)) return this.overridden(spec, place);
    const inItsTime =
      <T>(decide: (input: unknown) => T) =>
      (input: unknown) =>
        this.stage.script.inItsTime(place.prefix + spec.id, () => decide(input));
    switch (task.kind) {
      case "rule":
        return createNode({ ...spec, task: { ...task, decide: inItsTime(task.decide.bind(task)) } }, place);
      case "workflow":
      case "routine":
        return createNode({ ...spec, timeoutMs: undefined, task: { ...task, timeoutMs: undefined } }, place);
      case "decision": {
        const timed = { ...task, rules: task.rules && inItsTime(task.rules.bind(task)) };
        return this.modelCall({ ...spec, task: timed }, timed, place);
      }
      case "llm":
      case "modelTurn":
        return this.modelCall(spec, task, place);
    }
  }

  private step(spec: StepSpec, { prefix, scope }: Place): StepSpec {
    const { script } = this.stage;
    const path = prefix + spec.id;
    if (scope) return { ...spec, run: (input) => script.takeGraphStep(path, () => spec.run(input)) };
    return { ...spec, run: () => script.takeRoutineStep(path, () => spec.run(undefined), spec.varies === true) };
  }

  private tool(spec: CallSpec, task: ToolDefinition, place: Place): Node {
    if (task.kind === "read" && this.isLive(spec, place)) {
      const override = this.real.overrides.get(task.name);
      const run: ToolDefinition["run"] = override ? (input, context) => override.run(input, context) : task.run;
      return createNode({ ...spec, task: { ...task, run } }, place);
    }
    // Field by field, so that no function of the real tool comes along.
    const standIn: ToolDefinition = {
      kind: task.kind,
      name: task.name,
      input: task.input,
      ...ONE_ATTEMPT,
      run: (input, context) => this.answer(node, spec, input, context),
      compensate: task.compensate && ignore,
    };
    const node: Node = createNode({ ...spec, timeoutMs: undefined, task: standIn }, place);
    return node;
  }

  /** History knows nothing of the inside of a task that the config replaces. */
  private overridden(spec: CallSpec, place: Place): Node {
    const name = spec.task.name;
    this.stage.host.overrides.set(name, {
      overrideVersion: 1,
      task: name,
      run: (input, context) => this.overriddenNodes.get(context.path)?.(input, context),
    });
    const node = createNode({ ...spec, timeoutMs: undefined, task: { ...spec.task, output: undefined } }, place);
    this.overriddenNodes.set(node.path, (input, context) => this.answer(node, spec, input, context));
    return node;
  }

  private async answer(node: Node, { task, isStreamed }: CallSpec, input: unknown, context: ToolContext) {
    const { stage } = this;
    const reply = stage.script.replyTo({ path: node.path, kind: task.kind, task: task.name, input, isStreamed });
    admissionOf(node)?.release(reply?.isFree ? NO_SPEND : undefined);
    for (const { turn, value } of reply?.chunks ?? []) stage.at(turn, () => context.emit(value));
    const { output: schema } = task;
    const output = await stage.receive(node, reply, schema && ((value) => reread(schema, value)));
    if (reply?.error) throw new ToolError(reply.error.message, { code: reply.error.code });
    return output;
  }

  private modelCall(spec: CallSpec, task: ModelTask, place: Place): Node {
    const { stage } = this;
    const configured = this.real.models.get(task.model);
    if (this.isLive(spec, place)) {
      if (configured) stage.host.models.set(task.model, configured);
      return createNode(spec, place);
    }
    if (!configured && !stage.script.hasModels) return createNode(spec, place);
    // A request does not say whose it is, so each node gets a model of its own.
    const model = `\0${place.prefix}${spec.id}`;
    const { provider = "history", name = "history", prices = FREE, maxOutputTokens } = configured ?? {};
    const generate: Model["generate"] = () => this.respond(node, task);
    stage.host.models.set(model, { modelVersion: 1, provider, name, prices, maxOutputTokens, generate });
    // The recorded answer has been through the schema once. A budget still counts the schema's size.
    const output = task.output && jsonSchema(toJsonSchema(task.output), () => []);
    const node: Node = createNode(
      { ...spec, timeoutMs: undefined, task: { ...task, ...ONE_ATTEMPT, model, output } },
      place,
    );
    return node;
  }

  private async respond(node: Node, task: ModelTask): Promise<ModelResponse> {
    const { stage } = this;
    const input = decode(wholeInput(stage.state, node.entry as Entry));
    const reply = stage.script.replyTo({ path: node.path, kind: task.kind, task: task.name, input });
    const usage = pricedUsage(reply?.usage, undefined);
    admissionOf(node)?.release(spendOf(usage));
    const output = await stage.receive(node, reply, (value) => readAnswer(task, value));
    if (reply?.error) throw new ModelError(reply.error.message, { code: reply.error.code });
    if (task.kind === "modelTurn") return output as ModelResponse;
    const answer = task.output ? { text: "", output } : { text: output as string };
    return { ...answer, toolCalls: [], stop: "end", usage };
  }

  private isLive({ id, task }: CallSpec, { prefix }: Place): boolean {
    const isLive = this.stage.script.isLive({ path: prefix + id, kind: task.kind, task: task.name });
    this.stage.hasLiveCalls ||= isLive;
    return isLive;
  }
}

function readAnswer(task: ModelTask, value: unknown): Reading | Promise<Reading> {
  if (task.output) return reread(task.output, value);
  if (task.kind === "modelTurn") return { value };
  if (typeof value !== "string") return { problems: "It is no text." };
  const isCandidate = task.kind !== "decision" || Object.hasOwn(task.choices, value);
  return isCandidate ? { value } : { problems: `${quote(value)} is no candidate any more.` };
}

/** A call that kept its slot and its reservation until its turn would hold others in line, and the run would never rest. */
function admissionOf(node: Node) {
  // biome-ignore lint/complexity/useLiteralKeys: it is protected, and only a rehearsal has a reason to reach it
  return (node as Call<CallSpec>)["admission"];
}
