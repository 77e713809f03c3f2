// What the views work out from the schema's graphs.

export const processorsOf = (schema) => schema.graphs.flatMap((graph) => graph.processors);

export const queriesOf = (method) => [method.query, ...method.namedQueries].filter(Boolean);

/** Returns the names of the processors that have a method which passes a test. */
export const processorsWith = (schema, test) =>
  processorsOf(schema).filter(({ methods }) => methods.some(test)).map(({ name }) => name);

export const filteredBy = (method) => queriesOf(method).flatMap(({ all, any, none }) => [...all, ...any, ...none]);

export const mentions = (method) =>
  [method.reads, method.writes, method.sends, method.subject ?? [], filteredBy(method)].flat();

/**
 * Returns the graphs in the order in which they run. Only the game knows that of what it runs by
 * hand, so it is learnt from the processors that ran, and kept for the steps that leave some out.
 */
export function inRunOrder(schema, ran) {
  const graphOf = (name) => schema.graphs.find(({ processors }) => processors.some((one) => one.name === name));
  const seen = [...new Set(ran.map(graphOf))];
  const known = schema.memory.get('order') ?? schema.graphs.filter(({ handRun }) => !handRun);
  const next = [...seen];
  const order = [...new Set([...known, ...seen])].map((graph) => (seen.includes(graph) ? next.shift() : graph));
  schema.memory.set('order', order);
  return [...order, ...schema.graphs.filter((graph) => !order.includes(graph)).map((graph) => ({ ...graph, unseen: true }))];
}

export const graphNote = ({ handRun, unseen }) => handRun && (unseen ? 'run by hand, not seen to run yet' : 'run by hand');

/** Returns why a processor does not run, if it or one of its groups is switched off. */
export function offNote({ name, groups }, off) {
  const group = groups.find((one) => off.includes(one));
  return off.includes(name) ? 'off' : group && `off with ${group}`;
}
