export interface Finding {
  /** An error is wrong for certain, a warning may be meant, and a note is only worth knowing. */
  level: "error" | "warning" | "note";
  code: string;
  /** The tool, table or workflow that it is about. */
  task: string;
  message: string;
  /** Of a node, with `*` for an index. */
  path?: string;
  row?: number;
  /** An input that no row covers. */
  example?: unknown;
  vendor?: string;
}
