import { type RunError, runError } from "../../errors.ts";

export function doubtError(path: string, tool: string | undefined, cause: string): RunError {
  const sentence = /[.!?…]$/.test(cause) ? cause : `${cause}.`;
  return runError(
    "in_doubt",
    `The write "${tool}" at "${path}" may or may not have taken effect. ${sentence} Find out, then settle it.`,
    path,
  );
}
