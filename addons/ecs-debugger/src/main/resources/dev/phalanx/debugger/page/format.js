// Numbers and names as people read them.

export const count = (value) => Math.round(value).toLocaleString('en');

export const mean = (value) => (value === 0 ? '' : value < 10 ? value.toFixed(1) : count(value));

export const time = (nanos) => scaled(nanos, 1000, ['ns', 'µs', 'ms', 's']);

export const bytes = (value) => scaled(value, 1024, ['B', 'KiB', 'MiB', 'GiB']);

export const fieldName = (path) => path.replace(':', '.');

export const shorten = (text, length) =>
  text.length > length ? `${text.slice(0, length - 1)}…` : text;

function scaled(value, base, units) {
  let unit = 0;
  for (; value >= base && unit < units.length - 1; unit++) value /= base;
  return `${value.toFixed(unit === 0 || value >= 100 ? 0 : value >= 10 ? 1 : 2)} ${units[unit]}`;
}
