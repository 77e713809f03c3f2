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

export const list = (value) => (value ? value.split(',') : []);

export const searchLink = ({ all = [], any = [], none = [] }, id = '') =>
  link({ all: all.join(), any: any.join(), none: none.join(), page: '', id }, 'entities');
