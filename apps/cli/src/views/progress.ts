import { showFooter } from "../output/footer.ts";
import { isInteractive, tell } from "../output/streams.ts";
import { paint } from "../output/text.ts";

const LOG_EVERY_MS = 5000;
const BAR_COLUMNS = 24;

/** A bar on a terminal, and elsewhere a line now and then, until the returned function is called. `share` is 0 to 1. */
export function showProgress(read: () => { share?: number; text: string }): () => void {
  if (!isInteractive) {
    const timer = setInterval(() => tell(read().text), LOG_EVERY_MS).unref();
    return () => clearInterval(timer);
  }
  return showFooter(() => {
    const { share, text } = read();
    if (share === undefined) return [text];
    const filled = Math.floor(BAR_COLUMNS * Math.min(1, share));
    return [`${paint("cyan", "█".repeat(filled))}${paint("dim", "░".repeat(BAR_COLUMNS - filled))} ${text}`];
  });
}
