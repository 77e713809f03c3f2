// One field over the kept steps, and what last changed it.

import { h, svg } from '../dom.js';
import { shorten } from '../format.js';
import { link } from '../route.js';
import { ticks } from './axis.js';

const BOX = { width: 344, height: 132, left: 58, right: 8, top: 8, bottom: 18 };
const MAX_NAMED_VALUES = 7;

export function fieldHistory({ entity: { history }, status, at }, field) {
  if (!history) return h('p.faint', {}, 'Press Record, and let the game run, to see its history.');
  if (history.error) return h('p.faint', {}, history.error);
  return [
    h('p', { id: 'writer' }, writer(history.write, status.rewind.steps[0], Number(status.step))),
    plot(history.values, field.numeric, Number(at ?? status.step), Number(status.step)),
  ];
}

function writer(write, oldest, now) {
  if (!write) return `Not changed since step ${oldest}, the oldest that is kept.`;
  const when = write.step > now ? ` after step ${now}` : ` in step ${write.step}`;
  if (write.arrival) return `Not changed since the entity got this type${when}.`;
  return write.processor
    ? ['Last changed by ', h('a', { href: link({ node: write.processor }, 'graph') }, h('b', {}, write.processor)), `${when}.`]
    : `Last changed${when} by a command, an observer or the game's own code.`;
}

function plot(values, isNumeric, shown, now) {
  const points = values.filter(([, text]) => !isNumeric || Number.isFinite(Number(text)));
  if (!points.length) return false;
  const { marks, heightOf } = (isNumeric ? numbers : names)(points.map(([, text]) => text));
  const [first, last] = [Math.min(values[0][0], shown), Math.max(values.at(-1)[0], shown)];
  const x = (step) => BOX.left + ((step - first) / (last - first || 1)) * (BOX.width - BOX.left - BOX.right);
  const y = (height) => BOX.top + (1 - height) * (BOX.height - BOX.top - BOX.bottom);
  const line = points.map(([step, text], i) =>
    (i === 0 || isNumeric ? `${i ? 'L' : 'M'}${x(step)},${y(heightOf(text))}` : `H${x(step)}V${y(heightOf(text))}`));
  const lost = values.length - points.length;
  return [
    svg('svg.plot', { viewBox: `0 0 ${BOX.width} ${BOX.height}`, role: 'img', 'aria-label': 'The field by step' },
      marks.map(([label, height]) => [
        svg('line', { x1: BOX.left, x2: BOX.width - BOX.right, y1: y(height), y2: y(height) }),
        svg('text.note', { x: BOX.left - 5, y: y(height) + 4, 'text-anchor': 'end' }, shorten(label, 9)),
      ]),
      svg('text.note', { x: BOX.left, y: BOX.height - 3 }, `step ${first}`),
      svg('text.note', { x: BOX.width - BOX.right, y: BOX.height - 3, 'text-anchor': 'end' }, `${last}`),
      svg('line.shown', { x1: x(shown), x2: x(shown), y1: y(0), y2: y(1) }),
      svg('path', { d: line.join('') }),
      points.map(([step, text]) =>
        svg('a', { href: link({ at: step === now ? '' : `${step}` }) },
          svg('title', {}, `Step ${step}: ${text}`),
          svg('circle', { cx: x(step), cy: y(heightOf(text)), r: points.length > 60 ? 1 : 2.5 })))),
    lost > 0 && h('p.no', {}, `It is not finite at ${lost} of the kept steps.`),
  ];
}

function numbers(texts) {
  const marks = ticks(Math.min(...texts), Math.max(...texts), 3);
  const heightOf = (text) => (text - marks[0]) / (marks.at(-1) - marks[0]);
  return { heightOf, marks: marks.map((mark) => [`${mark}`, heightOf(mark)]) };
}

function names(texts) {
  const known = [...new Set(texts)];
  const heightOf = (text) => (known.indexOf(text) + 0.5) / known.length;
  const named = known.length > MAX_NAMED_VALUES ? [known[0], known.at(-1)] : known;
  return { heightOf, marks: named.map((text) => [text, heightOf(text)]) };
}
