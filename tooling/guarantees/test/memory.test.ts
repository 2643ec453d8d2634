import { memoryStore } from "@ptc/core";
import { describeGuarantees } from "../src/index.ts";

describeGuarantees({ createStore: memoryStore, followsClock: true });
