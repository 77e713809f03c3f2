// Polls for the view that the address names, and shows the answer.

import { read, readSchema } from './api.js';
import { h, update } from './dom.js';
import { closeEditor } from './parts/editor.js';
import { header } from './parts/header.js';
import { rewindBar } from './parts/rewind.js';
import { current, replace } from './route.js';
import * as archetypes from './views/archetypes.js';
import * as entities from './views/entities.js';
import * as graph from './views/graph.js';
import * as indexes from './views/indexes.js';
import * as map from './views/map.js';
import * as processors from './views/processors.js';
import * as rates from './views/rates.js';
import * as types from './views/types.js';

const VIEWS = new Map(Object.entries({ archetypes, entities, map, types, indexes, processors, rates, graph }));
const POLL_MILLIS = 500;
const STALL_MILLIS = 2000;
const RESTARTED = 409;
const CLOSED = 410;
const NOT_TICKING = 503;

const part = (id) => document.getElementById(id);
const viewName = () => (VIEWS.has(current().view) ? current().view : 'archetypes');
let schema;
let status;
let shownStep = null;
let state = 'Connecting';
let steppedAt = 0;
let shownView;
let isAsking = false;
let isOutdated = false;
let timer;

/** Asks one question at a time, since the game does the work of each, wanted or not. */
async function refresh() {
  clearTimeout(timer);
  isOutdated = isAsking;
  // A hidden page asks nothing, so timing goes off again.
  if (document.hidden || isAsking) return;
  isAsking = true;
  const name = viewName();
  let delay = POLL_MILLIS;
  try {
    await ask(name);
  } catch (error) {
    if (error.code === RESTARTED) forgetRun();
    else if (!isOutdated) showFailure(name, error);
    if (error.code === NOT_TICKING || error.code === RESTARTED) delay = 0;
  }
  isAsking = false;
  showFrame();
  timer = setTimeout(refresh, isOutdated ? 0 : delay);
}

async function ask(name) {
  if (!schema) {
    const answer = await readSchema();
    // What the page learns about this run, such as the map's colours, goes in `memory`.
    schema = { ...answer, typeByName: new Map(answer.types.map((type) => [type.name, type])), memory: new Map() };
    document.title = `${schema.name} · Phalanx`;
    showFrame();
  }
  const view = VIEWS.get(name);
  const params = { ...view.defaults?.(schema), ...current().params, ...(view.isPresentOnly && { at: '' }) };
  const data = await read(name, params);
  if (isOutdated) return;
  noteAnswer(data.status);
  shownStep = data.at;
  show(name, view.render(data, params, schema));
  update(part('notice'), status.threw && `This is thrown to the game when you go on: ${status.threw}`);
  // An index must go on meaning this entity, and not the next to get its slot.
  if (data.entity?.alive && data.entity.id !== params.id) replace({ id: data.entity.id });
}

function noteAnswer(answered) {
  if (answered.step !== status?.step || answered.paused) steppedAt = Date.now();
  status = answered;
  state = Date.now() - steppedAt > STALL_MILLIS ? 'Not ticking' : 'Running';
}

function forgetRun() {
  schema = status = undefined;
  shownStep = null;
  state = 'Connecting';
  closeEditor();
  part('view').replaceChildren();
  replace({ at: '', archetype: '' });
  tell('The game was restarted. This is its new run, where an id may name another entity.');
}

function show(name, content) {
  if (name !== shownView) part('view').replaceChildren();
  shownView = part('view').dataset.view = name;
  update(part('view'), content);
}

function showFailure(name, error) {
  if (error.code === NOT_TICKING) {
    status = error.status;
    state = 'Not ticking';
    update(part('notice'), error.message);
  } else if (error.code && error.code !== CLOSED) {
    if (error.status) noteAnswer(error.status);
    update(part('notice'), error.message, ' ', h('a', { href: `#${name}` }, 'Reset this view'));
  } else {
    state = 'Disconnected';
    update(part('notice'), 'The game has closed its debugger. The page goes on when it is back.');
  }
  if (name !== shownView) show(name, []);
}

function showFrame() {
  const view = viewName();
  const isLive = Boolean(status) && state !== 'Disconnected';
  update(part('header'), header({ views: [...VIEWS.keys()], view, schema, status, state, isLive }));
  update(part('rewind'), isLive && rewindBar(status, shownStep, VIEWS.get(view).isPresentOnly));
}

/** Shows a message until it is closed. */
function tell(message) {
  update(part('message'), message, h('button.small', { onclick: () => update(part('message')) }, 'Close'));
}

addEventListener('acted', ({ detail }) => {
  if (detail.error) tell(detail.error.message);
  status = detail.status ?? status;
  showFrame();
  refresh();
});
for (const event of ['hashchange', 'visibilitychange']) addEventListener(event, refresh);
refresh();
