// The chain of processors that no number of threads could overlap, by their median times.

export function criticalPath(processors, medians) {
  const passOf = new Map();
  const passes = [];
  let barrier = [];
  for (const { name, fused, flushAfter, waitsFor } of processors) {
    // Fused processors each report their shared pass, which counts once.
    if (!fused || !passes.length) passes.push({ names: [], nanos: 0, after: [...barrier] });
    const pass = passes.at(-1);
    passOf.set(name, pass);
    pass.names.push(name);
    pass.nanos = Math.max(pass.nanos, medians.get(name) ?? 0);
    pass.after.push(...waitsFor.map((edge) => passOf.get(edge.name)).filter((other) => other !== pass));
    if (flushAfter) barrier = [...passes];
  }
  const longest = (chains) =>
    chains.reduce((best, chain) => (chain.nanos > best.nanos ? chain : best), { names: [], nanos: 0 });
  for (const pass of passes) {
    const before = longest(pass.after.map((other) => other.chain));
    pass.chain = { names: [...before.names, ...pass.names], nanos: before.nanos + pass.nanos };
  }
  const serial = passes.reduce((sum, pass) => sum + pass.nanos, 0);
  return { ...longest(passes.map((pass) => pass.chain)), serial };
}
