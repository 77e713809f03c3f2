// The indexed fields, the references that clean up after themselves, and the spatial indexes.

import { h } from '../dom.js';
import { count, fieldName, shorten } from '../format.js';
import { searchLink } from '../route.js';
import { processorsWith } from '../schedule.js';
import { filterChips, head, numberCell, processorLinks } from '../parts/widgets.js';

const ON_GONE = { CLEAR: 'The field is cleared', REMOVE: 'The fragment is removed', DESTROY: 'The holder is destroyed' };

export function render(data, params, schema) {
  const card = (id, title, columns, rows) =>
    h('section.card', { id }, h('h2', {}, title),
      rows.length ? h('table', {}, head(...columns), h('tbody', {}, rows)) : h('p.faint', {}, 'This game has none.'));
  const references = schema.types.flatMap(({ fields }) => fields).filter(({ onGone }) => onGone !== 'KEEP');
  return [
    card('fields', 'Indexed fields', ['Field', '#Entities', '#Distinct values', 'Commonest values'], data.fields.map(indexed)),
    card('relations', 'References with an onGone', ['Field', 'When the entity is destroyed'],
      references.map(({ path, onGone }) => h('tr', {}, h('td', {}, fieldLink(path)), h('td', {}, ON_GONE[onGone])))),
    card('spaces', 'Spatial indexes', ['Query', 'Filter', 'Axes', '#Cell', '#Entities', 'Searched by'],
      data.spaces.map((space) => spatial(space, schema))),
  ];
}

const fieldLink = (path) => h('a', { href: searchLink({}, { where: path }) }, fieldName(path));

function indexed({ path, entities, distinct, keys }) {
  const key = ({ text, entities: holders }) =>
    h('a.chip', { href: searchLink({}, { where: path, is: text === null ? 'null' : 'equal', value: text }) },
      shorten(text ?? 'null', 24), h('i', {}, `×${count(holders)}`));
  return h('tr', {}, h('td', {}, fieldLink(path)), numberCell(count(entities)), numberCell(count(distinct)), h('td', {}, keys.map(key)));
}

const spatial = ({ name, query, position, axes, cell, entities }, schema) =>
  h('tr', {},
    h('td', {}, h('b', {}, name)),
    h('td', {}, filterChips(schema, query)),
    h('td', {}, axes.map((axis) => `${position}.${axis}`).join(', ')),
    numberCell(`${cell}`),
    numberCell(h('a', { href: searchLink(query, { enabled: '1' }) }, count(entities))),
    h('td', {}, processorLinks(processorsWith(schema, ({ spaces }) => spaces.includes(name)))));
