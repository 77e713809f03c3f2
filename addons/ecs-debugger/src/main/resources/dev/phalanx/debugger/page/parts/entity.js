// The chosen entity: its values, who refers to it, and the queries that do and do not match it.

import { h } from '../dom.js';
import { count, fieldName } from '../format.js';
import { link, searchLink } from '../route.js';
import { processorsOf, queriesOf } from '../schedule.js';
import { edit } from './editor.js';
import { fieldHistory } from './history.js';
import { trail } from './trail.js';
import { chip, entityLink, fieldNotes, pager, valueOf } from './widgets.js';

export function entityPanel(data, params, schema) {
  const { entity } = data;
  if (!entity) return h('aside.card.unchosen', {}, h('p.empty', {}, 'Choose an entity to see its values.'));
  // The key makes it a new panel, scrolled to its top, for each entity.
  return h('aside.card', { id: 'entity', 'data-key': entity.id },
    h('h2', {}, `Entity ${entity.id}`, data.at && h('small.critical', {}, `at step ${data.at}`),
      h('a.close', { href: link({ id: '' }), title: 'Close' }, '×')),
    trail(entity.trail, data.status.heldAfter),
    entity.alive
      ? [family(entity), referrers(entity), values(data, params, schema), queries(entity, schema)]
      : [h('p.empty', {}, entity.error ?? (data.at ? 'It is not alive at this step.' : 'It is not alive.')),
        entity.referrers?.length > 0 && referrers(entity)]);
}

const links = (ids) => ids.map((id) => [entityLink(id), ' ']);

const family = ({ parent, children }) =>
  h('div.family', {},
    h('p', { id: 'parent' }, h('label', {}, 'Parent'), entityLink(parent)),
    h('p', { id: 'children' }, h('label', {}, `Children (${count(children.total)})`), links(children.rows)),
    pager(children, 'childPage'));

function referrers(entity) {
  const field = ({ path, total, first }) =>
    h('div', {}, h('small', {}, `${fieldName(path)} of `), links(first),
      total > first.length &&
        h('a', { href: searchLink({}, { where: path, is: 'referring', value: entity.id }) }, `all ${count(total)}`));
  return h('div.referrers', { id: 'referrers' }, h('label', {}, 'Referred to by'),
    h('div', {}, entity.referrers.length ? entity.referrers.map(field) : h('span.faint', {}, 'nobody')));
}

function values(data, params, schema) {
  const { entity, status } = data;
  const mayEdit = schema.editable && !data.at && !status.heldAfter;
  const justChanged = (status.heldAfter && entity.trail?.stops.at(-1)?.changes.map(({ path }) => path)) || [];
  const row = ({ path, text, editable }, fields) => {
    const field = fields.find((one) => one.path === path);
    const isPlotted = params.plot === path;
    const onclick = () => edit(entity.id, field, text, schema.run);
    return [
      h('tr', { 'data-field': path, class: justChanged.includes(path) && 'chosen' },
        h('td', {},
          h('a.field', { href: link({ plot: isPlotted ? '' : path }), title: `${field.type}. Click for its history.` }, field.name),
          h('small.block', {}, fieldNotes(field))),
        h('td.value', {}, valueOf(field, text)),
        h('td.number', {}, mayEdit && editable && h('button.small', { onclick }, 'Edit'))),
      isPlotted && h('tr', {}, h('td.history', { colspan: 3 }, fieldHistory(data, field))),
    ];
  };
  return h('table.values', {}, entity.types.map(({ name, fields }) =>
    h('tbody', {},
      h('tr', {}, h('th', { colspan: 3 }, chip(schema, name))),
      fields.map((value) => row(value, schema.typeByName.get(name).fields)))));
}

function queries(entity, schema) {
  const all = processorsOf(schema).flatMap((processor) =>
    processor.methods.flatMap((method) =>
      queriesOf(method).map((query) => ({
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
