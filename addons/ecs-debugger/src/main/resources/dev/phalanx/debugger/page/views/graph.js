// The latest step by thread, and each phase and hand-run group as a graph.

import { h } from '../dom.js';
import { time } from '../format.js';
import { criticalPath } from '../parts/critical-path.js';
import { drawGraph } from '../parts/dag.js';
import { timeline } from '../parts/timeline.js';
import { stepFigures } from '../parts/widgets.js';

export function render(data, params, schema) {
  const medians = new Map(data.costs.map(({ name, p50 }) => [name, p50]));
  const startOf = ({ processors }) =>
    data.timeline.find((span) => processors.some(({ name }) => span.processors.includes(name)))?.start
      ?? Number.MAX_VALUE;
  // Only the game knows the order of what it runs by hand, so go by the latest step.
  const graphs = [...schema.graphs].sort((a, b) => a.handRun - b.handRun || (a.handRun && startOf(a) - startOf(b)));
  return [
    stepFigures(data),
    h('section.card', { id: 'timeline' },
      h('h2', {}, 'The latest step, by thread', h('small', {}, 'pause to hold it still')),
      timeline(data.timeline, [...medians.keys()], params.node)),
    h('div.graphs', {}, graphs.map((graph) => card(graph, medians, params.node))),
  ];
}

function card({ name, handRun, processors }, medians, chosen) {
  const path = criticalPath(processors, medians);
  const edges = processors.flatMap((to) => to.waitsFor.map((from) => ({ from, to })));
  const ofChosen = edges.filter(({ from, to }) => from.name === chosen || to.name === chosen);
  const reason = ({ from, to }) => h('p', {}, h('b', {}, `${from.name} → ${to.name}:`), ` ${from.reason}`);
  return h('section.card', { 'data-graph': name },
    h('h2', {}, name, handRun && h('small', {}, 'run by hand')),
    h('p', {}, h('small.critical', {}, `Critical path ${time(path.nanos)} of ${time(path.serial)}`)),
    h('div.scroll', {}, drawGraph(processors, medians, path.names, chosen)),
    h('div.reasons', {}, ofChosen.map(reason)),
    edges.length > 0 &&
      h('details.reasons', {}, h('summary', {}, `Why each edge is there (${edges.length})`), edges.map(reason)));
}
