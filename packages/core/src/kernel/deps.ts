import { messageOf, PtcError } from "../errors.ts";
import type { Deps } from "../index.ts";
import type { Host } from "./host.ts";

/** A run's clients and credentials, asked for when its first tool needs them. */
export class RunDeps {
  value: Deps = {};
  private make: Host["deps"];
  private loading: Promise<void> | undefined;
  private readonly tenant: string | undefined;

  constructor(make: Host["deps"], tenant: string | undefined) {
    this.make = make;
    this.tenant = tenant;
  }

  /** Undefined once `value` is ready. */
  load(): Promise<void> | undefined {
    if (!this.make) return undefined;
    this.loading ??= this.ask().finally(() => {
      this.loading = undefined;
    });
    return this.loading;
  }

  private async ask(): Promise<void> {
    try {
      this.value = (await this.make?.({ tenant: this.tenant })) as Deps;
      this.make = undefined;
    } catch (cause) {
      throw new PtcError("deps_failed", `The config's "deps" failed: ${messageOf(cause)}`, { cause });
    }
  }
}
