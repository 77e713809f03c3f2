// The dialog that changes one field.

import { act } from '../api.js';
import { h } from '../dom.js';

export function edit(id, field, type, text) {
  const dialog = document.getElementById('editor');
  const input = h('input', { name: 'value', value: text, autocomplete: 'off' });
  const problem = h('p.no', { role: 'alert' });
  const onsubmit = async (event) => {
    event.preventDefault();
    try {
      await act('edit', { id, field, value: input.value });
      dialog.close();
      dispatchEvent(new Event('edited'));
    } catch (error) {
      problem.textContent = error.message;
    }
  };
  dialog.replaceChildren(
    h('form', { onsubmit },
      h('h2', {}, `${field.replace(':', '.')} of ${id}`),
      h('label', {}, type, input),
      problem,
      h('div.pager', {},
        h('button', { type: 'button', onclick: () => dialog.close() }, 'Cancel'),
        h('button', {}, 'Set between steps'))));
  dialog.showModal();
  input.select();
}
