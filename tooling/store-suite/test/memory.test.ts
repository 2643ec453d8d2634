import { memoryStore } from "@ptc/core";
import { storeChecks } from "@ptc/testing/store";
import { test } from "vitest";

for (const { name, run } of storeChecks) test(name, () => run(memoryStore()));
