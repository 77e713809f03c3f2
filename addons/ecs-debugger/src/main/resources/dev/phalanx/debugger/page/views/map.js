// A sample of the entities, placed by any two numeric fields and coloured by a third.

import { h } from '../dom.js';
import { count } from '../format.js';
import { go } from '../route.js';
import { colouring } from '../parts/colouring.js';
import { entityPanel } from '../parts/entity.js';
import { filter } from '../parts/filter.js';
import { scatter } from '../parts/scatter.js';
import { menu } from '../parts/widgets.js';

const paths = (schema, test) =>
  schema.types.flatMap(({ name, fields }) => fields.filter(test).map((field) => `${name}:${field.name}`));

/** Guesses the axes: an x and a y, from a type that sounds like a place if there is one. */
export function defaults(schema) {
  const numbers = paths(schema, (field) => field.numeric);
  const pairs = numbers
    .filter((x) => /[:.]x$/.test(x))
    .map((x) => ({ x, y: x.replace(/x$/, 'y') }))
    .filter(({ y }) => numbers.includes(y));
  const named = (pattern) => pairs.find(({ x }) => pattern.test(x));
  return named(/^(Position|Location|Transform):/) ?? named(/pos|loc|transform/i) ?? pairs[0]
    ?? { x: numbers[0] ?? '', y: numbers[1] ?? numbers[0] ?? '' };
}

export function render(data, params, schema) {
  const numbers = paths(schema, (field) => field.numeric);
  const choice = (name, label, none, options) =>
    h('label', {}, label, menu(name, none, options, params[name], (path) => go({ [name]: path })));
  const points = data.points
    .map(([id, x, y, value]) => ({ id, x, y, value }))
    .filter(({ x, y }) => x !== null && y !== null);
  const { colourOf, legend } = colouring(points, numbers.includes(params.colour));
  const lost = data.points.length - points.length;
  return [
    filter(params, schema),
    h('div.split', {},
      h('section.card', {},
        h('div.tools', {},
          choice('x', 'Across', '', numbers),
          choice('y', 'Up', '', numbers),
          choice('colour', 'Colour', 'none', paths(schema, () => true))),
        scatter(points, colourOf, data.entity?.id, (id) => go({ id, childPage: '' })),
        h('p.legend', {},
          h('span.faint', { id: 'sample' }, `${count(points.length)} of ${count(data.total)} shown`,
            lost > 0 && `; ${count(lost)} more have no finite place`),
          params.colour && legend)),
      entityPanel(data.entity, schema)),
  ];
}
