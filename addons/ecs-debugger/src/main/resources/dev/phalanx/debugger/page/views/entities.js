// A page of the entities that pass the filter, with the values of the types that it requires.

import { h } from '../dom.js';
import { count, shorten } from '../format.js';
import { entityPanel } from '../parts/entity.js';
import { filter } from '../parts/filter.js';
import { chips, entityLink, head, pager, valueOf } from '../parts/widgets.js';

export function render(data, params, schema) {
  const columns = data.columns.flatMap((type) =>
    schema.typeByName.get(type).fields.map((field) => ({ ...field, owner: type })));
  const title = ({ owner, name, numeric }) =>
    h('th', { class: numeric && 'number' }, h('small.block', {}, owner), name);
  const cell = (text, i) =>
    h('td.cell', { class: columns[i].numeric && 'number' },
      valueOf(columns[i], text && shorten(text, 40)));
  const row = ({ id, types, values }) =>
    h('tr', { class: id === data.entity?.id && 'chosen' },
      h('td', {}, entityLink(id)),
      columns.length ? values.flat().map(cell) : h('td', {}, chips(schema, types)));
  return [
    filter(params, schema),
    h('div.split', {},
      h('section.card', { id: 'list' },
        h('h2', {}, `${count(data.total)} found`),
        h('div', {}, pager(data, 'page')),
        h('table', {},
          columns.length
            ? h('thead', {}, h('tr', {}, h('th', {}, 'Entity'), columns.map(title)))
            : head('Entity', 'Types'),
          h('tbody', {}, data.rows.map(row)))),
      entityPanel(data, params, schema)),
  ];
}
