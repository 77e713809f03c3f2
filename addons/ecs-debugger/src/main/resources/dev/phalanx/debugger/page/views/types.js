// Every declared type and subsystem by kind, and a page for the chosen one.

import { h } from '../dom.js';
import { count } from '../format.js';
import { searchLink } from '../route.js';
import { mentions, processorsOf } from '../schedule.js';
import { users } from '../parts/users.js';
import { chip, fieldNotes, head, kindName, numberCell } from '../parts/widgets.js';

const rank = (kind) => ['fragment', 'tag', 'shared', 'signal'].findIndex((word) => kind.includes(word));

export function render(data, params, schema) {
  const others = [...new Set(processorsOf(schema).flatMap(({ methods }) => methods.flatMap(mentions)))]
    .filter((name) => !schema.typeByName.has(name))
    .sort();
  const kinds = [...new Set(schema.types.map(kindName))].sort((a, b) => rank(a) - rank(b) || a.length - b.length);
  const row = (name, fields = []) =>
    h('tr', { class: name === params.type && 'chosen' },
      h('td', {}, chip(schema, name)),
      h('td.faint', {}, fields.map((field) => field.name).join(', ')),
      numberCell(holders(name, data)));
  const section = (title, rows) =>
    rows.length > 0 && h('tbody', { 'data-kind': title }, h('tr.heading', {}, h('th', { colspan: 3 }, `${title}s`)), rows);
  return h('div.split', {},
    h('section.card', { id: 'types' },
      h('table', {},
        head('Type', 'Fields', '#Entities'),
        kinds.map((kind) =>
          section(kind, schema.types.filter((type) => kindName(type) === kind).map(({ name, fields }) => row(name, fields)))),
        section('subsystem', others.map((name) => row(name))))),
    page(params.type, others, data, schema));
}

const holders = (name, { counts }) =>
  Object.hasOwn(counts, name) && h('a', { href: searchLink({ all: [name] }) }, count(counts[name]));

function page(name, others, data, schema) {
  const type = schema.typeByName.get(name);
  if (!name) return h('aside.card.unchosen', {}, h('p.empty', {}, 'Choose a type to see its fields and who uses it.'));
  if (!type && !others.includes(name)) return h('aside.card', {}, h('p.empty', {}, `This world has no type "${name}".`));
  const field = (one) =>
    h('tr', {},
      h('td', {}, type.kind === 'SIGNAL' ? one.name : h('a', { href: searchLink({}, { where: one.path }), title: 'Search by it' }, one.name)),
      h('td.value', {}, one.type),
      h('td.faint', {}, fieldNotes(one)));
  return h('aside.card', { id: 'type', 'data-key': name },
    h('h2', {}, name, h('small', {}, type ? kindName(type) : 'subsystem', type?.presentation && ', presentation')),
    type && h('p.faint.value', {}, type.qualified),
    holders(name, data) && h('p', {}, h('label', {}, 'Entities'), holders(name, data)),
    users(name, schema),
    type?.fields.length > 0 && h('table', {}, head('Field', 'Type', 'Notes'), h('tbody', {}, type.fields.map(field))));
}
