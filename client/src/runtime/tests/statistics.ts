// Intervals and tests that stay right for the few runs that people can afford. All tests are two-sided.

/** A difference with a p at or above this is put down to chance. */
export const SIGNIFICANCE = 0.05;
const Z_95 = 1.959964;
/** Rates are counted in these parts, which keeps the sums whole. Rounding cannot bias a test of signs. */
const PARTS = 120;

export interface Tally {
  passes: number;
  runs: number;
}

/** Wilson's 95% interval, which unlike the usual one has a width at 5 out of 5. */
export function intervalOf({ passes, runs }: Tally): [number, number] {
  if (runs === 0) return [0, 1];
  const square = Z_95 ** 2;
  const centre = (passes + square / 2) / (runs + square);
  const half = (Z_95 * Math.sqrt((passes * (runs - passes)) / runs + square / 4)) / (runs + square);
  return [passes === 0 ? 0 : centre - half, passes === runs ? 1 : centre + half];
}

/**
 * The exact paired permutation test, given each case's change in pass rate. A case counts once however often it ran,
 * because its repeats are alike: ten runs of one hard case are not ten hard cases.
 */
export function signFlipTest(changes: number[]): number {
  const steps = changes.map((change) => Math.sign(change) * Math.round(Math.abs(change) * PARTS)).filter(Boolean);
  const observed = Math.abs(steps.reduce((sum, step) => sum + step, 0));
  let chances = new Map([[0, 1]]);
  for (const step of steps) {
    const next = new Map<number, number>();
    for (const [sum, chance] of chances)
      for (const moved of [sum + step, sum - step]) next.set(moved, (next.get(moved) ?? 0) + chance / 2);
    chances = next;
  }
  const tail = [...chances].reduce((total, [sum, chance]) => total + (Math.abs(sum) >= observed ? chance : 0), 0);
  return Math.min(1, tail);
}

/** Fisher's exact test of whether one case passes equally often in two versions. */
export function fisherTest(a: Tally, b: Tally): number {
  const passes = a.passes + b.passes;
  const chanceOf = (own: number): number =>
    Math.exp(logChoose(a.runs, own) + logChoose(b.runs, passes - own) - logChoose(a.runs + b.runs, passes));
  // Tables that are equally likely must not be told apart by rounding.
  const observed = chanceOf(a.passes) * (1 + 1e-9);
  let total = 0;
  for (let own = Math.max(0, passes - b.runs); own <= Math.min(a.runs, passes); own++)
    if (chanceOf(own) <= observed) total += chanceOf(own);
  return Math.min(1, total);
}

/** Holm's correction: among many cases, some look changed by luck alone. */
export function holmAdjusted(ps: number[]): number[] {
  const adjusted = [...ps];
  let floor = 0;
  for (const [rank, [index, p]] of [...ps.entries()].sort((a, b) => a[1] - b[1]).entries()) {
    floor = Math.max(floor, Math.min(1, p * (ps.length - rank)));
    adjusted[index] = floor;
  }
  return adjusted;
}

function logChoose(all: number, chosen: number): number {
  let sum = 0;
  for (let step = 1; step <= chosen; step++) sum += Math.log((all - chosen + step) / step);
  return sum;
}
