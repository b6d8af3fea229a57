import { hierarchy, tree, type HierarchyPointNode } from 'd3-hierarchy';

export interface Branch {
  /** Empty for a side without numbers. */
  readonly text: string;
  readonly children?: readonly this[];
}

export interface Layout<Node> {
  /** Each with its middle at x, y. A node comes before those below it. */
  readonly nodes: readonly HierarchyPointNode<Node>[];
  /** The lines between them, as an SVG path. */
  readonly lines: string;
}

export const LEVEL = 52;
const ROW = 40;
const INDENT = 14;
/** How far from a node's left edge the line to its children starts. */
const STEM = 7;

export const widthOf = ({ text }: Branch): number => 14 + 8.2 * text.length;

/** The usual picture: the root on top, lower numbers to the left. */
export function spreadOut<Node extends Branch>(top: Node): Layout<Node> {
  const layout = tree<Node>()
    .nodeSize([1, LEVEL])
    .separation((a, b) => (widthOf(a.data) + widthOf(b.data)) / 2 + 6);
  const nodes: HierarchyPointNode<Node>[] = [];
  layout(hierarchy(top)).eachBefore((node) => {
    if (node.data.text) nodes.push(node);
  });
  const lines = nodes.map(({ x, y, parent }) =>
    parent ? `M${parent.x} ${parent.y}L${x} ${y}` : '',
  );
  return { nodes, lines: lines.join('') };
}

/** For a narrow screen: a row for each node, like folders in a file manager. */
export function indented<Node extends Branch>(top: Node): Layout<Node> {
  const { nodes } = spreadOut(top);
  nodes.forEach((node, row) => {
    node.x = node.depth * INDENT + widthOf(node.data) / 2;
    node.y = row * ROW;
  });
  const lines = nodes.map(({ x, y, parent }) =>
    parent ? `M${parent.depth * INDENT + STEM} ${parent.y}V${y}H${x}` : '',
  );
  return { nodes, lines: lines.join('') };
}

/** Arcs, since a straight line along a level would seem to stop at every node on it. */
export function arcsThrough(stops: readonly { x: number; y: number }[]): string {
  const step = ({ x, y }: (typeof stops)[number], index: number): string => {
    const from = stops[index - 1];
    if (!from) return `M${x} ${y}`;
    return from.y === y ? `Q${(from.x + x) / 2} ${y + LEVEL} ${x} ${y}` : `L${x} ${y}`;
  };
  return stops.map(step).join('');
}
