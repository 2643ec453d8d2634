import { useReactFlow } from "@xyflow/react";
import { useEffect, useEffectEvent, useLayoutEffect, useRef, useState } from "react";
import { mostUrgent } from "../run/nodes.ts";
import { isTrouble } from "../ui/status.tsx";
import type { Drawing, Piece, Size } from "./layout.ts";

const MARGIN = 24;
/** Below this, text is hard to read, so a large graph is shown in part. */
const LEAST_ZOOM = 0.78;

/** Keeps what matters in view, until the user takes over. */
export function useCamera(drawing: Drawing, selected: string | undefined) {
  const flow = useReactFlow();
  const frame = useRef<HTMLElement>(null);
  const [size, setSize] = useState<Size>();
  const isFollowing = useRef(true);
  const anchor = useRef<Piece>(undefined);
  const chosen = drawing.pieces.find((piece) => piece.type === "box" && piece.box.path === selected);

  useEffect(() => {
    const observer = new ResizeObserver(([entry]) => setSize(entry?.contentRect));
    observer.observe(frame.current as HTMLElement);
    return () => observer.disconnect();
  }, []);

  function centre(piece: Piece | undefined, zoom: number): void {
    if (!size) return;
    const place = (room: number, length: number, wanted: number) =>
      length * zoom + 2 * MARGIN <= room + 1
        ? (room - length * zoom) / 2
        : clamp(room / 2 - wanted * zoom, room - length * zoom - MARGIN, MARGIN);
    // An open box is known by its title, which is at its top left.
    const x = piece ? piece.x + Math.min(piece.width, size.width / zoom - 2 * MARGIN) / 2 : drawing.width / 2;
    // It stands below the middle, because what led to it says more than what is yet to come.
    const y = (piece?.y ?? 0) - size.height / zoom / 5;
    void flow.setViewport({ zoom, x: place(size.width, drawing.width, x), y: place(size.height, drawing.height, y) });
  }

  function aim(): void {
    if (!size) return;
    const fit = Math.min((size.width - 2 * MARGIN) / drawing.width, (size.height - 2 * MARGIN) / drawing.height);
    centre(chosen ?? liveliest(drawing), clamp(fit, LEAST_ZOOM, 1));
  }

  /** Brings a box into view, if its title is not. */
  function show(piece: Piece): void {
    const { x, y, zoom } = flow.getViewport();
    const [left, top] = [x + piece.x * zoom, y + piece.y * zoom];
    const isInView =
      size &&
      left >= 0 &&
      top >= 0 &&
      left + Math.min(piece.width, 200) * zoom <= size.width &&
      top + 40 * zoom <= size.height;
    if (!isInView) centre(piece, zoom);
  }

  const onChange = useEffectEvent(() => {
    const before = anchor.current;
    const after = before && drawing.pieces.find(({ id }) => id === before.id);
    anchor.current = undefined;
    if (before && after) {
      const { x, y, zoom } = flow.getViewport();
      void flow.setViewport({ zoom, x: x + (before.x - after.x) * zoom, y: y + (before.y - after.y) * zoom });
    } else if (isFollowing.current) aim();
  });
  const onSelect = useEffectEvent(() => {
    if (!chosen || !size) return;
    isFollowing.current = false;
    show(chosen);
  });
  const hasMounted = useRef(false);
  useLayoutEffect(() => {
    if (hasMounted.current && selected) onSelect();
    hasMounted.current = true;
  }, [selected]);
  useLayoutEffect(() => {
    if (drawing && size) onChange();
  }, [drawing, size]);

  return {
    frame,
    show,
    /** Through the next change of the layout, this box stays under the pointer. */
    holdStill(piece: Piece) {
      isFollowing.current = false;
      anchor.current = piece;
    },
    letGo() {
      isFollowing.current = false;
    },
    follow() {
      isFollowing.current = true;
      aim();
    },
  };
}

/** The innermost box that needs someone, or else that is running. */
function liveliest({ pieces }: Drawing): Piece | undefined {
  const boxes = pieces.filter((piece) => piece.type === "box");
  const status = mostUrgent(boxes.flatMap(({ box }) => box.status ?? []));
  if (!status || (status !== "running" && !isTrouble(status))) return undefined;
  return boxes.filter(({ box }) => box.status === status).sort((a, b) => b.depth - a.depth)[0];
}

function clamp(value: number, least: number, most: number): number {
  return Math.min(most, Math.max(least, value));
}
