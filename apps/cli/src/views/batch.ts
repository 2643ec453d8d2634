import type { Observer, Run, RunEvent } from "@ptc/core";
import prettyMs from "pretty-ms";
import type { LineResult } from "../batch.ts";
import { showFooter } from "../output/footer.ts";
import { isInteractive, tell } from "../output/streams.ts";
import { count, paint } from "../output/text.ts";
import { isSpawn } from "./events.ts";
import { colourOf, describeUsage } from "./outcome.ts";

const LOG_EVERY_MS = 5000;
const BAR_COLUMNS = 24;

/** A batch's progress bar, its lines that did not succeed, and its summary, all on standard error. */
export class BatchView implements Observer {
  done = 0;
  lastLine = 0;
  spawned = 0;
  private readonly byStatus = new Map<LineResult["status"], number>();
  private readonly usage: Required<Run["usage"]> = {
    inputTokens: 0,
    outputTokens: 0,
    modelCalls: 0,
    toolCalls: 0,
    usd: 0,
  };
  private readonly answers = { rule: 0, fallback: 0 };
  private hideProgress: (() => void) | undefined;
  private startedAt = 0;

  get statuses(): LineResult["status"][] {
    return [...this.byStatus.keys()];
  }

  onEvent(event: RunEvent): void {
    const { type, by } = event;
    if (isSpawn(event)) this.spawned++;
    if (type === "node.succeeded" && (by === "rule" || by === "fallback")) this.answers[by]++;
  }

  start(total: number | undefined): void {
    this.startedAt = Date.now();
    if (isInteractive) {
      this.hideProgress = showFooter(() => [this.bar(total) + this.progress(total)]);
    } else {
      const timer = setInterval(() => tell(this.progress(total)), LOG_EVERY_MS).unref();
      this.hideProgress = () => clearInterval(timer);
    }
  }

  add(result: LineResult, detail: string): void {
    const { line, status } = result;
    this.lastLine = line;
    this.byStatus.set(status, (this.byStatus.get(status) ?? 0) + 1);
    if ("usage" in result) {
      for (const field of Object.keys(this.usage) as (keyof Run["usage"])[])
        this.usage[field] += result.usage[field] ?? 0;
    }
    this.done++;
    // A terminal that shows the results too would show the problem twice.
    const isOnScreen = process.stdout.isTTY && process.stderr.isTTY;
    if (status !== "succeeded" && !isOnScreen) tell(`Line ${line} ${paint(colourOf(status), status)}: ${detail}`);
  }

  close(): void {
    this.hideProgress?.();
  }

  summary(): string {
    const time = prettyMs(Date.now() - this.startedAt);
    const headline = `${count(this.done, "line")} in ${time}: ${this.tally()} ${paint("dim", `(${describeUsage(this.usage)})`)}`;
    const { rule, fallback } = this.answers;
    if (rule + fallback === 0) return headline;
    const notice = `${count(rule, "answer")} came from rules and ${fallback.toLocaleString("en")} from fallbacks, not from a model.`;
    return `${headline}\n${paint("yellow", notice)}`;
  }

  private tally(): string {
    const parts = [...this.byStatus].map(([status, lines]) =>
      paint(colourOf(status), `${lines.toLocaleString("en")} ${status}`),
    );
    return parts.join(", ");
  }

  private bar(total: number | undefined): string {
    if (!total) return "";
    const filled = Math.floor(BAR_COLUMNS * Math.min(1, this.done / total));
    return `${paint("cyan", "█".repeat(filled))}${paint("dim", "░".repeat(BAR_COLUMNS - filled))} `;
  }

  private progress(total: number | undefined): string {
    const { done } = this;
    const leftMs = total && done && ((Date.now() - this.startedAt) / done) * (total - done);
    const left = leftMs && leftMs >= 1000 && `${prettyMs(leftMs, { secondsDecimalDigits: 0, unitCount: 2 })} left`;
    const position = total ? `${done.toLocaleString("en")} of ${count(total, "line")}` : count(done, "line");
    return [position, left, this.tally()].filter(Boolean).join(", ");
  }
}
