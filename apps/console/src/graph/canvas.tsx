import "@xyflow/react/base.css";
import type { TaskDescription } from "@ptc/core";
import {
  Background,
  type Edge,
  type EdgeProps,
  Panel,
  Position,
  ReactFlow,
  ReactFlowProvider,
  useReactFlow,
} from "@xyflow/react";
import { LocateFixed, Maximize, Minus, Plus } from "lucide-react";
import { useEffect, useMemo, useState } from "react";
import type { Journal } from "../run/journal.ts";
import type { RunNodes } from "../run/nodes.ts";
import { useAddress } from "../shell/address.tsx";
import type { Sample } from "../workflows/figures.tsx";
import { Boxes, type Choices, revealing } from "./boxes.ts";
import { useCamera } from "./camera.ts";
import { draw, type Piece, type Wire } from "./layout.ts";
import { loadPlan } from "./load-plan.ts";
import { CanvasContext, type PieceNode, PieceView } from "./pieces.tsx";
import type { Plans } from "./plans.ts";

const NODE_TYPES = { piece: PieceView };
const EDGE_TYPES = { wire: WireView };

interface Props {
  /** Absent for a run of a workflow that the gateway no longer has. */
  workflow: TaskDescription | undefined;
  nodes?: RunNodes;
  journal?: Journal;
  sample?: Sample;
}

export function Canvas(props: Props) {
  return (
    <ReactFlowProvider>
      <Flow {...props} />
    </ReactFlowProvider>
  );
}

function Flow({ workflow, nodes, journal, sample }: Props) {
  const selected = useAddress().query.node;
  const [choices, setChoices] = useState<Choices>({ open: new Map(), cursors: new Map() });
  const [revealed, setRevealed] = useState<string>();
  if (selected !== revealed) {
    setRevealed(selected);
    if (selected) setChoices(revealing(selected, choices, workflow, nodes));
  }

  const [plans, setPlans] = useState<Plans>(new Map());
  const { drawing, missingPlans } = useMemo(() => {
    const boxes = new Boxes(nodes, choices, plans);
    const root = boxes.root(nodes?.run.workflow ?? workflow?.name ?? "", workflow);
    return { drawing: draw(root, sample !== undefined), missingPlans: boxes.missingPlans };
  }, [workflow, nodes, choices, plans, sample]);
  const runId = nodes?.run.id;
  useEffect(() => {
    if (runId === undefined) return;
    for (const path of missingPlans) {
      void loadPlan(runId, path).then(
        (plan) => plan !== undefined && setPlans((known) => new Map(known).set(path, plan)),
      );
    }
  }, [runId, missingPlans]);
  const flowNodes = useMemo(() => drawing.pieces.map(toNode), [drawing]);
  const flowEdges = useMemo(() => drawing.wires.map(toEdge), [drawing]);
  const camera = useCamera(drawing, selected);
  const flow = useReactFlow();

  const context = {
    journal,
    sample,
    show: camera.show,
    toggle(piece: Piece, path: string, isOpen: boolean) {
      camera.holdStill(piece);
      setChoices({ ...choices, open: new Map(choices.open).set(path, isOpen) });
    },
    turn(piece: Piece, path: string, cursor: string) {
      camera.holdStill(piece);
      setChoices({ ...choices, cursors: new Map(choices.cursors).set(path, cursor) });
    },
  };
  const tools = [
    { title: "Zoom in", Icon: Plus, act: () => flow.zoomIn() },
    { title: "Zoom out", Icon: Minus, act: () => flow.zoomOut() },
    { title: "Show all of it", Icon: Maximize, act: () => flow.fitView({ maxZoom: 1 }) },
  ];

  return (
    <section className="canvas" aria-label="Graph" ref={camera.frame}>
      <CanvasContext value={context}>
        <ReactFlow
          nodes={flowNodes}
          edges={flowEdges}
          nodeTypes={NODE_TYPES}
          edgeTypes={EDGE_TYPES}
          zIndexMode="manual"
          minZoom={0.1}
          maxZoom={1.5}
          panOnScroll
          zoomOnDoubleClick={false}
          nodesDraggable={false}
          nodesConnectable={false}
          nodesFocusable={false}
          edgesFocusable={false}
          elementsSelectable={false}
          deleteKeyCode={null}
          panActivationKeyCode={null}
          disableKeyboardA11y
          onMove={(event) => event && camera.letGo()}
        >
          <Background gap={20} size={1.2} />
          <Panel position="bottom-left" className="canvas-tools">
            {tools.map(({ title, Icon, act }) => (
              <button
                key={title}
                type="button"
                className="icon-button"
                title={title}
                onClick={() => {
                  camera.letGo();
                  void act();
                }}
              >
                <Icon />
              </button>
            ))}
            {nodes && (
              <button type="button" className="icon-button" title="Follow the run" onClick={camera.follow}>
                <LocateFixed />
              </button>
            )}
          </Panel>
        </ReactFlow>
      </CanvasContext>
    </section>
  );
}

/** With its size and handles given, a node that changes is not measured again, and its edges do not blink. */
function toNode(piece: Piece): PieceNode {
  const { id, x, y, width, height, depth } = piece;
  return {
    id,
    type: "piece",
    data: { piece },
    position: { x, y },
    width,
    height,
    measured: { width, height },
    zIndex: 2 * depth + 1,
    handles: [
      { type: "target", position: Position.Top, x: width / 2, y: 0 },
      { type: "source", position: Position.Bottom, x: width / 2, y: height },
    ],
  };
}

function toEdge(wire: Wire, index: number): Edge<{ wire: Wire }> {
  const { source, target, depth } = wire;
  return {
    id: String(index),
    type: "wire",
    source,
    target,
    zIndex: 2 * depth,
    data: { wire },
    domAttributes: { "aria-hidden": true },
  };
}

function WireView({ data }: EdgeProps<Edge<{ wire: Wire }>>) {
  const { points, box } = (data as { wire: Wire }).wire;
  const curves = points.map(({ x, y }, index) => {
    const before = points[index - 1];
    if (!before) return `M${x},${y}`;
    const middle = (before.y + y) / 2;
    return `C${before.x},${middle} ${x},${middle} ${x},${y}`;
  });
  return <path className={`wire ${box?.status ?? ""}`} d={curves.join(" ")} />;
}
