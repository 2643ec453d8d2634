import {
  CallError,
  type ModelMessage,
  type ModelRequest,
  type ModelResponse,
  type ModelToolCall,
  PtcError,
  type RoutineContext,
  type Task,
} from "@ptc/core";
import { answerAgain, demandWhole, readAnswer, spoken } from "../shared/answer.ts";
import { firstRequest } from "../shared/spec.ts";
import { cut } from "../shared/text.ts";
import type { Reply, Toolbox } from "../shared/toolbox.ts";
import { problemsOf } from "./check.ts";
import { Execution, type StepResult } from "./execution.ts";
import { type Plan, readPlan } from "./plan.ts";
import type { Spec } from "./planner.ts";
import * as say from "./wording.ts";

interface Setting {
  spec: Spec;
  toolbox: Toolbox;
  turn: Task<ModelRequest, ModelResponse>;
  maxSteps: number;
  maxRepairs: number;
  maxReplans: number;
  resultChars: number;
}

type Accepted = { plan: Plan; approval?: { title: string; timeoutMs?: number } };
type Review = Accepted | { mistake: string } | { value: unknown };

/** From the prompt, through plans, to the answer. All that is decided or said is a step, and so stands on resume. */
export class Planning {
  private readonly setting: Setting;
  private readonly input: unknown;
  private readonly context: RoutineContext;
  private readonly execution: Execution;
  private plans = 0;
  private repairs = 0;
  /** Of the latest plan. */
  private failure: { message: string; path: string | undefined } | undefined;

  constructor(setting: Setting, input: unknown, context: RoutineContext) {
    this.setting = setting;
    this.input = input;
    this.context = context;
    this.execution = new Execution(setting.toolbox, context);
  }

  async run(): Promise<unknown> {
    const { context, setting } = this;
    const { request, offered } = await context.step("prompt", () => this.open());
    const messages = [...request.messages];
    let isLast = false;
    for (let turn = 1; ; turn++) {
      const next: ModelRequest = { ...request, messages, ...(isLast && { toolChoice: "none" }) };
      const response = demandWhole(await context.call(`turn-${turn}`, setting.turn, next));
      const review = await context.step(`review-${turn}`, () => this.review(response, offered));
      if ("value" in review) return review.value;
      messages.push(spoken(response));
      if ("mistake" in review) {
        this.repairs++;
        messages.push(replyTo(response, { content: review.mistake, isError: true }));
        continue;
      }
      this.repairs = 0;
      const report = await this.carryOut(review);
      messages.push(replyTo(response, report.reply));
      isLast = report.isLast;
    }
  }

  private open() {
    const { spec, toolbox, maxSteps } = this.setting;
    const offered = spec.tools.map(({ name }) => name);
    const instructions = say.instructions(
      offered.map((name) => toolbox.get(name)),
      maxSteps,
    );
    return { request: { ...firstRequest(spec, this.input, instructions), tools: [say.planTool] }, offered };
  }

  private async review(response: ModelResponse, offered: string[]): Promise<Review> {
    const { spec, maxReplans } = this.setting;
    if (response.toolCalls.length === 0) {
      // Half of a plan may have taken effect, and a success would keep it so.
      if (this.failure) throw this.failed(`The model gave up: ${cut(response.text, 0, 1000)}`);
      const answer = await readAnswer(response, spec.output);
      return "value" in answer ? answer : this.sendBack("invalid_output", answer.problem, answerAgain(answer.problem));
    }
    if (this.plans > maxReplans) {
      const problem = `No further plan can run (maxReplans is ${maxReplans}).`;
      return this.sendBack("invalid_plan", problem, answerAgain(problem));
    }
    const plan = await this.check(response.toolCalls, offered);
    if ("problems" in plan)
      return this.sendBack("invalid_plan", say.summaryOf(plan.problems), say.planAgain(plan.problems));
    const approval = spec.approval === true ? {} : spec.approval;
    if (!approval || plan.steps.length === 0 || (await approval.when?.(plan.steps, this.input)) === false)
      return { plan };
    return {
      plan,
      approval: { title: approval.title ?? `Run this plan of "${spec.name}"?`, timeoutMs: approval.timeoutMs },
    };
  }

  private async check([call, another]: ModelToolCall[], offered: string[]): Promise<Plan | { problems: string[] }> {
    const { toolbox, maxSteps } = this.setting;
    if (another || call?.name !== say.PLAN_TOOL) return { problems: [say.ONE_PLAN] };
    if (call.problem !== undefined) return { problems: [call.problem] };
    const plan = readPlan(call.input, maxSteps);
    if ("problems" in plan) return plan;
    const { finished } = this.execution;
    const problems = await problemsOf(plan, {
      toolbox,
      finished,
      offered: offered.filter((name) => toolbox.has(name)),
    });
    return problems.length > 0 ? { problems } : plan;
  }

  private sendBack(code: string, problem: string, mistake: string): Review {
    const { spec, maxRepairs } = this.setting;
    if (this.repairs < maxRepairs) return { mistake };
    throw new PtcError(
      code,
      `The model of "${spec.name}" has used up its repairs (maxRepairs is ${maxRepairs}).\n${problem}`,
    );
  }

  private async carryOut({ plan, approval }: Accepted): Promise<{ reply: Reply; isLast: boolean }> {
    const { context, setting } = this;
    const number = ++this.plans;
    if (approval) {
      const { status, note } = await context.approval(`approval-${number}`, {
        ...approval,
        show: { steps: plan.steps },
      });
      if (status !== "approved")
        throw new PtcError("approval_rejected", `The plan was not approved: ${note ?? `it is ${status}.`}`);
    }
    const results = await this.execution.run(plan.steps, number);
    this.failure = failureIn(results);
    return context.step(`results-${number}`, () => {
      const isLast = number > setting.maxReplans;
      // With the path of the step, `retry` goes on from there.
      if (isLast && this.failure) throw this.failed("No replan is left.", this.failure.path);
      return { reply: this.report(plan, results), isLast };
    });
  }

  private report({ steps, show }: Plan, results: StepResult[]): Reply {
    const { toolbox, resultChars } = this.setting;
    const kept = [...this.execution.finished.values()]
      .filter(({ step }) => show?.includes(step.id) && !steps.some(({ id }) => id === step.id))
      .map(({ step, output }) => ({ step, outcome: { output }, isKept: true }));
    // To mend a plan, the model may need any of its results.
    const isShown = (id: string) => this.failure !== undefined || !show || show.includes(id);
    const content = say.report([...kept, ...results], isShown, toolbox, resultChars);
    return this.failure ? { content: `${content}\n\n${say.REPLAN}`, isError: true } : { content };
  }

  private failed(reason: string, path?: string): CallError {
    const message = `The plan of "${this.setting.spec.name}" failed. ${this.failure?.message} ${reason}`;
    return new CallError({ code: "plan_failed", message, path });
  }
}

function failureIn(results: StepResult[]) {
  for (const { step, outcome } of results) {
    if (!outcome || !("error" in outcome)) continue;
    const { code, message, path } = outcome.error;
    return { message: `Step "${step.id}" (${code}): ${message}`, path };
  }
  return undefined;
}

/** Every call of a turn needs its result. */
function replyTo({ toolCalls }: ModelResponse, reply: Reply): ModelMessage {
  if (toolCalls.length === 0) return { role: "user", content: reply.content };
  return { role: "tool", results: toolCalls.map(({ id, name }) => ({ callId: id, name, ...reply })) };
}
