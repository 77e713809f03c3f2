// The tabs, the world's clock, and pause and step.

import { h } from '../dom.js';
import { count } from '../format.js';
import { link } from '../route.js';

export function header({ views, view, schema, status, state, control }) {
  const tab = (name) =>
    h('a', { href: link({ page: '' }, name), 'aria-current': name === view && 'page' }, name);
  const disabled = !status || state === 'Disconnected';
  const button = (action, title) =>
    h('button', { id: action, title, disabled, onclick: () => control(action) }, action);
  return [
    h('h1', {}, 'Phalanx', h('small', {}, schema?.name)),
    h('nav', {}, views.map(tab)),
    h('span.clock', {}, status && [
      h('b', { id: 'population' }, count(status.entities)), ' entities · step ',
      h('b', { id: 'clock' }, status.step), ` · ${status.time.toFixed(1)} s`,
    ]),
    h('span', { id: 'state', 'data-state': state }, state),
    status?.paused ? button('resume', 'Let the game go on') : button('pause', 'Hold the game'),
    button('step', 'Take one step, and pause'),
  ];
}
