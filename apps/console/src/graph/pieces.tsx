import { Handle, type Node, type NodeProps, Position } from "@xyflow/react";
import { Check, ChevronDown, ChevronLeft, ChevronRight } from "lucide-react";
import { createContext, use } from "react";
import { type Journal, useLiveText } from "../run/journal.ts";
import { count, duration, number } from "../ui/format.ts";
import { BY_URGENCY, isTrouble, StatusBadge, StatusIcon, statusLabel, toneOf } from "../ui/status.tsx";
import { NodeLink } from "../ui/views.tsx";
import { figuresInWords, type Sample } from "../workflows/figures.tsx";
import type { Box } from "./boxes.ts";
import { KindIcon, kindLabel } from "./kinds.tsx";
import type { Piece } from "./layout.ts";

export type PieceNode = Node<{ piece: Piece }, "piece">;

interface Surroundings {
  journal?: Journal;
  sample?: Sample;
  show(piece: Piece): void;
  toggle(piece: Piece, path: string, isOpen: boolean): void;
  turn(piece: Piece, path: string, cursor: string): void;
}
export const CanvasContext = createContext<Surroundings>(undefined as never);

export function PieceView({ data: { piece } }: NodeProps<PieceNode>) {
  return (
    <>
      <Handle type="target" position={Position.Top} isConnectable={false} />
      {piece.type === "box" && <BoxView piece={piece} />}
      {piece.type === "terminal" && <div className="terminal">{piece.label}</div>}
      {piece.type === "arm" && (
        <div className={`arm ${piece.group.state ?? ""}`}>
          <p title={piece.group.label}>
            {piece.group.state === "taken" && <Check role="img" aria-label="Took" />}
            <span>{piece.group.label}</span>
          </p>
        </div>
      )}
      <Handle type="source" position={Position.Bottom} isConnectable={false} />
    </>
  );
}

function BoxView({ piece }: { piece: Piece & { type: "box" } }) {
  const { sample, show, toggle, turn } = use(CanvasContext);
  const { box, isSlim } = piece;
  const { path, label, status, hold, isOpen, pager, items } = box;
  const mark = hold ?? status;
  const hasBadge = mark !== undefined && isTrouble(mark) && piece.width >= 300;
  const classes = ["box", isSlim && "slim", box.groups.length > 0 && "open", mark && `is-${mark}`];
  const turner = (title: string, cursor: string | undefined, Icon: typeof ChevronLeft) => (
    <button
      type="button"
      className="icon-button small"
      title={`${title} in ${label}`}
      aria-disabled={cursor === undefined}
      onClick={() => cursor !== undefined && turn(piece, path, cursor)}
    >
      <Icon />
    </button>
  );

  return (
    <div
      className={classes.filter(Boolean).join(" ")}
      data-path={path}
      onFocusCapture={({ target }) => target.matches(":focus-visible") && show(piece)}
    >
      <div className="box-head">
        {isOpen !== undefined && (
          <button
            type="button"
            className="icon-button small"
            title={`What is inside ${label}`}
            aria-expanded={isOpen}
            onClick={() => toggle(piece, path, !isOpen)}
          >
            {isOpen ? <ChevronDown /> : <ChevronRight />}
          </button>
        )}
        <NodeLink path={path} className="box-link" title={path || label}>
          <KindIcon kind={box.kind} />
          <span className="box-words">
            <strong>{label}</strong> {!isSlim && <Subtitle box={box} hasBadge={hasBadge} />}
          </span>
          {mark && (hasBadge ? <StatusBadge status={mark} /> : <StatusIcon status={mark} />)}
        </NodeLink>
      </div>
      {sample && path && <BoxFigures sample={sample} path={path} />}
      {pager && (
        <div className="pager">
          {turner("Previous", pager.previous, ChevronLeft)}
          <span>{pager.label}</span>
          {turner("Next", pager.next, ChevronRight)}
          {items && (
            <span className="tally" aria-hidden>
              {BY_URGENCY.map((each) => {
                const { length } = items.filter((item) => item.status === each);
                return length > 0 && <span key={each} className={toneOf(each)} style={{ flexGrow: length }} />;
              })}
            </span>
          )}
        </div>
      )}
    </div>
  );
}

function Subtitle({ box, hasBadge }: { box: Box; hasBadge: boolean }) {
  const { path, label, kind, task, status, record, max, items, steps } = box;
  const text = useLiveText(status === "running" ? use(CanvasContext).journal : undefined, path);
  if (text) {
    return (
      <span className="streaming">
        <span>{text.slice(-80)}</span>
      </span>
    );
  }
  if (steps !== undefined) return <span>{count(steps, "step")}</span>;
  const { startedAt, endedAt, attempts = 0, by, arm } = record ?? {};
  const unit = kind === "loop" ? "round" : "item";
  const facts = [
    !hasBadge && status && (isTrouble(status) || status === "undone" || status === "cancelled") && statusLabel(status),
    by === "fallback" && "Fallback",
    attempts > 1 && count(attempts, "attempt"),
    items?.length
      ? count(items.length, unit)
      : task && !label.endsWith(task) && kind !== "modelTurn"
        ? task
        : kindLabel(kind),
    arm !== undefined && `took “${arm}”`,
    !status && max !== undefined && `at most ${number(max)}`,
    startedAt !== undefined && endedAt !== undefined && endedAt > startedAt && duration(endedAt - startedAt),
  ];
  return <span>{facts.filter(Boolean).join(" · ")}</span>;
}

function BoxFigures({ sample, path }: { sample: Sample; path: string }) {
  const { failed, fellBack } = sample.nodes.get(path) ?? {};
  const words = figuresInWords(sample, path);
  return (
    <p className="box-figures">
      <span>{words.Taken} of runs</span>
      {failed ? <span className="failing">{words.Fails} fail</span> : null}
      {fellBack && !failed ? <span className="falling">{words["Falls back"]} fall back</span> : null}
      {words.p50 && !failed && !fellBack && <span>p50 {words.p50}</span>}
    </p>
  );
}
