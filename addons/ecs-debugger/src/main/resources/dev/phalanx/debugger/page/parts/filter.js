// Which entities are listed or mapped: by their types, their archetype and one field's value.

import { h } from '../dom.js';
import { go, link, list } from '../route.js';
import { chipClass, entityInput, entityTypes, fieldMenus, menu } from './widgets.js';

const TESTS = {
  equal: { words: 'is', fits: () => true },
  unequal: { words: 'is not', fits: () => true },
  below: { words: 'is below', fits: ({ numeric }) => numeric },
  above: { words: 'is above', fits: ({ numeric }) => numeric },
  containing: { words: 'contains', fits: ({ nullable }) => nullable },
  referring: { words: 'refers to', fits: ({ refers }) => refers },
  null: { words: 'is null', fits: ({ nullable }) => nullable },
};

export function filter(params, schema) {
  const group = (param, label) => {
    const chosen = list(params[param]);
    const change = (names) => ({ [param]: names.join(), page: '', archetype: '' });
    const removable = (name) =>
      h('a.chip', {
        class: chipClass(schema.typeByName.get(name)),
        title: 'Remove',
        href: link(change(chosen.filter((other) => other !== name))),
      }, `${name} ×`);
    const others = entityTypes(schema).map(({ name }) => name).filter((name) => !chosen.includes(name));
    return h('div', {}, h('label', {}, label), chosen.map(removable),
      menu(param, 'Add…', others, '', (name) => go(change([...chosen, name]))));
  };
  const narrowing = (param, words) =>
    params[param] && h('a.chip', { title: 'Remove', href: link({ [param]: '', page: '' }) }, `${words} ×`);
  return h('div.tools', {},
    group('all', 'With'), group('any', 'Any of'), group('none', 'Without'), where(params, schema), entityInput('Go to'),
    narrowing('archetype', 'only one archetype'), narrowing('enabled', 'without disabled entities'));
}

function where(params, schema) {
  const field = schema.types.flatMap(({ fields }) => fields).find(({ path }) => path === params.where);
  const onsubmit = (event) => {
    event.preventDefault();
    go({ ...Object.fromEntries(new FormData(event.target)), page: '' });
  };
  const option = ([value, { words, fits }]) => fits(field) && h('option', { value, selected: value === params.is }, words);
  return h('div.where', {},
    fieldMenus('where', 'Where', 'any', schema, () => true, params.where, (path) => go({ where: path, is: '', value: '', page: '' })),
    field && h('form', { onsubmit, 'data-key': `${field.path} ${params.is} ${params.value}` },
      h('select', { name: 'is', 'aria-label': 'Test' }, Object.entries(TESTS).map(option)),
      h('input', { name: 'value', 'aria-label': 'Value', value: params.value, size: 10, placeholder: field.constants[0] }),
      h('button', {}, 'Find')));
}
