// The process of one sample. It loads one case and one engine, and sends the cost to its parent.
import type { Case } from "./case.ts";
import { loadFile } from "./catalog.ts";
import type { Engine } from "./engine.ts";

const { caseFile, engineFile, timing } = JSON.parse(process.argv[2] ?? "");
const { measure } = await loadFile<Case>(caseFile);
const cost = await measure(await loadFile<Engine>(engineFile), timing);
// A timer that an engine left behind must not keep the process alive.
process.send?.(cost, () => process.exit(0));
