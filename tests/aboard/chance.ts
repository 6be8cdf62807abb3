import fc from 'fast-check';

/** Says yes so many times in a hundred, in an order that the seed fixes. */
export function chance(percent: number, seed: number) {
  const draws = fc.sample(fc.noBias(fc.nat(99)), { seed, numRuns: 5000 });
  let at = 0;
  return () => draws[at++ % draws.length] < percent;
}
