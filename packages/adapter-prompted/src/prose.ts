/** Passes streamed text on, until it reaches what may be the start of a call. */
export class ProseStream {
  readonly #onText: (delta: string) => void;
  #shown = "";
  #blank = "";
  #isHeld = false;

  constructor(onText: (delta: string) => void) {
    this.#onText = onText;
  }

  add(delta: string): void {
    if (this.#isHeld) return;
    const end = delta.search(/[{[<`]/);
    this.#isHeld = end >= 0;
    const prose = this.#blank + (this.#isHeld ? delta.slice(0, end) : delta);
    const words = prose.trimEnd();
    this.#blank = prose.slice(words.length);
    this.#show(words);
  }

  /** Passes on what was held back and has turned out to be text. */
  finish(text: string): void {
    // What was shown may have been reasoning without an opening tag, and so no part of the text.
    this.#show(text.startsWith(this.#shown) ? text.slice(this.#shown.length) : `\n\n${text}`);
  }

  #show(delta: string): void {
    this.#shown += delta;
    if (delta) this.#onText(delta);
  }
}
