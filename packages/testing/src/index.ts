export { type FakeClock, fakeClock } from "./fake-clock.ts";
export { type Mock, mock } from "./mock.ts";
export { type ScriptedModel, type ScriptedTurn, scriptedModel } from "./scripted-model.ts";
