import type { NodeRecord, Run } from "@ptc/core";
import {
  Ban,
  CircleCheck,
  CircleDashed,
  CircleEllipsis,
  CircleMinus,
  CirclePause,
  CircleX,
  Clock,
  LoaderCircle,
  type LucideIcon,
  OctagonAlert,
  TriangleAlert,
  Undo2,
} from "lucide-react";

export type Status = Run["status"] | NodeRecord["status"] | "unfinished" | "undo_failed";
type Look = [label: string, tone: "good" | "bad" | "doubt" | "wait" | "live" | "quiet", icon: LucideIcon];

/** The most urgent first. Each has a shape and a word of its own, so that none rests on colour. */
const LOOKS: Record<Status, Look> = {
  blocked: ["Blocked", "doubt", OctagonAlert],
  in_doubt: ["In doubt", "doubt", TriangleAlert],
  undo_failed: ["Not undone", "doubt", TriangleAlert],
  failed: ["Failed", "bad", CircleX],
  waiting: ["Waiting", "wait", CirclePause],
  running: ["Running", "live", LoaderCircle],
  unfinished: ["Unfinished", "quiet", CircleEllipsis],
  queued: ["Queued", "quiet", Clock],
  undone: ["Undone", "quiet", Undo2],
  cancelled: ["Cancelled", "quiet", Ban],
  pending: ["Not started", "quiet", CircleDashed],
  succeeded: ["Succeeded", "good", CircleCheck],
  skipped: ["Skipped", "quiet", CircleMinus],
};
export const BY_URGENCY = Object.keys(LOOKS) as Status[];

/** A later gateway may know more of them. */
function lookOf(status: Status): Look {
  return LOOKS[status] ?? [status, "quiet", CircleDashed];
}

export const statusLabel = (status: Status) => lookOf(status)[0];
export const toneOf = (status: Status) => lookOf(status)[1];
export const isTrouble = (status: Status) => ["doubt", "bad", "wait"].includes(toneOf(status));

export function StatusIcon({ status }: { status: Status }) {
  const [label, tone, Icon] = lookOf(status);
  return <Icon className={`status-icon ${tone} ${status === "running" ? "spin" : ""}`} role="img" aria-label={label} />;
}

export function StatusBadge({ status, label }: { status: Status; label?: string }) {
  const [word, tone, Icon] = lookOf(status);
  return (
    <span className={`badge ${tone}`}>
      <Icon className={status === "running" ? "spin" : undefined} />
      {label ?? word}
    </span>
  );
}
