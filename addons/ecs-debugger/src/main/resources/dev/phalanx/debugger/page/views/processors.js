// Each processor's queries, access and cost.

import { h } from '../dom.js';
import { count, mean, time } from '../format.js';
import { go, link, searchLink } from '../route.js';
import { bar, chips, entityInput, head, menu, numberCell, stepFigures } from '../parts/widgets.js';

const ORDERS = ['p50', 'p99', 'commands', 'signals'];

export function render(data, { type, order }, schema) {
  const all = schema.graphs.flatMap((graph) => graph.processors);
  const used = new Set(all.flatMap((processor) => processor.methods.flatMap(mentions)));
  const isShown = (processor) => !type || processor.methods.flatMap(mentions).includes(type);
  const entity = data.entity?.alive ? data.entity : null;
  const costs = new Map(data.costs.map((cost) => [cost.name, cost]));
  const context = { schema, data, entity, costs, slowest: Math.max(...data.costs.map(({ p50 }) => p50)) };
  const costOf = ({ name }) => costs.get(name)?.[order] ?? 0;
  const sections = order
    ? [{ name: 'Largest first', processors: [...all].sort((a, b) => costOf(b) - costOf(a)) }]
    : schema.graphs;
  const section = ({ name, handRun, processors }) =>
    processors.some(isShown) && [
      h('tbody', {}, h('tr.heading', {}, h('th', { colspan: 10 }, name, handRun && h('small', {}, 'run by hand')))),
      processors.filter(isShown).map((processor) => rows(processor, context)),
    ];
  const types = [...new Set([...used, ...schema.typeByName.keys()])].sort();
  return [
    stepFigures(data),
    h('div.tools', {},
      h('label', {}, 'Who uses', menu('type', 'anything', types, type, (name) => go({ type: name }))),
      h('label', {}, 'Order by', menu('order', 'schedule', ORDERS, order, (name) => go({ order: name }))),
      entityInput('Check the queries against entity'),
      data.entity && h('a.chip', { href: link({ id: '' }) }, `${data.entity.id}${entity ? '' : ' is not alive'} ×`)),
    type && users(type, all),
    h('section.card', {},
      h('table.processors', {},
        head('Processor', '#p50', '#p99', '#Commands', '#Signals', 'Method', 'Query', 'Reads', 'Writes and sends', '#Matched'),
        sections.map(section))),
  ];
}

const queriesOf = (method) => [method.query, ...method.namedQueries].filter(Boolean);

const mentions = (method) =>
  [
    method.reads, method.writes, method.sends, method.subject ?? [],
    ...queriesOf(method).flatMap(({ all, any, none }) => [all, any, none]),
  ].flat();

function users(type, processors) {
  const line = (id, label) => {
    const names = processors.filter(({ methods }) => methods.some((method) => method[id].includes(type)));
    return h('p', { id }, h('label', {}, label), names.map(({ name }) => name).join(', ') || 'nobody');
  };
  return h('section.card', {}, h('h2', {}, type), line('writes', 'Written by'), line('reads', 'Read by'));
}

function rows(processor, context) {
  const { name, qualified, methods } = processor;
  const cost = context.costs.get(name);
  const rowspan = Math.max(1, methods.length);
  const figure = (...content) => h('td.number', { rowspan }, content);
  const first = [
    h('td', { rowspan }, h('b', { title: qualified }, name),
      cost?.fusedWith.length > 0 && h('small.block', {}, `one pass with ${cost.fusedWith.join(', ')}`)),
    figure(cost && [time(cost.p50), h('div', {}, bar(cost.p50 / context.slowest))]),
    figure(cost && time(cost.p99)),
    figure(cost && mean(cost.commands)),
    figure(cost && mean(cost.signals)),
  ];
  return h('tbody', { 'data-processor': name }, methods.length
    ? methods.map((method, i) => h('tr', {}, i === 0 && first, methodCells(method, context)))
    : h('tr', {}, first, h('td.faint', { colspan: 5 }, 'left out in this mode')));
}

function methodCells(method, context) {
  const { schema, data } = context;
  const notes = [
    `@${method.annotation}${method.subject ? `(${method.subject})` : ''}`,
    method.parallel && 'parallel',
    method.skips && 'may skip entities',
  ];
  const matched = (query) => h('div', {}, h('a', { href: searchLink(query) }, count(data.matched[query.id])));
  return [
    h('td', {}, method.name, h('small.block', {}, notes.filter(Boolean).join(', '))),
    h('td', {}, queriesOf(method).map((query) => describe(query, query !== method.query, context))),
    h('td.reads', {}, chips(schema, method.reads)),
    h('td.writes', {}, chips(schema, [...method.writes, ...method.sends])),
    numberCell(queriesOf(method).map(matched)),
  ];
}

function describe({ id, all, any, none }, isNamed, { schema, entity }) {
  const group = (word, names) => names.length > 0 && [h('small', {}, word), chips(schema, names)];
  const reasons = entity?.mismatches[id];
  return h('div', {},
    isNamed && h('small', {}, 'named: '),
    chips(schema, all), group('any of ', any), group('without ', none),
    all.length + any.length + none.length === 0 && h('small', {}, 'every entity'),
    reasons && h('div.verdict', { class: reasons.length ? 'no' : 'yes' },
      `${entity.id} ${reasons.join('; ') || 'matches'}`));
}
