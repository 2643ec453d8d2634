import { type CallError, jsonSchema, type RoutineContext, routine, type Task } from "@ptc/core";
import type { Limits } from "./limits.ts";
import type { ProgramCall } from "./sandbox/messages.ts";
import { type Outcome, Sandbox } from "./sandbox/sandbox.ts";
import type { Toolbox } from "./toolbox.ts";
import { type Ending, PROGRAM_TOOL, replyTo } from "./wording.ts";
import { EarlierWrites, type FinishedWrite } from "./writes.ts";

export interface Program {
  code: string;
  tools: string[];
  limits: Limits;
  /** Those since the last program that gave a result. */
  earlierWrites: FinishedWrite[];
}

export interface ProgramEnd {
  /** What the model is told. */
  reply: string;
  error?: string;
  /** Its own, if it gave no result. */
  writes?: FinishedWrite[];
}

/** Runs one program. Whatever the program does wrong is part of its output, and no failure of the routine. */
export function programTask(toolbox: Toolbox): Task<Program, ProgramEnd> {
  return routine({
    name: PROGRAM_TOOL,
    input: jsonSchema<Program>({ type: "object" }, () => []),
    run: (program, context) => new ProgramRun(program, toolbox, context).run(),
  });
}

/**
 * The sandbox answers asynchronously, so each of its rounds is a step. The run then cannot park during one, the
 * kernel orders rounds and outcomes alike on resume, and a recorded round needs no sandbox at all.
 */
class ProgramRun {
  private readonly program: Program;
  private readonly toolbox: Toolbox;
  private readonly context: RoutineContext;
  private readonly sandbox: Sandbox;
  private readonly earlier: EarlierWrites;
  private readonly ending: Ending = { writes: [], failedCalls: [] };
  private readonly running = new Set<Promise<void>>();
  private readonly arrived: Outcome[] = [];
  private onArrival = () => {};
  private calls = 0;

  constructor(program: Program, toolbox: Toolbox, context: RoutineContext) {
    const { code, tools, limits, earlierWrites } = program;
    this.program = program;
    this.toolbox = toolbox;
    this.context = context;
    this.sandbox = new Sandbox({ code, tools, limits }, context.signal);
    this.earlier = new EarlierWrites(earlierWrites);
  }

  async run(): Promise<ProgramEnd> {
    const { ending } = this;
    const error = await this.compute().catch((thrown: Error) => thrown.message);
    // The model must hear of every write, also of those that were under way when the program threw.
    await Promise.all(this.running);
    const reply = replyTo({ ...ending, error }, this.program.earlierWrites, this.earlier.reused);
    if (error !== undefined) return { reply, error, writes: ending.writes };
    return ending.result === null ? { reply, writes: ending.writes } : { reply };
  }

  /** Like a script in Node, it goes on after returning until no call is left, and stops at once when it throws. */
  private async compute(): Promise<string | undefined> {
    const { sandbox, ending, arrived } = this;
    for (let number = 1; ; number++) {
      const outcomes = arrived.splice(0);
      const round = await this.context.step(`round-${number}`, () => sandbox.advance(outcomes), { varies: true });
      if (round.error !== undefined) return round.error;
      sandbox.remember(outcomes, round);
      if (round.result !== undefined) ending.result = round.result;
      for (const call of round.calls) this.start(call);

      if (arrived.length > 0) continue;
      if (this.running.size === 0)
        return ending.result === undefined ? "It awaits a promise that nothing will ever settle." : undefined;
      await new Promise<void>((resume) => {
        this.onArrival = resume;
      });
    }
  }

  private start(call: ProgramCall): void {
    const index = this.calls++;
    const earlier = this.earlier.take(call);
    if (earlier) return void this.arrived.push({ index, output: earlier.output });

    const { task, isWrite, noInput } = this.toolbox.find(call.tool);
    const arrive = (outcome: Outcome) => {
      this.running.delete(running);
      this.arrived.push(outcome);
      this.onArrival();
    };
    const input = call.input === undefined ? noInput : call.input;
    const running: Promise<void> = this.context.call(`${index + 1}-${call.tool}`, task, input).then(
      (output) => {
        if (isWrite) this.ending.writes.push({ ...call, output });
        arrive({ index, output });
      },
      ({ code, message }: CallError) => {
        // A result that was returned before a read failed cannot have taken that into account.
        if (isWrite || this.ending.result !== undefined) this.ending.failedCalls.push({ ...call, message });
        arrive({ index, error: { code, message } });
      },
    );
    this.running.add(running);
  }
}
