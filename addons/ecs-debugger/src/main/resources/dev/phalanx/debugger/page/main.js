// Polls for the view that the address names, and shows the answer.

import { act, read } from './api.js';
import { h, update } from './dom.js';
import { header } from './parts/header.js';
import { current } from './route.js';
import * as archetypes from './views/archetypes.js';
import * as entities from './views/entities.js';
import * as graph from './views/graph.js';
import * as map from './views/map.js';
import * as processors from './views/processors.js';

const VIEWS = new Map(Object.entries({ archetypes, processors, graph, entities, map }));
const POLL_MILLIS = 500;
const STALL_MILLIS = 2000;
const NOT_TICKING = 503;

const part = (id) => document.getElementById(id);
let schema;
let status;
let steppedAt = 0;
let shownView;
let request;
let timer;

async function refresh() {
  clearTimeout(timer);
  request?.abort();
  // A hidden page asks nothing, so timing goes off again.
  if (document.hidden) return;
  const { signal } = (request = new AbortController());
  const route = current();
  const name = VIEWS.has(route.view) ? route.view : 'archetypes';
  let delay = POLL_MILLIS;
  try {
    schema ??= await readSchema(signal);
    if (!status) showHeader(name, 'Connecting');
    const view = VIEWS.get(name);
    const params = { ...view.defaults?.(schema), ...route.params };
    const data = await read(name, params, signal);
    if (data.status.step !== status?.step || status.paused) steppedAt = Date.now();
    status = data.status;
    const isStalled = Date.now() - steppedAt > STALL_MILLIS;
    showHeader(name, status.paused ? 'Paused' : isStalled ? 'Not ticking' : 'Running');
    show(name, view.render(data, params, schema));
    update(part('notice'));
  } catch (error) {
    if (signal.aborted) return;
    showFailure(name, error);
    if (error.status === NOT_TICKING) delay = 0;
  }
  timer = setTimeout(refresh, delay);
}

async function readSchema(signal) {
  const answer = await read('schema', {}, signal);
  document.title = `${answer.name} · Phalanx`;
  return { ...answer, typeByName: new Map(answer.types.map((type) => [type.name, type])) };
}

function show(name, content) {
  if (name !== shownView) part('view').replaceChildren();
  shownView = part('view').dataset.view = name;
  update(part('view'), content);
}

function showFailure(name, error) {
  if (error.status === NOT_TICKING) {
    showHeader(name, 'Not ticking');
    update(part('notice'), error.message);
  } else if (error.status) {
    update(part('notice'), error.message, ' ', h('a', { href: `#${name}` }, 'Reset this view'));
  } else {
    // The next game on this port may have another schema.
    schema = undefined;
    showHeader(name, 'Disconnected');
    update(part('notice'), 'The game has closed its debugger. The page goes on when it is back.');
  }
  if (name !== shownView) show(name, []);
}

function showHeader(view, state) {
  const control = (action) => act(action).then(refresh, refresh);
  update(part('header'), header({ views: [...VIEWS.keys()], view, schema, status, state, control }));
}

for (const event of ['hashchange', 'visibilitychange', 'edited']) addEventListener(event, refresh);
refresh();
