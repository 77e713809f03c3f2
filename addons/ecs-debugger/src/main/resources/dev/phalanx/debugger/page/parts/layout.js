// Places a graph in columns from left to right. An edge that skips a column gets a lane through it.

export const NODE = { width: 144, height: 44 };
const GAP = { across: 34, down: 12 };
const LANE_HEIGHT = 2;

export function layout(processors) {
  const columns = [];
  const nodes = new Map();
  const edges = [];
  const add = (column, height, before) => {
    const item = { column, height, before, x: column * (NODE.width + GAP.across) + 2, y: 0 };
    (columns[column] ??= []).push(item);
    return item;
  };
  let afterFlush = 0;
  for (const { name, waitsFor, flushAfter } of processors) {
    const column = Math.max(afterFlush, ...waitsFor.map((edge) => nodes.get(edge.name).column + 1));
    const node = add(column, NODE.height, []);
    nodes.set(name, node);
    for (const edge of waitsFor) {
      let last = nodes.get(edge.name);
      const stops = [last];
      // Edges from one processor share their lanes.
      while (last.column + 1 < column) stops.push((last = last.lane ??= add(last.column + 1, LANE_HEIGHT, [last])));
      node.before.push(last);
      edges.push({ from: edge.name, to: name, reason: edge.reason, stops: [...stops, node] });
    }
    if (flushAfter) afterFlush = columns.length;
  }
  const height = Math.max(0, ...columns.map(stack));
  return { nodes, edges, height, width: Math.max(0, columns.length * (NODE.width + GAP.across) - GAP.across + 4) };
}

/** Puts each item's middle as near as it can to those that lead to it, and returns the bottom. */
function stack(column) {
  const wish = ({ before }) =>
    before.length ? before.reduce((sum, item) => sum + item.y, 0) / before.length : 0;
  let bottom = 2;
  for (const item of column.sort((a, b) => wish(a) - wish(b))) {
    item.y = Math.max(wish(item), bottom + item.height / 2);
    bottom = item.y + item.height / 2 + GAP.down;
  }
  return bottom;
}
