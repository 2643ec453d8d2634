import { Problem } from "../problems.ts";

export const SCOPES = ["read", "run", "approve", "admin"] as const;
/** "admin" includes the other three, and none of those includes another. */
export type Scope = (typeof SCOPES)[number];

export interface Caller {
  /** Recorded as `by` on approvals. Without it, the request may say who decided. */
  name?: string;
  scopes: Scope[];
  /** The caller sees and touches only this tenant's runs. */
  tenant?: string;
}

export interface ApiKey extends Caller {
  name: string;
  /** The secret. */
  key: string;
}

export function checkScope({ scopes }: Caller, anyOf: Scope[]): void {
  if (anyOf.length === 0 || scopes.includes("admin") || anyOf.some((scope) => scopes.includes(scope))) return;
  throw new Problem("forbidden", `This needs a key with the scope ${anyOf.map((scope) => `"${scope}"`).join(" or ")}.`);
}

export function checkNoTenant({ tenant }: Caller, what: string): void {
  if (tenant !== undefined) throw new Problem("forbidden", `${what} needs a key that is not bound to a tenant.`);
}

/** The tenant that a request acts for: the key's own, or else the one that it names. */
export function tenantFor({ tenant }: Caller, named: string | undefined): string | undefined {
  if (tenant === undefined || named === undefined || named === tenant) return tenant ?? named;
  throw new Problem("forbidden", 'This key acts only for its own tenant. Leave "tenant" out.');
}

export function maySee({ tenant }: Caller, owned: { tenant?: string }): boolean {
  return tenant === undefined || owned.tenant === tenant;
}
