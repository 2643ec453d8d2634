import { printable } from "./text.ts";

export type Commands = (name: string, args: string[], flags?: string[]) => string;

/** Writes commands that reach the same config and store when they are pasted into a POSIX shell in this folder. */
export function commandsFor({ config, url }: { config?: string; url?: string }): Commands {
  const { PTC_COMMAND, npm_lifecycle_event: event, npm_lifecycle_script: script } = process.env;
  const program = PTC_COMMAND || (event === "npx" && /^"?ptc\b/.test(script ?? "") ? "npx ptc" : "ptc");
  return (name, args, flags = []) => {
    const options = [...flags, ...toFlags({ config, url })];
    const words = args.some((arg) => /^-./.test(arg)) ? [...options, "--", ...args] : [...args, ...options];
    return [program, name, ...words.map(quote)].join(" ");
  };
}

export function quote(word: string): string {
  if (/^[\w@%+:,./-]+$/.test(word)) return word;
  return `'${Array.from(word, quoteCharacter).join("")}'`;
}

/** What may not reach a terminal is left for the shell to make. */
function quoteCharacter(character: string): string {
  if (character === "'") return "'\\''";
  if (printable(character) === character) return character;
  const bytes = Array.from(Buffer.from(character), (byte) => `\\${byte.toString(8)}`);
  return `'"$(printf '${bytes.join("")}')"'`;
}

export function toFlags(values: Record<string, string | number | undefined>): string[] {
  return Object.entries(values).flatMap(([name, value]) => (value === undefined ? [] : [`--${name}`, `${value}`]));
}
