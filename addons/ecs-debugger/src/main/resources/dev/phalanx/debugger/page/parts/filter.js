// The types that the listed or mapped entities must and must not have.

import { h } from '../dom.js';
import { go, link, list } from '../route.js';
import { chipClass, entityInput, menu } from './widgets.js';

export function filter(params, schema) {
  const group = (param, label) => {
    const chosen = list(params[param]);
    const change = (names) => ({ [param]: names.join(), page: '' });
    const removable = (name) =>
      h('a.chip', {
        class: chipClass(schema.typeByName.get(name)),
        title: 'Remove',
        href: link(change(chosen.filter((other) => other !== name))),
      }, `${name} ×`);
    const others = [...schema.typeByName.keys()].filter((name) => !chosen.includes(name));
    return h('div', {}, h('label', {}, label), chosen.map(removable),
      menu(param, 'Add…', others, '', (name) => go(change([...chosen, name]))));
  };
  return h('div.tools', {},
    group('all', 'With'), group('any', 'Any of'), group('none', 'Without'), entityInput('Go to'));
}
