// Colours for the map: one for each of a few values, or a ramp for many numbers.

import { h, svg } from '../dom.js';
import { shorten } from '../format.js';

const PALETTE = ['#4c7fe8', '#e8743b', '#19a979', '#c653c6', '#d4a800', '#13a4b4', '#e0475b', '#8a6fdf'];
const OTHER = '#8b93a1';

const ramp = (fraction) => `hsl(${230 - 210 * fraction} 70% 52%)`;

const swatch = (fill, label) =>
  h('span', {}, svg('svg', { width: 14, height: 10 }, svg('circle', { cx: 5, cy: 5, r: 5, fill })), label);

export function colouring(points, isNumeric) {
  const values = [...new Set(points.map(({ value }) => value))].filter((value) => value !== null).sort();
  const numbers = isNumeric ? values.map(Number).filter(Number.isFinite) : [];
  const [low, high] = [Math.min(...numbers), Math.max(...numbers)];
  if (values.length > PALETTE.length && low < high) {
    const label = (fraction) => `${Number((low + fraction * (high - low)).toPrecision(4))}`;
    return {
      colourOf: (value) =>
        value !== null && Number.isFinite(Number(value)) ? ramp((value - low) / (high - low)) : OTHER,
      legend: [0, 0.25, 0.5, 0.75, 1].map((fraction) => swatch(ramp(fraction), label(fraction))),
    };
  }
  const colours = new Map(values.slice(0, PALETTE.length).map((value, i) => [value, PALETTE[i]]));
  return {
    colourOf: (value) => colours.get(value) ?? (values.length ? OTHER : PALETTE[0]),
    legend: [
      [...colours].map(([value, colour]) => swatch(colour, shorten(value, 24))),
      points.some(({ value }) => !colours.has(value)) && swatch(OTHER, 'other'),
    ],
  };
}
