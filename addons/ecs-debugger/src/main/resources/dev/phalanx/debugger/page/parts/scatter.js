// Draws points on a canvas, and finds the one under the pointer.

import { h } from '../dom.js';
import { ticks } from './axis.js';

const MARGIN = { left: 56, right: 20, top: 12, bottom: 24 };
const REACH = 14;

export function scatter(sample, colourOf, chosen, choose) {
  const points = chosen ? [...sample, chosen] : sample;
  const axis = (values) => ticks(Math.min(...values), Math.max(...values), 10);
  const across = axis(points.map(({ x }) => x));
  const up = axis(points.map(({ y }) => y));
  const along = (marks, value, from, to) =>
    from + ((value - marks[0]) / (marks.at(-1) - marks[0])) * (to - from);
  const toX = (canvas, x) => along(across, x, MARGIN.left, canvas.clientWidth - MARGIN.right);
  const toY = (canvas, y) => along(up, y, canvas.clientHeight - MARGIN.bottom, MARGIN.top);

  function nearest({ target, offsetX, offsetY }) {
    const distance = ({ x, y }) => Math.hypot(toX(target, x) - offsetX, toY(target, y) - offsetY);
    return points.filter((point) => distance(point) < REACH).sort((a, b) => distance(a) - distance(b))[0];
  }

  function paintGrid(canvas, pen, colour) {
    const [left, right] = [toX(canvas, across[0]), toX(canvas, across.at(-1))];
    const [bottom, top] = [toY(canvas, up[0]), toY(canvas, up.at(-1))];
    pen.fillStyle = colour('--line');
    across.forEach((x) => pen.fillRect(Math.round(toX(canvas, x)), top, 1, bottom - top));
    up.forEach((y) => pen.fillRect(left, Math.round(toY(canvas, y)), right - left, 1));
    Object.assign(pen, { fillStyle: colour('--faint'), font: '11px sans-serif', textAlign: 'center' });
    across.forEach((x) => pen.fillText(x, toX(canvas, x), bottom + 16));
    pen.textAlign = 'right';
    up.forEach((y) => pen.fillText(y, left - 8, toY(canvas, y) + 4));
  }

  function paint(canvas) {
    canvas.width = canvas.clientWidth * devicePixelRatio;
    canvas.height = canvas.clientHeight * devicePixelRatio;
    const pen = canvas.getContext('2d');
    pen.scale(devicePixelRatio, devicePixelRatio);
    const colour = (name) => getComputedStyle(canvas).getPropertyValue(name);
    paintGrid(canvas, pen, colour);
    const circle = ({ x, y }, radius) => {
      pen.beginPath();
      pen.arc(toX(canvas, x), toY(canvas, y), radius, 0, 2 * Math.PI);
    };
    for (const point of points) {
      pen.fillStyle = colourOf(point.value);
      circle(point, points.length > 500 ? 2 : 4);
      pen.fill();
    }
    Object.assign(pen, { strokeStyle: colour('--text'), lineWidth: 2 });
    if (chosen) {
      circle(chosen, 8);
      pen.stroke();
    }
  }

  return h('canvas', {
    'aria-label': 'Map of the entities',
    paint,
    onclick: (event) => nearest(event) && choose(nearest(event).id),
    onmousemove: (event) => (event.target.title = nearest(event)?.id ?? ''),
  });
}
