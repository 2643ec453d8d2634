import { globSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";

export const root = join(import.meta.dirname, "../../..");

export interface PublicPackage {
  name: string;
  folder: string;
  exports: Record<string, string | { types?: string }>;
  peerDependencies?: Record<string, string>;
  peerDependenciesMeta?: Record<string, { optional?: boolean }>;
}

export const packages: PublicPackage[] = globSync("{packages,apps}/*/package.json", { cwd: root })
  .sort()
  .map((file) => ({ ...JSON.parse(readFileSync(join(root, file), "utf8")), folder: join(root, dirname(file)) }))
  .filter((manifest) => !manifest.private);
