// Colours for the map: one for each of a few values, or a ramp for many numbers. They are settled
// when a field is first seen, so that a colour means the same for the whole run.

import { h, svg } from '../dom.js';
import { shorten } from '../format.js';
import { ticks } from './axis.js';

const PALETTE = ['#4c7fe8', '#e8743b', '#19a979', '#c653c6', '#d4a800', '#13a4b4', '#e0475b', '#8a6fdf',
  '#7a4b2a', '#9acd32', '#1f3f8f', '#ff9ec4', '#0b5d45', '#7d1f6b', '#8fd3ff', '#6b6b00'];
const OTHER = '#8b93a1';
const FEW_NUMBERS = 8;

const ramp = (fraction) => `hsl(${230 - 210 * Math.min(1, Math.max(0, fraction))} 70% 52%)`;

const swatch = (fill, label) =>
  h('span', {}, svg('svg', { width: 14, height: 10 }, svg('circle', { cx: 5, cy: 5, r: 5, fill })), label);

/** Returns `colourOf`, `legend`, and `refit`, which has the colours settled anew. */
export function colouring(points, field, memory) {
  const values = [...new Set(points.map(({ value }) => value))].filter((value) => value !== null);
  if (!field || !values.length) return { colourOf: () => (field ? OTHER : PALETTE[0]), legend: [] };
  const key = `colours of ${field.path}`;
  if (!memory.has(key)) memory.set(key, settle(values, field));
  const scale = memory.get(key);
  return { ...(scale.range ? byRamp(scale.range) : byValue(scale.colours, values, points)), refit: () => memory.delete(key) };
}

function settle(values, { numeric, type, constants }) {
  const numbers = numeric ? values.map(Number).filter(Number.isFinite) : [];
  if (numbers.length > (['float', 'double'].includes(type) ? 0 : FEW_NUMBERS)) {
    const marks = ticks(Math.min(...numbers), Math.max(...numbers), 10);
    return { range: [marks[0], marks.at(-1)] };
  }
  const known = type === 'boolean' ? ['false', 'true'] : constants.length <= PALETTE.length ? constants : [];
  return { colours: new Map(known.map((value, i) => [value, PALETTE[i]])) };
}

function byRamp([low, high]) {
  const label = (fraction) =>
    `${{ 0: '≤ ', 1: '≥ ' }[fraction] ?? ''}${Number((low + fraction * (high - low)).toPrecision(4))}`;
  return {
    colourOf: (value) => (value !== null && Number.isFinite(Number(value)) ? ramp((value - low) / (high - low)) : OTHER),
    legend: [0, 0.25, 0.5, 0.75, 1].map((fraction) => swatch(ramp(fraction), label(fraction))),
  };
}

function byValue(colours, values, points) {
  for (const value of values.sort(new Intl.Collator('en', { numeric: true }).compare)) {
    if (!colours.has(value) && colours.size < PALETTE.length) colours.set(value, PALETTE[colours.size]);
  }
  return {
    colourOf: (value) => colours.get(value) ?? OTHER,
    legend: [
      [...colours].map(([value, colour]) => swatch(colour, shorten(value, 24))),
      points.some(({ value }) => !colours.has(value)) && swatch(OTHER, 'other'),
    ],
  };
}
