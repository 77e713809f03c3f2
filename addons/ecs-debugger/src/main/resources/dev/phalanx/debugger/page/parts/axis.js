// Round numbers to mark along an axis.

/** Returns the ticks that enclose a range, about `wanted` of them. */
export function ticks(low, high, wanted) {
  if (!(high - low > Math.abs(low) * 1e-9)) {
    const middle = Number.isFinite(low) ? low : 0;
    const margin = Math.abs(middle) / 100 || 1;
    [low, high] = [middle - margin, middle + margin];
  }
  const rough = high / wanted - low / wanted;
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((factor) => factor * power >= rough) ?? 10);
  const first = Math.floor(low / step);
  const length = Math.ceil(high / step) - first + 1;
  return Array.from({ length }, (_, i) => Number(((first + i) * step).toPrecision(12)));
}
