// The page's state is its address, `#view?name=value`, so that links and Back work.

export function current() {
  const [view, query] = location.hash.slice(1).split('?');
  return { view, params: Object.fromEntries(new URLSearchParams(query)) };
}

/** Returns the address with these changes; an empty value removes a parameter. */
export function link(changes, view = current().view) {
  const params = Object.entries({ ...current().params, ...changes }).filter(([, value]) => value);
  return `#${view}?${new URLSearchParams(params)}`;
}

export function go(changes) {
  location.hash = link(changes);
}

/** Goes there without a new entry for Back. */
export const replace = (changes) => location.replace(link(changes));

export const list = (value) => (value ? value.split(',') : []);

/** Returns the address of a search that has nothing left of the one before. */
export const searchLink = ({ all = [], any = [], none = [] }, more = {}) =>
  link({
    all: all.join(), any: any.join(), none: none.join(), archetype: '', where: '', is: '', value: '', enabled: '', page: '',
    ...more,
  }, 'entities');
