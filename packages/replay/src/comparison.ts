import type { Answer } from "./answers.ts";
import type { Asked, Playback } from "./playback.ts";
import { prefixOf, type Trace } from "./timeline.ts";

/** What a finished playback says of the calls on either side. */
export class Comparison {
  readonly playback: Playback;
  /** The calls at which the replay stopped, though the recorded run did not. */
  readonly unanswered: Asked[];
  /** The recorded calls that were not asked for again. */
  readonly unused: Answer[];

  constructor(playback: Playback) {
    this.playback = playback;
    this.unanswered = playback.asked.filter((asked) => this.isUnanswered(asked));
    this.unused = playback.answers.all.filter(({ isUsed, trace, reply }) => {
      const wasRefused = reply.error !== undefined && !trace.hasAttempted;
      return !isUsed && !wasRefused && !trace.isSuperseded && trace.status !== "cancelled";
    });
  }

  /** Whether today's code would not make this recorded call, as opposed to not having got that far. */
  isGone({ path }: Trace): boolean {
    const { now } = this.playback;
    if (this.unanswered.length === 0) return true;
    for (let around = path; around !== ""; around = prefixOf(around).slice(0, -1)) {
      const trace = now.traces.get(around);
      if (trace && trace.status !== "open") return true;
    }
    return now.hasEnded;
  }

  /** History breaks off before this node's end, so what the replay does there contradicts nothing. */
  isBeyondHistory(path: string): boolean {
    return this.playback.was.breaksOffBefore(path);
  }

  private isUnanswered({ question: { path, kind }, answer, misfit }: Asked): boolean {
    if (misfit !== undefined) return true;
    if (answer?.reply.turn !== undefined) return false;
    const isStopped = this.playback.now.traces.get(path)?.status === "cancelled";
    if (answer) return answer.trace.status === "cancelled" && !isStopped;
    const recorded = this.playback.answers.at({ path, kind });
    // Until its policies have spoken, a tool's input is not final.
    const isFinal = recorded && (kind === "approval" || recorded.trace.hasAttempted || !this.isBeyondHistory(path));
    if (isFinal) return !isStopped || recorded.reply.turn !== undefined;
    return !isStopped && !this.isBeyondHistory(path);
  }
}
