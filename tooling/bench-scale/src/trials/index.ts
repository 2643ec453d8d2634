import { COMMANDS } from "./commands.ts";
import { DATA } from "./data.ts";
import { IN_A_RUN } from "./in-a-run.ts";
import { MODEL_LED } from "./model-led.ts";
import { REQUESTS } from "./requests.ts";
import { SERVICES } from "./services.ts";

export const TRIALS = [...IN_A_RUN, ...MODEL_LED, ...REQUESTS, ...DATA, ...SERVICES, ...COMMANDS];
