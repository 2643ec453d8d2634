export { fromExportLine, type RunHistory, toExportLine } from "./export-file.ts";
export { type ReplayOptions, replay } from "./replay.ts";
export { reportToHtml } from "./report/html.ts";
export type { Report } from "./report/report.ts";
export { reportToText } from "./report/text.ts";
export { readHistory } from "./stored.ts";
