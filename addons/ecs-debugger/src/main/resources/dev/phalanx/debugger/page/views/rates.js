// How often each processor is meant to run and did run, and the switches of the groups.

import { h } from '../dom.js';
import { count, time } from '../format.js';
import { graphNote, inRunOrder, offNote, processorsOf } from '../schedule.js';
import { bar, head, numberCell, processorLinks, toggle } from '../parts/widgets.js';

export const isPresentOnly = true;

const rateOf = ({ every }, graph) =>
  (every ? `every ${every} s, ${Number((1 / every).toPrecision(3))} Hz` : graph.handRun ? 'whenever the game runs it' : 'every tick');

export function render(data, params, schema) {
  const costs = new Map(data.costs.map((cost) => [cost.name, cost]));
  const row = (processor, graph) => {
    const { name, methods, groups } = processor;
    const steps = costs.get(name)?.steps ?? 0;
    const onlyObserves = methods.length > 0 && methods.every(({ annotation }) => /^On(?!Signal)/.test(annotation));
    return h('tr', { 'data-processor': name, class: offNote(processor, data.off) && 'off' },
      h('td', {}, processorLinks([name])),
      h('td', {}, onlyObserves ? 'when what it observes happens' : methods.length ? rateOf(processor, graph) : 'left out of this world'),
      h('td.faint', {}, [...groups].reverse().join(' › ')),
      numberCell(!onlyObserves && [count(steps), bar(steps / data.steps)]),
      numberCell(steps > 0 && time(costs.get(name).p50)),
      numberCell(toggle(name, offNote(processor, data.off), data, schema)));
  };
  const groups = [...new Set(processorsOf(schema).flatMap((processor) => processor.groups))].sort();
  const group = (name) => {
    const members = processorsOf(schema).filter((processor) => processor.groups.includes(name));
    const outer = members[0].groups.slice(members[0].groups.indexOf(name) + 1);
    return h('tr', { 'data-group': name },
      h('td', {}, h('b', {}, name)),
      h('td', {}, processorLinks(members.map((member) => member.name))),
      numberCell(toggle(name, offNote({ name, groups: outer }, data.off), data, schema)));
  };
  return [
    h('section.card', {},
      h('table', {},
        head('Processor', 'Runs', 'Groups', `#Ran in, of ${count(data.steps)} steps`, '#p50', '#Switch'),
        inRunOrder(schema, data.ran).map((graph) =>
          h('tbody', {},
            h('tr.heading', {}, h('th', { colspan: 6 }, graph.name, h('small', {}, graphNote(graph)))),
            graph.processors.map((processor) => row(processor, graph)))))),
    groups.length > 0 && h('section.card', { id: 'groups' },
      h('table', {}, head('Group', 'Processors', '#Switch'), h('tbody', {}, groups.map(group)))),
  ];
}
