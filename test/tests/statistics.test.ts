import { expect, test } from "vitest";
import { fisherTest, holmAdjusted, intervalOf, signFlipTest } from "../../client/src/runtime/tests/statistics.ts";

test.each([
  [5, 5, 0.5655, 1],
  [0, 10, 0, 0.2775],
  [81, 263, 0.2553, 0.3662],
])("the interval of %i passes in %i", (passes, runs, low, high) => {
  expect(intervalOf({ passes, runs })).toEqual([expect.closeTo(low, 4), expect.closeTo(high, 4)]);
});

test("the paired test equals a count of every way to swap the versions", () => {
  const changes = [0.2, -0.4, 1, 0.6, 0, 0.2, 0.8, -0.2, 0.4];
  const sumOf = (swaps: number) => changes.reduce((sum, change, at) => sum + (swaps & (1 << at) ? -change : change), 0);
  const all = Array.from({ length: 2 ** changes.length }, (_, swaps) => Math.abs(sumOf(swaps)));
  expect(signFlipTest(changes)).toBeCloseTo(all.filter((sum) => sum >= all[0] - 1e-9).length / all.length, 10);
  expect([[], [1], Array(5).fill(1), Array(6).fill(-0.1)].map(signFlipTest)).toEqual([1, 1, 1 / 16, 1 / 32]);
});

test("Fisher's test, and its correction for several cases", () => {
  expect(fisherTest({ passes: 3, runs: 4 }, { passes: 1, runs: 4 })).toBeCloseTo(34 / 70, 10);
  expect(fisherTest({ passes: 1, runs: 10 }, { passes: 11, runs: 14 })).toBeCloseTo(0.002759, 6);
  expect(holmAdjusted([0.04, 0.01, 0.03, 0.9])).toEqual([0.09, 0.04, 0.09, 0.9].map((p) => expect.closeTo(p, 10)));
});
