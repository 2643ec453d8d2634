// The process of one sample. It loads one case and one engine, and sends the cost to its parent.
import type { Case } from "./case.ts";
import { loadFile } from "./catalog.ts";
import type { AnyEngine } from "./engine.ts";

// Not an argument, since it holds the database's password.
const { job, caseFile, engineFile, setting } = JSON.parse(process.env.BENCH_REQUEST ?? "");
const { seed, measure } = await loadFile<Case<AnyEngine>>(caseFile);
const cost = await (job === "seed" ? seed : measure)?.(await loadFile<AnyEngine>(engineFile), setting);
// A timer that an engine left behind must not keep the process alive.
process.send?.(job === "seed" ? 0 : cost, () => process.exit(0));
