// Draws one graph. Choosing a processor picks out its edges.

import { svg } from '../dom.js';
import { shorten, time } from '../format.js';
import { link } from '../route.js';
import { layout, NODE } from './layout.js';

const classes = (flags) => Object.keys(flags).filter((name) => flags[name]).join(' ');

export function drawGraph(processors, medians, critical, chosen) {
  const { nodes, edges, width, height } = layout(processors);
  const isCritical = ({ from, to }) => critical.includes(from) && critical[critical.indexOf(from) + 1] === to;
  const edge = (one) =>
    svg('path.edge', {
      d: curve(one.stops),
      class: classes({ critical: isCritical(one), chosen: one.from === chosen || one.to === chosen }),
    }, svg('title', {}, one.reason));
  const node = (processor, i) => {
    const { name, qualified, methods, fused, flushAfter, mainThread, every, off } = processor;
    const { x, y } = nodes.get(name);
    const notes = [
      off ? 'off' : medians.has(name) ? time(medians.get(name)) : methods.length ? 'not timed' : 'left out',
      every > 0 && `every ${every} s`,
      (fused || processors[i + 1]?.fused) && 'fused',
      mainThread && 'main',
      flushAfter && 'flushes',
    ];
    return svg('a.node', {
      href: link({ node: name === chosen ? '' : name }),
      'data-processor': name,
      class: classes({ critical: critical.includes(name), chosen: name === chosen, off }),
    },
    svg('title', {}, qualified),
    svg('rect', { x, y: y - NODE.height / 2, ...NODE, rx: 6 }),
    svg('text.name', { x: x + 9, y: y - 3 }, shorten(name, 17)),
    svg('text.note', { x: x + 9, y: y + 13 }, notes.filter(Boolean).join(' · ')));
  };
  const criticalLast = [...edges].sort((a, b) => isCritical(a) - isCritical(b));
  return svg('svg.dag', { width, height }, criticalLast.map(edge), processors.map(node));
}

function curve(stops) {
  const bends = stops.slice(1).map((to, i) => {
    const from = stops[i];
    const middle = (from.x + NODE.width + to.x) / 2;
    return `H${from.x + NODE.width} C${middle},${from.y} ${middle},${to.y} ${to.x},${to.y}`;
  });
  const arrowhead = 'm-6,-4 l6,4 l-6,4';
  return `M${stops[0].x + NODE.width},${stops[0].y} ${bends.join(' ')} ${arrowhead}`;
}
