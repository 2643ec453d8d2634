import { type AnyTask, describe } from "@ptc/core";
import { sample } from "openapi-sampler";
import { quote } from "../output/commands.ts";
import { count, paint, paintResults, printable } from "../output/text.ts";

interface Server {
  url: string;
  needsKey: boolean;
  /** Of the embedded store. */
  folder: string | undefined;
  workflows: AnyTask[];
}

export function describeServer({ url, needsKey, folder, workflows }: Server): string {
  paintResults();
  const [first] = workflows;
  const curl = first && [
    `curl ${quote(`${url}/v1/runs`)}`,
    "-H 'content-type: application/json'",
    ...(needsKey ? ['-H "authorization: Bearer $PTC_API_KEY"'] : []),
    `-d ${quote(JSON.stringify({ workflow: first.name, input: sampleInput(first) }))}`,
  ];
  return [
    `PTC is serving ${count(workflows.length, "workflow")} at ${paint("bold", url)}`,
    paint("dim", printable(`Runs are kept in ${folder ?? "the database at DATABASE_URL"}. Ctrl-C stops it.`)),
    ...(curl ? ["", "Open that address for the console, or try:", `  ${curl.join(" ")}`] : []),
  ].join("\n");
}

function sampleInput(workflow: AnyTask): unknown {
  const { inputSchema } = describe(workflow);
  return sample(inputSchema, { skipNonRequired: true, quiet: true }, inputSchema) ?? {};
}
