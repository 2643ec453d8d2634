// A failed write reaches its own callback. Left unheard, this event would end the process in the middle of a run.
for (const stream of [process.stdout, process.stderr]) stream.on("error", () => {});

/** Whether progress can be redrawn in place. */
export const isInteractive = Boolean(process.stderr.isTTY) && process.env.TERM !== "dumb";

export type Divert = (stream: NodeJS.WriteStream, text: string) => void;
let divert: Divert | undefined;

/** Hands all that is bound for the terminal to whoever is redrawing it. */
export function divertTerminal(to: Divert | undefined): void {
  divert = to;
}

/** Prints a result, at the reader's pace. False once the reader has gone, as `head` does. */
export async function print(text: string): Promise<boolean> {
  if (divert && process.stdout.isTTY) {
    divert(process.stdout, `${text}\n`);
    return true;
  }
  const error = await write(process.stdout, `${text}\n`);
  if (error && error.code !== "EPIPE") throw error;
  return !error;
}

/** Prints progress or a problem. */
export function tell(text: string): void {
  if (divert) divert(process.stderr, `${text}\n`);
  else process.stderr.write(`${text}\n`);
}

export async function flushOutput(): Promise<void> {
  for (const stream of [process.stdout, process.stderr]) await write(stream, "");
}

function write(stream: NodeJS.WriteStream, text: string): Promise<NodeJS.ErrnoException | null | undefined> {
  return new Promise((resolve) => stream.write(text, resolve));
}
