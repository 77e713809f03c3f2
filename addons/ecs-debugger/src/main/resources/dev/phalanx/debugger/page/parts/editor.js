// The dialog that changes one field. It sends only what the user changed.

import { act, announce } from '../api.js';
import { h } from '../dom.js';
import { fieldName } from '../format.js';

// A text box turns a carriage return into a line feed, and shows the other controls as nothing.
const NEEDS_ESCAPES = /[\0-\x08\x0b-\x1f]/;

const dialog = () => document.getElementById('editor');

export const closeEditor = () => dialog().close();

export function edit(id, field, text, run) {
  const { control, note, read } = controlFor(field, text);
  const isNull = h('input', { type: 'checkbox', name: 'null', checked: text === null });
  control.oninput = () => (isNull.checked = false);
  const problem = h('p.no', { role: 'alert' });
  const submit = h('button', {}, 'Set between steps');
  let ticket = null;
  let isCancelled = false;

  async function send(value) {
    ticket = crypto.randomUUID();
    submit.disabled = true;
    problem.textContent = '';
    try {
      await act('edit', { id, field: field.path, value: JSON.stringify(value), ticket, run });
      announce(isCancelled ? { error: new Error(`Too late to cancel: ${fieldName(field.path)} had been set.`) } : {});
    } finally {
      ticket = null;
      submit.disabled = false;
    }
  }

  async function onsubmit(event) {
    event.preventDefault();
    try {
      const value = isNull.checked ? null : read();
      if (value !== text) await send(value);
      if (!isCancelled) closeEditor();
    } catch (error) {
      problem.textContent = error.message;
    }
  }

  // Escape closes the dialog too.
  dialog().onclose = () => {
    isCancelled = true;
    if (ticket) act('withdraw', { ticket, run }).catch((error) => announce({ error }));
  };
  dialog().replaceChildren(
    h('form', { onsubmit },
      h('h2', {}, `${fieldName(field.path)} of ${id}`),
      h('label', {}, field.type, note, control),
      field.nullable && h('label', {}, isNull, ' null'),
      problem,
      h('div.pager', {}, h('button', { type: 'button', onclick: closeEditor }, 'Cancel'), submit)));
  dialog().showModal();
  control.select?.();
}

function controlFor({ type, constants }, text) {
  const plain = (control) => ({ control, read: () => control.value });
  const choices = type === 'boolean' ? ['false', 'true'] : constants;
  if (choices.length) {
    return plain(h('select', { name: 'value' }, choices.map((name) => h('option', { selected: name === text }, name))));
  } else if (type !== 'String' && type !== 'char') {
    return plain(h('input', { name: 'value', value: text, autocomplete: 'off' }));
  }
  const control = h('textarea', { name: 'value', rows: 4 });
  if (!NEEDS_ESCAPES.test(text)) {
    control.value = text ?? '';
    return plain(control);
  }
  control.value = JSON.stringify(text);
  return { control, note: ', in quotes and with JSON escapes, since it has control characters', read: () => unquote(control.value) };
}

function unquote(literal) {
  if (!/^\s*"(?:[^"\\\0-\x1f]|\\["\\/bfnrt]|\\u[0-9a-fA-F]{4})*"\s*$/.test(literal)) {
    throw new Error('Keep the text in double quotes, and write \\n, \\r, \\" and \\\\ for those characters.');
  }
  return JSON.parse(literal);
}
