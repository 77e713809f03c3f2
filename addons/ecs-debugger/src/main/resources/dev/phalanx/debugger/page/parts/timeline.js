// One step's spans, in a lane for each thread.

import { h, svg } from '../dom.js';
import { time } from '../format.js';
import { link, replace } from '../route.js';
import { ticks } from './axis.js';

const LANE = 30;
const MAX_ZOOM = 4096;

const within = (low, value, high) => Math.min(high, Math.max(low, value));

/** The address holds the zoom, and the middle of what is shown as a fraction of the step. */
export function timeline(spans, names, params) {
  if (!spans.length) return h('p.empty', {}, 'No step has been timed yet.');
  const end = Math.max(...spans.map(({ start, nanos }) => start + nanos));
  const zoom = within(1, Number(params.zoom) || 1, MAX_ZOOM);
  const middle = within(0.5 / zoom, Number(params.middle) || 0.5, 1 - 0.5 / zoom);
  const length = end / zoom;
  const from = middle * end - length / 2;
  const percent = (nanos) => `${(100 * nanos) / length}%`;
  const threads = [...new Set(spans.map(({ thread }) => thread))].sort();
  const height = threads.length * LANE;
  const mark = (nanos) => [
    svg('line', { x1: percent(nanos), x2: percent(nanos), y2: height }),
    svg('text.note', { x: percent(nanos), y: height + 13 }, nanos && zoom > 1 ? `+${time(nanos)}` : time(from + nanos)),
  ];
  const block = ({ processors, thread, start, nanos }) => {
    const name = processors.join(' + ') || 'flush';
    const left = Math.max(0, start - from);
    const width = Math.min(length, start + nanos - from) - left;
    const box = { x: percent(left), y: threads.indexOf(thread) * LANE + 2, width: percent(width), height: LANE - 4 };
    // The inner svg clips the label to the block.
    return width > 0 && svg('a.span', { href: link({ node: processors[0] }), class: processors.includes(params.node) && 'chosen' },
      svg('title', {}, `${name}: ${time(nanos)}`),
      svg('svg', box,
        svg('rect', { width: '100%', height: '100%', rx: 3, fill: colourOf(names.indexOf(processors[0])) }),
        svg('text', { x: 5, y: 17 }, width > length / 40 && name)));
  };
  const chosen = spans.find(({ processors }) => processors.includes(params.node));
  const button = (id, label, isPossible, changes) =>
    h('button.small', { id, disabled: !isPossible, onclick: () => replace(changes) }, label);
  const onwheel = (event) => {
    if (!event.ctrlKey) return;
    event.preventDefault();
    const box = event.currentTarget.getBoundingClientRect();
    const offset = (event.clientX - box.left) / box.width - 0.5;
    const next = within(1, event.deltaY < 0 ? zoom * 1.5 : zoom / 1.5, MAX_ZOOM);
    replace({ zoom: next, middle: middle + offset / zoom - offset / next });
  };
  return [
    h('div.timeline', {},
      h('div', {}, threads.map((thread) => h('div.thread', {}, thread))),
      svg('svg', { height: height + 18, onwheel },
        ticks(0, length, 8).filter((nanos) => nanos < length * 0.95).map(mark), spans.map(block))),
    h('div.pager', {},
      h('small', {}, 'Ctrl and the wheel zoom too'),
      button('zoom-in', 'Zoom in', zoom < MAX_ZOOM, { zoom: zoom * 2, middle: chosen ? (chosen.start + chosen.nanos / 2) / end : middle }),
      button('zoom-out', 'Zoom out', zoom > 1, { zoom: zoom / 2, middle }),
      button('left', 'Left', middle > 0.5 / zoom, { middle: Math.max(0.5 / zoom, middle - 0.5 / zoom) }),
      button('right', 'Right', middle < 1 - 0.5 / zoom, { middle: middle + 0.5 / zoom }),
      button('whole', 'Whole step', zoom > 1, { zoom: '', middle: '' })),
  ];
}

/** Turns by the golden angle, so that neighbours in the schedule differ. A flush is grey. */
const colourOf = (position) => (position < 0 ? '#6b7280' : `hsl(${(position * 137.5) % 360} 48% 40%)`);
