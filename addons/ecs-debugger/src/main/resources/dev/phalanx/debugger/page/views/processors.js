// Each processor's queries, access and cost.

import { h } from '../dom.js';
import { count, mean, time } from '../format.js';
import { go, link, searchLink } from '../route.js';
import { graphNote, inRunOrder, mentions, offNote, processorsOf, queriesOf } from '../schedule.js';
import { users } from '../parts/users.js';
import { bar, chips, entityInput, filterChips, head, menu, numberCell, stepFigures, toggle } from '../parts/widgets.js';

export const isPresentOnly = true;

const ORDERS = ['p50', 'p99', 'commands', 'signals'];

export function render(data, { type, order }, schema) {
  const all = processorsOf(schema);
  const used = new Set(all.flatMap((processor) => processor.methods.flatMap(mentions)));
  const isShown = (processor) => !type || processor.methods.flatMap(mentions).includes(type);
  const entity = data.entity?.alive ? data.entity : null;
  const costs = new Map(data.costs.map((cost) => [cost.name, cost]));
  const context = { schema, data, entity, costs, slowest: Math.max(...data.costs.map(({ p50 }) => p50)) };
  const costOf = ({ name }) => costs.get(name)?.[order] ?? 0;
  const sections = order
    ? [{ name: 'Largest first', processors: [...all].sort((a, b) => costOf(b) - costOf(a)) }]
    : inRunOrder(schema, data.ran);
  const section = (graph) =>
    graph.processors.some(isShown) && [
      h('tbody', {}, h('tr.heading', {}, h('th', { colspan: 10 }, graph.name, h('small', {}, graphNote(graph))))),
      graph.processors.filter(isShown).map((processor) => rows(processor, context)),
    ];
  const types = [...new Set([...used, ...schema.typeByName.keys()])].sort();
  return [
    stepFigures(data),
    h('div.tools', {},
      h('label', {}, 'Who uses', menu('type', 'anything', types, type, (name) => go({ type: name }))),
      h('label', {}, 'Order by', menu('order', 'schedule', ORDERS, order, (name) => go({ order: name }))),
      entityInput('Check the queries against entity'),
      data.entity && h('a.chip', { href: link({ id: '' }) }, data.entity.error ?? `${data.entity.id}${entity ? '' : ' is not alive'}`, ' ×')),
    type && h('section.card', {}, h('h2', {}, type),
      types.includes(type) ? users(type, schema) : h('p.no', {}, 'This world has no such type.')),
    h('section.card', {},
      h('table.processors', {},
        head('Processor', '#p50', '#p99', '#Commands', '#Signals', 'Method', 'Query', 'Reads', 'Writes and sends', '#Matched'),
        sections.map(section))),
  ];
}

function rows(processor, context) {
  const { name, qualified, methods, every } = processor;
  const off = offNote(processor, context.data.off);
  const cost = context.costs.get(name);
  const rowspan = Math.max(1, methods.length);
  const figure = (...content) => h('td.number', { rowspan }, content);
  const first = [
    h('td', { rowspan }, h('b', { title: qualified }, name),
      h('small.block', {}, cost?.fusedWith.length > 0 && `one pass with ${cost.fusedWith.join(', ')}`),
      h('small.block', {}, every > 0 && `every ${every} s`),
      (off || context.schema.editable) && toggle(name, off, context.data, context.schema)),
    figure(cost && [time(cost.p50), h('div', {}, bar(cost.p50 / context.slowest))]),
    figure(cost && time(cost.p99)),
    figure(cost && mean(cost.commands)),
    figure(cost && mean(cost.signals)),
  ];
  return h('tbody', { 'data-processor': name, class: off && 'off' }, methods.length
    ? methods.map((method, i) => h('tr', {}, i === 0 && first, methodCells(method, context)))
    : h('tr', {}, first, h('td.faint', { colspan: 5 }, 'left out of this world')));
}

function methodCells(method, context) {
  const { schema, data } = context;
  const notes = [
    `@${method.annotation}${method.subject ? `(${method.subject})` : ''}`,
    method.parallel && 'parallel',
    method.skips && 'may skip entities',
  ];
  const matched = (query) => h('div', {}, h('a', { href: searchLink(query, { enabled: query.seesDisabled ? '' : '1' }) }, count(data.matched[query.id])));
  return [
    h('td', {}, method.name, h('small.block', {}, notes.filter(Boolean).join(', '))),
    h('td', {}, queriesOf(method).map((query) => describe(query, query !== method.query, context))),
    h('td.reads', {}, chips(schema, method.reads)),
    h('td.writes', {}, chips(schema, [...method.writes, ...method.sends])),
    numberCell(queriesOf(method).map(matched)),
  ];
}

function describe(query, isNamed, { schema, entity }) {
  const reasons = entity?.mismatches[query.id];
  return h('div', {},
    isNamed && h('small', {}, 'named: '),
    filterChips(schema, query),
    reasons && h('div.verdict', { class: reasons.length ? 'no' : 'yes' },
      `${entity.id} ${reasons.join('; ') || 'matches'}`));
}
