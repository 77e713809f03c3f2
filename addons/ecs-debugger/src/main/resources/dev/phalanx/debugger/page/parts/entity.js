// The chosen entity: its values, its family, and the queries that do and do not match it.

import { h } from '../dom.js';
import { count } from '../format.js';
import { link } from '../route.js';
import { edit } from './editor.js';
import { chip, entityLink, pager } from './widgets.js';

export function entityPanel(entity, schema) {
  if (!entity) return h('aside.card', {}, h('p.empty', {}, 'Choose an entity to see its values.'));
  return h('aside.card', { id: 'entity' },
    h('h2', {}, `Entity ${entity.id}`, h('a.close', { href: link({ id: '' }), title: 'Close' }, '×')),
    entity.alive
      ? [family(entity), values(entity, schema), queries(entity, schema)]
      : h('p.empty', {}, 'It is not alive.'));
}

const family = ({ parent, children }) =>
  h('div.family', {},
    h('p', { id: 'parent' }, h('label', {}, 'Parent'), entityLink(parent)),
    h('p', { id: 'children' }, h('label', {}, `Children (${count(children.total)})`),
      children.rows.map((id) => [entityLink(id), ' '])),
    pager(children, 'childPage'));

function notes({ indexed, onGone }) {
  const text = [indexed && 'indexed', onGone !== 'KEEP' && `onGone ${onGone}`].filter(Boolean).join(', ');
  return text !== '' && h('small.block', {}, text);
}

function values(entity, schema) {
  const row = (type, { text, editable }, field) => {
    const path = `${type}:${field.name}`;
    const onclick = () => edit(entity.id, path, field.type, text);
    return h('tr', { 'data-field': path },
      h('td', { title: field.type }, field.name, notes(field)),
      h('td.value', {}, field.type === 'entity' ? entityLink(text) : text),
      h('td.number', {}, schema.editable && editable && h('button.small', { onclick }, 'Edit')));
  };
  return h('table.values', {}, entity.types.map(({ name, fields }) =>
    h('tbody', {},
      h('tr', {}, h('th', { colspan: 3 }, chip(schema, name))),
      fields.map((value, i) => row(name, value, schema.typeByName.get(name).fields[i])))));
}

function queries(entity, schema) {
  const all = schema.graphs.flatMap((graph) => graph.processors).flatMap((processor) =>
    processor.methods.flatMap((method) =>
      [method.query, ...method.namedQueries].filter(Boolean).map((query) => ({
        name: `${processor.name}.${method.name}${query === method.query ? '' : ' (named query)'}`,
        reasons: entity.mismatches[query.id],
      }))));
  const section = (id, title, items) =>
    h('details', { id }, h('summary', {}, `${title} (${items.length})`),
      items.map(({ name, reasons }) => h('p', {}, name, ' ', h('span.no', {}, reasons.join('; ')))));
  return [
    section('matching', 'Queries that match', all.filter(({ reasons }) => !reasons.length)),
    section('missing', 'Queries that do not', all.filter(({ reasons }) => reasons.length)),
  ];
}
