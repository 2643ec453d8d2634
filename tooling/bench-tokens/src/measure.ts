import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { openai } from "@ptc/adapter-openai";
import { createRuntime, type Model, type Runtime, type Task } from "@ptc/core";
import { type Answer, type Script, startVendorServer } from "@ptc/vendor-servers";
import type { Job, Row, TaskWay } from "./case.ts";
import { inputTokens, outputTokens } from "./count.ts";
import { oneCallATurn, runLoop, scriptOf } from "./loop.ts";

export interface Cost {
  input: number;
  output: number;
  calls: number;
  ms: number;
}

/** Each has a cost for every job of the row. */
export interface Measured extends Row {
  ptc: Cost[];
  parallel: Cost[];
  serial: Cost[];
}

type Perform = (model: Model, runtime: Runtime) => Promise<string>;

export async function measureRow(row: Row, delayMs: number): Promise<Measured> {
  const measured: Measured = { ...row, ptc: [], parallel: [], serial: [] };
  for (const job of row.jobs) {
    const { way, reasoning } = job;
    const loop = (script: Script, isShaped = false) =>
      measure(job, script, delayMs, (model, runtime) => runLoop(job, model, runtime, isShaped));
    measured.ptc.push(
      await (way === "shaped loop"
        ? loop(scriptOf(reasoning), true)
        : measure(job, way.script(), delayMs, (_, runtime) => runTask(way, runtime))),
    );
    measured.parallel.push(await loop(scriptOf(reasoning)));
    measured.serial.push(await loop(scriptOf(oneCallATurn(reasoning))));
  }
  return measured;
}

async function runTask({ task, input }: TaskWay, runtime: Runtime): Promise<string> {
  const { status, error, output } = await runtime.run(task as Task<unknown, unknown>, input);
  if (status !== "succeeded") throw new Error(`The run of ${task.name} is ${status}. ${error?.message ?? ""}`);
  return typeof output === "string" ? output : JSON.stringify(output);
}

async function measure(job: Job, script: Script, delayMs: number, perform: Perform): Promise<Cost> {
  const answers: Answer[] = [];
  const server = await startVendorServer(async (request) => {
    const [answer] = await Promise.all([script(request), setTimeout(delayMs)]);
    answers.push(typeof answer === "string" ? { text: answer } : answer);
    return answer;
  });
  // The ticket example's writes start from nothing each time, and stay out of the user's ledger.
  const folder = mkdtempSync(join(tmpdir(), "ptc-bench-tokens-"));
  process.env.PTC_LEDGER = join(folder, "ledger.jsonl");
  const model = openai({ model: "gpt-5-mini", apiKey: "none", baseURL: server.openaiURL });
  const workflows = job.way === "shaped loop" ? job.tools : [...job.tools, job.way.task];
  const runtime = createRuntime({ workflows, models: { default: model }, deps: job.deps });
  try {
    const start = performance.now();
    const answer = await perform(model, runtime);
    const ms = performance.now() - start;

    // A task's fallback would hide a request that was refused, and so make it look cheap.
    if (server.refusals.length > 0 || answers.length !== server.requests.length) {
      throw new Error(`The script could not answer a request for "${job.prompt}". ${server.refusals.join(" ")}`);
    }
    const lacking = job.expected.find((part) => !answer.includes(part));
    if (lacking !== undefined) throw new Error(`The answer to "${job.prompt}" lacks ${lacking}: ${answer}`);
    return {
      input: sum(server.requests.map(inputTokens)),
      output: sum(answers.map(outputTokens)),
      calls: server.requests.length,
      ms,
    };
  } finally {
    await runtime.close();
    await server.close();
    rmSync(folder, { recursive: true });
  }
}

export function sum(numbers: number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}
