// The small pieces that several views share.

import { h, svg } from '../dom.js';
import { count, shorten, time } from '../format.js';
import { go, link } from '../route.js';

const kindName = ({ kind, sparse }) =>
  `${sparse && kind === 'FRAGMENT' ? 'sparse ' : ''}${kind.toLowerCase().replace('_', ' ')}`;

export const chipClass = (type) => type && `${type.kind}${type.sparse ? ' sparse' : ''}`;

/** A type's name, coloured by its kind. It leads to those who read and write it. */
export function chip(schema, name, detail) {
  const type = schema.typeByName.get(name);
  const title = type && `${type.qualified} (${kindName(type)})`;
  const href = link({ type: name, page: '' }, 'processors');
  return h('a.chip', { class: chipClass(type), title, href }, name, detail && h('i', { title: detail }, shorten(detail, 22)));
}

export const chips = (schema, names) => names.map((name) => chip(schema, name));

export const entityLink = (id) =>
  id === 'NONE' ? h('span.faint', {}, 'none') : h('a.id', { href: link({ id, childPage: '' }) }, id);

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
    options.map((value) => h('option', { value, selected: value === chosen }, value.replace(':', '.'))));

export function entityInput(label) {
  const onsubmit = (event) => {
    event.preventDefault();
    go({ id: new FormData(event.target).get('entity').trim(), childPage: '' });
    event.target.reset();
  };
  return h('form', { onsubmit },
    h('label', {}, label, h('input', { name: 'entity', placeholder: '12v1', size: 10 })));
}
