// Where the entities are stored, and what that costs.

import { h } from '../dom.js';
import { bytes, count } from '../format.js';
import { searchLink } from '../route.js';
import { bar, chip, figures, head, numberCell, pager } from '../parts/widgets.js';

const KINDS = { FRAGMENT: 'fragment', TAG: 'tag', CONSTANT_SHARED: 'shared', CHUNK: 'chunk' };

const fill = ({ entities, capacity }) => `${Math.round((100 * entities) / (capacity || 1))}%`;

export function render(data, params, schema) {
  const { totals } = data;
  const key = Object.entries(KINDS).map(([kind, name]) => h('span.chip', { class: kind }, name));
  return [
    figures([
      ['Entities', count(totals.entities)],
      ['Archetypes', count(data.total)],
      ['Chunks', count(totals.chunks)],
      ['Fill', fill(totals)],
      ['Memory in columns', bytes(totals.bytes)],
    ]),
    h('section.card', {},
      h('h2', {}, 'Largest first', h('span.key', {}, key)),
      pager(data, 'page'),
      h('table', {},
        head('Composition', '#Entities', '#Chunks', '#Rows per chunk', '#Fill', '#Memory'),
        h('tbody', {}, data.rows.map((archetype) => row(archetype, schema)))),
      data.total === 0 && h('p.empty', {}, 'The world has no entities.')),
    data.sparse.length > 0 && h('section.card', { id: 'sparse' },
      h('h2', {}, 'Sparse types, which are in no archetype'),
      h('table', {},
        head('Type', '#Entities'),
        h('tbody', {}, data.sparse.map((type) => sparseRow(type, schema))))),
  ];
}

const sparseRow = ({ name, entities }, schema) =>
  h('tr', {},
    h('td', {}, chip(schema, name)),
    numberCell(h('a', { href: searchLink({ all: [name] }), title: 'Entities with this type' }, count(entities))));

function row(archetype, schema) {
  const { types, entities, chunks, capacity, first, key } = archetype;
  const shared = new Map(Object.entries(archetype.shared));
  const part = (name) => chip(schema, name, shared.get(name)?.map(String).join(', '));
  const search = { href: searchLink({ all: types }, { archetype: key, id: first }), title: 'Its entities' };
  return h('tr', {},
    h('td', {}, types.length ? types.map(part) : h('span.faint', {}, 'no types')),
    numberCell(h('a', search, count(entities))),
    numberCell(count(chunks)),
    numberCell(count(entities / chunks)),
    numberCell(fill(archetype), bar(entities / capacity)),
    numberCell(bytes(archetype.bytes)));
}
