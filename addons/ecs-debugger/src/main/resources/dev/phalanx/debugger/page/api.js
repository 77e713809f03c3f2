// Talks to the debugger. A failure carries the HTTP status, or none if nothing answered.

export const read = (name, params = {}, signal = undefined) =>
  call(`api/${name}?${new URLSearchParams(params)}`, { signal });

export const act = (name, params = {}) =>
  call(`api/${name}`, { method: 'POST', body: new URLSearchParams(params) });

async function call(address, options) {
  const response = await fetch(address, options);
  const body = await response.json();
  if (!response.ok) throw Object.assign(new Error(body.error), { status: response.status });
  return body;
}
