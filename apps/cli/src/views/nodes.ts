import type { LiveEvent, Observer, RunEvent } from "@ptc/core";
import prettyMs from "pretty-ms";
import { FRAME_MS, showFooter } from "../output/footer.ts";
import { isInteractive, tell } from "../output/streams.ts";
import { oneLine, paint, printable } from "../output/text.ts";
import { describeEvent, type EventLine, isSpawn, type ShownEvent, type StartedNode } from "./events.ts";

const SPINNER = "⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏";
const PATH_COLUMNS = 16;
const MAX_LIVE_ROWS = 10;
const TAIL_LENGTH = 40;
const ENDINGS = new Set(["node.succeeded", "node.failed", "node.cancelled", "node.in_doubt"]);

/**
 * Shows one run on standard error, a line for each event. On a terminal the running nodes are redrawn below those
 * lines, so a frame costs the same however many nodes have ended.
 */
export class NodeView implements Observer {
  private readonly running = new Map<string, StartedNode>();
  /** The end of each model's text. It can arrive before the node's start, which is seen only once it is committed. */
  private readonly texts = new Map<string, { attempt: number; tail: string }>();
  private hideFooter: (() => void) | undefined;
  private readonly started = Promise.withResolvers<string>();
  readonly runId = this.started.promise;
  hasSeenRun = false;
  hasStartedRun = false;
  spawned = 0;

  onEvent(journalEvent: RunEvent, run: { id: string }): void {
    this.started.resolve(run.id);
    if (!this.hasSeenRun) tell(paint("dim", `Run ${printable(run.id)}`));
    this.hasSeenRun = true;
    this.hasStartedRun ||= journalEvent.type === "run.started";
    if (isSpawn(journalEvent)) this.spawned++;
    if (isInteractive) this.hideFooter ??= showFooter(() => this.runningRows());
    const event = journalEvent as ShownEvent;
    const { path, type } = event;
    if (!path) return;

    if (type === "node.started") {
      this.running.set(path, { at: event.at, kind: event.kind, task: event.task });
      const text = event.task ? `started ${event.task}` : "started";
      if (!isInteractive) tell(row(path, { mark: "·", colour: "dim", text }));
    }
    const node = this.running.get(path);
    if (node && type === "attempt.started") node.model = event.model;
    if (node && type.startsWith("approval.")) node.waitsForApproval = type === "approval.requested";
    if (ENDINGS.has(type)) {
      this.running.delete(path);
      this.texts.delete(path);
    }

    const line = describeEvent(event, node);
    if (line) tell(row(path, line));
  }

  onLive(event: LiveEvent): void {
    if (event.type !== "text") return;
    const { path, attempt, text } = event;
    const earlier = this.texts.get(path);
    const whole = earlier?.attempt === attempt ? earlier.tail + text : text;
    this.texts.set(path, { attempt, tail: whole.slice(-TAIL_LENGTH) });
  }

  close(): void {
    this.hideFooter?.();
  }

  private runningRows(): string[] {
    const now = Date.now();
    const mark = SPINNER.charAt(Math.floor(now / FRAME_MS) % SPINNER.length);
    const rows: string[] = [];
    for (const [path, { at, task, waitsForApproval }] of this.running) {
      if (rows.length === MAX_LIVE_ROWS) {
        rows.push(paint("dim", `  and ${this.running.size - MAX_LIVE_ROWS} more`));
        break;
      }
      const activity = waitsForApproval ? "waits for approval" : this.texts.get(path)?.tail;
      const text = [task, prettyMs(now - at, { keepDecimalsOnWholeSeconds: true }), activity]
        .filter(Boolean)
        .join(", ");
      rows.push(row(path, { mark, colour: "cyan", text }));
    }
    return rows;
  }
}

function row(path: string, { mark, colour, text, notice }: EventLine): string {
  const start = `${paint(colour, mark)} ${oneLine(path).padEnd(PATH_COLUMNS)} ${oneLine(text)}`;
  return notice ? `${start}, ${paint("yellow", oneLine(notice))}` : start;
}
