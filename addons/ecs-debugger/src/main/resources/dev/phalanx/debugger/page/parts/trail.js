// What each processor and flush changed in the chosen entity, in a step that was taken from the page.

import { h } from '../dom.js';
import { fieldName, shorten } from '../format.js';

const value = (text) => (text === null ? h('i.faint', {}, 'null') : shorten(text, 60));

const change = ({ event, path, from, to }) =>
  h('div.change', {}, event ?? [h('span.faint', {}, `${fieldName(path)} `), h('span.value', {}, value(from), ' → ', value(to))]);

export function trail(steps, isMidStep) {
  const { stops = [], since } = steps ?? {};
  const shown = stops.filter((stop, i) => stop.changes.length || (isMidStep && i === stops.length - 1));
  const when = since ? `since it was chosen after ${since}` : 'in this step';
  // It is there even when empty, so that what follows keeps its place among the panel's nodes.
  return h('div.trail', { id: 'trail' }, (stops.length > 0 || Boolean(since)) && [
    h('small', {}, shown.length ? `Changes ${when}, latest first` : `Nothing has changed it ${when}`),
    shown.reverse().map(({ by, changes }) =>
      h('div', {}, h('b', {}, by), changes.length ? changes.map(change) : h('span.faint', {}, ' changed nothing'))),
  ]);
}
