import { Console } from "node:console";
import { Writable } from "node:stream";
import { tell } from "./streams.ts";
import { printable } from "./text.ts";

/** What a config or a tool logs goes to standard error as plain text, since standard output is for results alone. */
export function redirectConsole(): void {
  const log = new Writable({
    decodeStrings: false,
    write(text: string, _encoding, done) {
      tell(printable(text.replace(/\n$/, "")));
      done();
    },
  });
  // In place, so that `import console from "node:console"` gets it too.
  Object.assign(console, new Console(log));
}
