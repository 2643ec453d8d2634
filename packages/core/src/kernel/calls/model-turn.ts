import type { NodeStarted } from "../../journal/events.ts";
import type { ModelRequest, ModelResponse } from "../../ports/model.ts";
import type { Awaitable } from "../../support/async.ts";
import type { ModelTurnDefinition } from "../../tasks/llm.ts";
import { decode } from "../../values/decode.ts";
import type { Json } from "../../values/json.ts";
import { RoutineNode } from "../nodes/routine.ts";
import { ModelCall } from "./model.ts";

/** Sends exactly what it is given, also after a timeout: a transcript must be replayed as the model saw it. */
export class ModelTurnCall extends ModelCall<ModelTurnDefinition> {
  protected override startEvent(input: Json): NodeStarted {
    // One that starts again is stored whole, or it could come to continue a turn that continues it.
    if (!(this.parent instanceof RoutineNode) || this.entry) return super.startEvent(input);
    const shortened = this.parent.turns.shorten(input);
    return { ...super.startEvent(shortened.input), continues: shortened.continues };
  }

  protected override prepare(): Awaitable<void> {
    if (!this.model) return this.giveUp(this.noModel());
    this.announce();
  }

  protected buildRequest(): ModelRequest {
    return { ...(decode(this.input) as ModelRequest) };
  }

  protected acceptAnswer(response: ModelResponse): void {
    const { usage } = this;
    const present = Object.entries({ ...response, usage }).filter(([, value]) => value !== undefined);
    const output = this.encode(Object.fromEntries(present), "output");
    // Only a finished turn is built on, since `retry` may give a failed one another input.
    if (this.parent instanceof RoutineNode) this.parent.turns.remember(this.path, this.input);
    this.succeed(output, { by: "model", usage });
  }
}
