import truncate from "cli-truncate";
import { createLogUpdate } from "log-update";
import { type Divert, divertTerminal } from "./streams.ts";

export const FRAME_MS = 80;

/**
 * Keeps `rows` redrawn below all other output, until the returned function is called.
 * That output is held until the next frame, so a burst of it costs one redraw.
 */
export function showFooter(rows: () => string[]): () => void {
  const screen = createLogUpdate(process.stderr, { showCursor: true });
  const held: Parameters<Divert>[] = [];
  let drawnAt = 0;

  function printHeld(): void {
    screen.clear();
    for (const [stream, text] of held.splice(0)) stream.write(text);
  }

  function draw(): void {
    if (held.length > 0) printHeld();
    const fitted = rows().map((row) => truncate(row, process.stderr.columns || 80));
    screen(fitted.join("\n"));
    drawnAt = Date.now();
  }

  function close(): void {
    clearInterval(timer);
    process.off("exit", close);
    divertTerminal(undefined);
    printHeld();
  }

  const timer = setInterval(draw, FRAME_MS).unref();
  process.on("exit", close);
  divertTerminal((stream, text) => {
    held.push([stream, text]);
    // Work that never waits holds the timer back.
    if (Date.now() - drawnAt > FRAME_MS) draw();
  });
  return close;
}
