// The latest step by thread, and each phase and hand-run group as a graph.

import { h } from '../dom.js';
import { time } from '../format.js';
import { graphNote, inRunOrder, offNote } from '../schedule.js';
import { criticalPath } from '../parts/critical-path.js';
import { drawGraph } from '../parts/dag.js';
import { timeline } from '../parts/timeline.js';
import { stepFigures } from '../parts/widgets.js';

export const isPresentOnly = true;

export function render(data, params, schema) {
  const medians = new Map(data.costs.map(({ name, p50 }) => [name, p50]));
  return [
    stepFigures(data),
    h('section.card', { id: 'timeline' },
      h('h2', {}, 'The latest step, by thread', h('small', {},
        data.status.rewind ? 'while recording, processors neither fuse nor overlap' : 'pause to hold it still')),
      timeline(data.timeline, [...medians.keys()], params)),
    h('div.graphs', {}, inRunOrder(schema, data.ran).map((graph) => card(graph, medians, params.node, data.off))),
  ];
}

function card(graph, allMedians, chosen, off) {
  const { name } = graph;
  const processors = graph.processors.map((processor) => ({ ...processor, off: offNote(processor, off) }));
  const medians = new Map(allMedians);
  processors.filter((processor) => processor.off).forEach((processor) => medians.delete(processor.name));
  const path = criticalPath(processors, medians);
  const edges = processors.flatMap((to) => to.waitsFor.map((from) => ({ from, to })));
  const ofChosen = edges.filter(({ from, to }) => from.name === chosen || to.name === chosen);
  const reason = ({ from, to }) => h('p', {}, h('b', {}, `${from.name} → ${to.name}:`), ` ${from.reason}`);
  return h('section.card', { 'data-graph': name },
    h('h2', {}, name, h('small', {}, graphNote(graph))),
    h('p', {}, h('small.critical', {}, `Critical path ${time(path.nanos)} of ${time(path.serial)}`)),
    h('div.scroll', {}, drawGraph(processors, medians, path.names, chosen)),
    h('div.reasons', {}, ofChosen.map(reason)),
    edges.length > 0 &&
      h('details.reasons', {}, h('summary', {}, `Why each edge is there (${edges.length})`), edges.map(reason)));
}
