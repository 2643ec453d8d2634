import { createRuntime } from "@ptc/core";
import { createGateway } from "@ptc/gateway";

export async function openApi(): Promise<string> {
  const runtime = createRuntime({ workflows: [] });
  const response = await createGateway(runtime, { keys: [], worker: false }).request("/openapi.json");
  await runtime.close();
  // Without `info`, whose version changes with each release.
  const { info: _, ...document } = (await response.json()) as Record<string, unknown>;
  return `${JSON.stringify(document, null, 1)}\n`;
}

interface Command {
  name(): string;
  usage(): string;
  options: { flags: string; defaultValue?: unknown }[];
  commands: Command[];
}

/** Each command with its arguments, flags and defaults. */
export async function commandLine(): Promise<string> {
  const { program } = await import(new URL("dist/program.js", import.meta.resolve("@ptc/cli/package.json")).href);
  const describe = ({ flags, defaultValue }: Command["options"][number]) =>
    `  ${flags}${defaultValue === undefined ? "" : ` = ${JSON.stringify(defaultValue)}`}\n`;
  return [program, ...program.commands]
    .map((command: Command) => `${command.name()} ${command.usage()}\n${command.options.map(describe).join("")}`)
    .join("");
}
