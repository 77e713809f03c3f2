// Talks to the debugger. A failure carries the HTTP status as `code`, or none if nothing answered.

// The run of the game whose schema the page has. The debugger refuses what is meant for another.
let run = '';

export async function readSchema() {
  const schema = await call('api/schema');
  run = schema.run;
  return schema;
}

export const read = (name, params) => call(`api/${name}?${new URLSearchParams({ ...params, run })}`);

export const act = (name, params = {}) =>
  call(`api/${name}`, { method: 'POST', body: new URLSearchParams({ run, ...params }) });

/** Acts, and tells the page how it went. */
export const control = (name, params) =>
  act(name, params).then(({ status }) => announce({ status }), (error) => announce({ error }));

export const announce = (detail) => dispatchEvent(new CustomEvent('acted', { detail }));

async function call(address, options) {
  const response = await fetch(address, options);
  const body = await response.json();
  if (!response.ok) throw Object.assign(new Error(body.error), { code: response.status, status: body.status });
  return body;
}
