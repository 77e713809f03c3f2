// The bar that starts keeping the past, and scrubs through it.

import { control } from '../api.js';
import { h } from '../dom.js';
import { bytes, count } from '../format.js';
import { current, replace } from '../route.js';

export function rewindBar({ rewind, step }, shownStep, isPresentOnly) {
  const button = (id, label, onclick, disabled) => h('button.small', { id, onclick, disabled }, label);
  const fromNow = (action) => () => {
    replace({ at: '' });
    control(action);
  };
  if (!rewind || rewind.failure) {
    return h('div', {},
      button('record', 'Record', fromNow('record')),
      rewind
        ? h('span.no', {}, `Recording has stopped. ${rewind.failure}`)
        : h('span.faint', {}, 'Keep the past, to go back to it and see what changed a field. Steps are slower meanwhile.'));
  }
  const steps = rewind.steps.filter((kept) => kept < Number(step));
  const isPast = shownStep !== null;
  const wanted = current().params.at;
  // The slider has a place for each kept step, and after them one for now.
  const place = (at = current().params.at) =>
    (at ? Math.max(0, steps.findLastIndex((kept) => kept <= Number(at))) : steps.length);
  const goTo = (index) => replace({ at: `${steps[index] ?? ''}` });
  return h('div', { class: isPast && 'past' },
    button('forget', 'Stop and discard', fromNow('forget')),
    button('earlier', 'Earlier', () => goTo(Math.max(0, place() - 1)), place() === 0),
    h('input', {
      type: 'range', 'aria-label': 'Step', max: steps.length, value: place(),
      oninput: (event) => goTo(event.target.valueAsNumber),
    }),
    button('later', 'Later', () => goTo(place() + 1), !wanted),
    button('now', 'Now', () => goTo(steps.length), !wanted),
    h('b', { id: 'when' }, isPast ? `Showing step ${shownStep}` : wanted && isPresentOnly ? 'This view shows now' : 'Showing now'),
    h('span.faint', { id: 'kept' },
      `${count(rewind.steps.length)} kept since step ${rewind.steps[0] ?? step} · ${bytes(rewind.bytes)} of ${bytes(rewind.budget)}`));
}
