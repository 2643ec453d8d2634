import { type Override, PtcError, type Task, type ToolContext } from "@ptc/core";

export interface Mock<I> extends Override {
  /** The validated input of each attempt, oldest first. */
  readonly calls: readonly I[];
}

interface MockBuilder<I, O> {
  /** `compensate` stands in for a write's undo; the real one is never called. */
  // `const R` keeps an async function's literal, such as a decision's choice, from widening to `string`.
  with<const R extends O>(
    run: (input: I, context: ToolContext) => R | Promise<R>,
    options?: { compensate?(input: I, output: O, context: ToolContext): unknown },
  ): Mock<I>;
}

/**
 * Stands in for a task, wherever it is called.
 *
 * @example
 * const customer = mock(findCustomer).with(() => ({ tier: "vip" }));
 * await createRuntime({ workflows: [triage], overrides: [customer] }).run(triage, ticket);
 * assert.deepEqual(customer.calls, [{ id: "c-17" }]);
 */
export function mock<I, O>(task: Task<I, O>): MockBuilder<I, O> {
  if (typeof task?.name !== "string") {
    throw new PtcError("invalid_input", "mock() needs the task itself, as in mock(findCustomer). Check its import.");
  }
  return {
    with(run, options) {
      if (typeof run !== "function") {
        throw new PtcError("invalid_input", `The mock of "${task.name}" needs a function, as in .with(() => value).`);
      }
      const calls: I[] = [];
      return {
        overrideVersion: 1,
        task: task.name,
        calls,
        run(input: I, context) {
          calls.push(input);
          return run(input, context);
        },
        ...(options?.compensate && { compensate: options.compensate }),
      };
    },
  };
}
