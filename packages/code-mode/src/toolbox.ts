import { type AnyTask, describe, jsonSchema, PtcError, routine, type Task } from "@ptc/core";
import { signatures } from "./signatures.ts";

/** What is inside a workflow or routine may write. */
const MAY_WRITE = ["write", "workflow", "routine"];

interface Offer {
  task: Task<unknown, unknown>;
  isWrite: boolean;
  /** For `tools.list()`. */
  noInput?: object;
}

/** Where a deploy has removed a tool that a program called, the kernel sees another task and blocks the run. */
const REMOVED: Offer = {
  isWrite: false,
  task: routine({
    name: "removed_tool",
    input: jsonSchema({}, () => []),
    run: () => Promise.reject(new PtcError("unknown_tool", "This tool is no longer offered.")),
  }),
};

/** The tasks that programs may call. */
export class Toolbox {
  readonly signatures: string;
  private readonly offers = new Map<string, Offer>();

  constructor(tasks: readonly AnyTask[], subject: string) {
    const tools = tasks.map((task) => {
      const tool = describe(task);
      if (this.offers.has(tool.name))
        throw new PtcError("invalid_definition", `${subject} has two tools named "${tool.name}". Rename one.`);
      const isWrite = MAY_WRITE.includes(tool.kind);
      const noInput = (tool.inputSchema as { type?: unknown }).type === "object" ? {} : undefined;
      this.offers.set(tool.name, { task: task as Offer["task"], isWrite, noInput });
      return tool;
    });
    this.signatures = signatures(tools);
  }

  get names(): string[] {
    return [...this.offers.keys()];
  }

  find(name: string): Offer {
    return this.offers.get(name) ?? REMOVED;
  }
}
