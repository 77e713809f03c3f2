// The processors that use a type or a subsystem, by how.

import { h } from '../dom.js';
import { filteredBy, processorsWith } from '../schedule.js';
import { processorLinks } from './widgets.js';

export function users(name, schema) {
  const line = (id, label, test, isAlwaysShown) => {
    const names = processorsWith(schema, test);
    return (isAlwaysShown || names.length > 0) && h('p', { id }, h('label', {}, label), processorLinks(names));
  };
  if (schema.typeByName.get(name)?.kind === 'SIGNAL') {
    return [
      line('sends', 'Sent by', ({ sends }) => sends.includes(name), true),
      line('receives', 'Received by', ({ subject }) => subject === name, true),
    ];
  }
  const hasValues = schema.typeByName.get(name)?.fields.length !== 0;
  const observes = (method) =>
    method.subject === name || (['OnEnter', 'OnExit'].includes(method.annotation) && filteredBy(method).includes(name));
  return [
    line('writes', 'Written by', ({ writes }) => writes.includes(name), hasValues),
    line('reads', 'Read by', ({ reads }) => reads.includes(name), hasValues),
    line('filters', 'In a filter of', (method) =>
      filteredBy(method).includes(name) && ![...method.reads, ...method.writes].includes(name), !hasValues),
    line('observes', 'Observed by', observes),
  ];
}
