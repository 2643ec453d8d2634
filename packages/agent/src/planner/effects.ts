import { type RoutineContext, validate } from "@ptc/core";
import { identityOf } from "../shared/text.ts";
import type { Outcome, Tool } from "../shared/toolbox.ts";

/** A step that may have changed something. */
export interface Effect {
  id: string;
  key: string;
  tool: Tool;
  input: unknown;
  outcome: Outcome;
}

/** A workflow or routine may have written before it failed, while a write that failed did not. */
export function mayHaveActed({ mayWrite, kind }: Tool, outcome: Outcome): boolean {
  return mayWrite && ("output" in outcome || kind !== "write");
}

/** What earlier plans did, which the plan in hand must not do again under other ids. */
export class EarlierEffects {
  private readonly unclaimed: Map<string, Effect>;
  private readonly identities = new Map<Effect, Promise<string[]>>();
  private readonly context: RoutineContext;

  constructor(effects: Effect[], context: RoutineContext) {
    this.unclaimed = new Map(effects.map((effect) => [effect.key, effect]));
    this.context = context;
  }

  /** The effect that this call would repeat. A success answers only once, so that two writes alike stay two. */
  async claim(key: string, tool: Tool, input: unknown): Promise<Effect | undefined> {
    const rivals = [...this.unclaimed.values()].filter((effect) => effect.tool.name === tool.name);
    if (rivals.length === 0) return undefined;
    // A step, since a deploy may change the tool's schema.
    const alike = await this.context.step(`repeats-${key}`, async () => {
      const own = await identitiesOf(tool, input);
      const theirs = await Promise.all(rivals.map((effect) => this.identitiesOf(effect)));
      return rivals.filter((_, index) => theirs[index]?.some((one) => own.includes(one))).map(({ key }) => key);
    });
    const effect = alike.map((key) => this.unclaimed.get(key)).find(Boolean);
    if (effect && "output" in effect.outcome) this.unclaimed.delete(effect.key);
    return effect;
  }

  private identitiesOf(effect: Effect): Promise<string[]> {
    const identities = this.identities.get(effect) ?? identitiesOf(effect.tool, effect.input);
    this.identities.set(effect, identities);
    return identities;
  }
}

/** The arguments as they were written, and as the tool gets them: with its defaults, and without stray fields. */
async function identitiesOf({ name, task }: Tool, input: unknown): Promise<string[]> {
  const checked = await validate(task, input);
  return [input, ...(checked.ok ? [checked.value] : [])].map((value) => identityOf(name, value));
}
