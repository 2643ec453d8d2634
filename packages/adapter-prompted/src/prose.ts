/** Passes streamed text on, until it reaches what may be the start of a call. */
export class ProseStream {
  readonly #onText: (delta: string) => void;
  #shownLength = 0;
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
    this.#show(text.slice(this.#shownLength));
  }

  #show(delta: string): void {
    this.#shownLength += delta.length;
    if (delta) this.#onText(delta);
  }
}
