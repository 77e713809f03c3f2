// The tabs, the world's clock, and pause and step.

import { control } from '../api.js';
import { h } from '../dom.js';
import { count } from '../format.js';
import { link, replace } from '../route.js';

function stateOf(status, state) {
  if (!status?.paused || state === 'Disconnected') return state;
  if (state === 'Not ticking') return 'Not ticking, will pause';
  return status.heldAfter ? `Paused after ${status.heldAfter}` : 'Paused';
}

export function header({ views, view, schema, status, state, isLive }) {
  const tab = (name) =>
    h('a', { href: link({ page: '' }, name), 'aria-current': name === view && 'page' }, name);
  const button = (action, label, title) => {
    const onclick = () => {
      // Whoever takes a step wants to see it.
      if (action === 'step' || action === 'processor') replace({ at: '' });
      control(action);
    };
    return h('button', { id: action, title, disabled: !isLive, onclick }, label);
  };
  const words = stateOf(status, state);
  return [
    h('h1', { title: schema?.name }, 'Phalanx', h('small', {}, schema?.name.split('.').at(-1))),
    h('nav', {}, views.map(tab)),
    h('div.controls', {},
      h('span.clock', {}, status?.step && [
        'Step ', h('b', { id: 'clock' }, status.step), ` · ${status.time.toFixed(1)} s · `,
        h('b', { id: 'population' }, count(status.entities)), ' entities',
      ]),
      h('span', { id: 'state', 'data-state': words }, words),
      status?.paused ? button('resume', 'Resume', 'Let the game go on') : button('pause', 'Pause', 'Hold the game'),
      button('step', 'Step', 'Go to the start of the next step, and pause'),
      button('processor', 'Next processor', 'Run one processor or flush, and pause')),
  ];
}
