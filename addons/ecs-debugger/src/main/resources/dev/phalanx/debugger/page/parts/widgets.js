// The small pieces that several views share.

import { control } from '../api.js';
import { h, svg } from '../dom.js';
import { count, shorten, time } from '../format.js';
import { go, link } from '../route.js';

const KINDS = { CONSTANT_SHARED: 'shared record', MUTABLE_SHARED: 'shared object', CHUNK: 'chunk fragment', SPARSE_TAG: 'tag' };

export const kindName = ({ kind, sparse, disables }) =>
  `${sparse ? 'sparse ' : disables ? 'disabling ' : ''}${KINDS[kind] ?? kind.toLowerCase()}`;

export const entityTypes = (schema) => schema.types.filter(({ kind }) => kind !== 'SIGNAL');

export const chipClass = (type) => type && `${type.kind}${type.sparse ? ' sparse' : ''}`;

/** A type's name, coloured by its kind. It leads to the type's page. */
export function chip(schema, name, detail) {
  const type = schema.typeByName.get(name);
  const title = type && `${type.qualified} (${kindName(type)})`;
  const href = link({ type: name, page: '' }, 'types');
  return h('a.chip', { class: chipClass(type), title, href }, name, detail && h('i', { title: detail }, shorten(detail, 22)));
}

export const chips = (schema, names) => names.map((name) => chip(schema, name));

export function filterChips(schema, { all, any, none }) {
  const group = (word, names) => names.length > 0 && [h('small', {}, word), chips(schema, names)];
  return all.length + any.length + none.length
    ? [chips(schema, all), group('any of ', any), group('without ', none)]
    : h('small', {}, 'every entity');
}

export const processorLinks = (names) =>
  names.length
    ? names.map((name, i) => [i > 0 && ', ', h('a', { href: link({ node: name }, 'graph') }, name)])
    : h('span.faint', {}, 'nobody');

export const entityLink = (id) =>
  id === 'NONE' ? h('span.faint', {}, 'none') : h('a.id', { href: link({ id, childPage: '' }) }, id);

/** A field's value, with the entities in it as links. */
export function valueOf({ refers }, text) {
  if (text === null) return h('i.faint', {}, 'null');
  return refers ? text.split(/\b(\d+v\d+|NONE)\b/).map((part, i) => (i % 2 ? entityLink(part) : part)) : text;
}

export const fieldNotes = (field) =>
  [field.indexed && 'indexed', field.onGone !== 'KEEP' && `onGone ${field.onGone}`, field.transient && 'transient']
    .filter(Boolean).join(', ');

/** The switch of a processor or group, after the words that say why it does not run, if any. */
export function toggle(name, offNote, { off }, { editable }) {
  const isOff = off.includes(name);
  const onclick = () => control('switch', { name, on: Number(isOff) });
  return [
    h('small', { class: offNote && 'no' }, offNote ? `${offNote} ` : !editable && 'on'),
    editable && h('button.small.switch', { onclick }, isOff ? 'Switch on' : 'Switch off'),
  ];
}

export const bar = (fraction) =>
  svg('svg.bar', { width: 56, height: 6 },
    svg('rect', { width: 56, height: 6, rx: 3 }),
    svg('rect.filled', { width: 56 * Math.min(1, fraction || 0), height: 6, rx: 3 }));

export const figures = (pairs) =>
  h('dl.figures', {}, pairs.map(([name, value]) => h('div', {}, h('dt', {}, name), h('dd', {}, value))));

export const stepFigures = ({ steps, whole, flushes }) =>
  figures([
    ['Step, p50', time(whole.p50)],
    ['Step, p99', time(whole.p99)],
    ['Flushes and observers, p50', time(flushes.p50)],
    ['Commands per step', count(whole.commands)],
    ['Signals per step', count(whole.signals)],
    ['Steps measured', count(steps)],
  ]);

/** A table's head. A name that starts with # is that of a column of numbers. */
export const head = (...names) =>
  h('thead', {}, h('tr', {}, names.filter(Boolean).map((name) =>
    h('th', { class: name.startsWith('#') && 'number' }, name.replace('#', '')))));

export const numberCell = (...content) => h('td.number', {}, content);

export function pager({ from, size, total, rows }, param) {
  const page = from / size;
  const last = Math.max(0, Math.ceil(total / size) - 1);
  const button = (label, to) =>
    h('button', {
      class: label.toLowerCase(),
      disabled: to === page || to < 0 || to > last,
      onclick: () => go({ [param]: to }),
    }, label);
  return last > 0 && h('div.pager', {},
    h('span', {}, `${count(from + 1)}–${count(from + rows.length)} of ${count(total)}`),
    button('First', 0), button('Previous', page - 1), button('Next', page + 1), button('Last', last));
}

export const menu = (name, label, options, chosen, choose) =>
  h('select', { name, 'aria-label': name, onchange: (event) => choose(event.target.value) },
    label && h('option', { value: '' }, label),
    options.map((value) => h('option', { value, selected: value === chosen }, value)));

/** Two menus that choose a field: one for the type, and one for that type's fields. */
export function fieldMenus(name, label, none, schema, test, chosen, choose) {
  const fieldsOf = (type) => schema.typeByName.get(type)?.fields.filter(test).map((field) => field.name) ?? [];
  const types = entityTypes(schema).map((type) => type.name).filter((type) => fieldsOf(type).length);
  const [type, field] = chosen?.split(':') ?? [];
  return h('label', {}, label,
    menu(`${name}-type`, none, types, type, (next) => choose(next && `${next}:${fieldsOf(next)[0]}`)),
    type && menu(`${name}-field`, '', fieldsOf(type), field, (next) => choose(`${type}:${next}`)));
}

export function entityInput(label) {
  const onsubmit = (event) => {
    event.preventDefault();
    go({ id: new FormData(event.target).get('entity').trim(), childPage: '' });
    event.target.reset();
  };
  return h('form', { onsubmit },
    h('label', {}, label, h('input', { name: 'entity', placeholder: '12v1 or 12', size: 10 })));
}
