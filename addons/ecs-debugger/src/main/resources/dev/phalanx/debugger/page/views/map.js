// A sample of the entities, placed by any two numeric fields and coloured by a third.

import { announce } from '../api.js';
import { h } from '../dom.js';
import { count } from '../format.js';
import { go } from '../route.js';
import { colouring } from '../parts/colouring.js';
import { entityPanel } from '../parts/entity.js';
import { filter } from '../parts/filter.js';
import { scatter } from '../parts/scatter.js';
import { entityTypes, fieldMenus } from '../parts/widgets.js';

const fieldsOf = (schema) => entityTypes(schema).flatMap(({ fields }) => fields);

const isNumeric = (field) => field.numeric;

/** Guesses the axes: an x and a y, from a type that sounds like a place if there is one. */
export function defaults(schema) {
  const numbers = fieldsOf(schema).filter(isNumeric).map(({ path }) => path);
  const pairs = numbers
    .filter((x) => /[:.]x$/.test(x))
    .map((x) => ({ x, y: x.replace(/x$/, 'y') }))
    .filter(({ y }) => numbers.includes(y));
  const named = (pattern) => pairs.find(({ x }) => pattern.test(x));
  return named(/^(Position|Location|Transform):/) ?? named(/pos|loc|transform/i) ?? pairs[0]
    ?? { x: numbers[0] ?? '', y: numbers[1] ?? numbers[0] ?? '' };
}

export function render(data, params, schema) {
  const choice = (name, label, none, test) =>
    fieldMenus(name, label, none, schema, test, params[name], (path) => go({ [name]: path }));
  const placed = (rows) =>
    rows.map(([id, x, y, value]) => ({ id, x, y, value })).filter(({ x, y }) => x !== null && y !== null);
  const points = placed(data.points);
  const [chosen] = placed(data.chosen ?? []);
  const field = fieldsOf(schema).find(({ path }) => path === params.colour);
  const { colourOf, legend, refit } = colouring(points, field, schema.memory);
  const lost = data.points.length - points.length;
  const onclick = () => {
    refit();
    announce({});
  };
  return [
    filter(params, schema),
    h('div.split', {},
      h('section.card', {},
        h('div.tools', {},
          choice('x', 'Across', '', isNumeric),
          choice('y', 'Up', '', isNumeric),
          choice('colour', 'Colour', 'none', () => true)),
        scatter(points, colourOf, chosen, (id) => go({ id, childPage: '' })),
        h('p.legend', {},
          h('span.faint', { id: 'sample' }, `${count(points.length)} of ${count(data.total)} shown`,
            lost > 0 && `; ${count(lost)} more have no finite place`,
            data.entity?.alive && (chosen ? `, and ${chosen.id} in the ring` : `; ${data.entity.id} has no place here`)),
          legend,
          refit && h('button.small', { id: 'refit', onclick }, 'Fit the colours to these values'))),
      entityPanel(data, params, schema)),
  ];
}
