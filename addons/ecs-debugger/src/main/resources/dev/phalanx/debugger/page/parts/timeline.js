// One step's spans, in a lane for each thread.

import { h, svg } from '../dom.js';
import { time } from '../format.js';
import { link } from '../route.js';
import { ticks } from './axis.js';

const LANE = 30;

export function timeline(spans, names, chosen) {
  if (!spans.length) return h('p.empty', {}, 'No step has been timed yet.');
  const end = Math.max(...spans.map(({ start, nanos }) => start + nanos));
  const percent = (nanos) => `${(100 * nanos) / end}%`;
  const threads = [...new Set(spans.map(({ thread }) => thread))].sort();
  const height = threads.length * LANE;
  const mark = (nanos) => [
    svg('line', { x1: percent(nanos), x2: percent(nanos), y2: height }),
    svg('text.note', { x: percent(nanos), y: height + 13 }, time(nanos)),
  ];
  const block = ({ processors, thread, start, nanos }) => {
    const name = processors.join(' + ') || 'flush';
    const box = { x: percent(start), y: threads.indexOf(thread) * LANE + 2, width: percent(nanos), height: LANE - 4 };
    // The inner svg clips the label to the block.
    return svg('a.span', { href: link({ node: processors[0] }), class: processors.includes(chosen) && 'chosen' },
      svg('title', {}, `${name}: ${time(nanos)}`),
      svg('svg', box,
        svg('rect', { width: '100%', height: '100%', rx: 3, fill: colourOf(names.indexOf(processors[0])) }),
        svg('text', { x: 5, y: 17 }, nanos > end / 40 && name)));
  };
  return h('div.timeline', {},
    h('div', {}, threads.map((thread) => h('div.thread', {}, thread))),
    svg('svg', { height: height + 18 }, ticks(0, end, 8).filter((nanos) => nanos < end * 0.95).map(mark), spans.map(block)));
}

/** Turns by the golden angle, so that neighbours in the schedule differ. A flush is grey. */
const colourOf = (position) => (position < 0 ? '#6b7280' : `hsl(${(position * 137.5) % 360} 48% 40%)`);
