// The last of 12 monthly payments falls 11 months after the first.
import { hasPhrase, UNITS, WORDS } from "#language";
import { kindOf, type Quantity } from "../values/value.ts";
import type { Entry } from "./entries.ts";
import type { Given } from "./given.ts";

const REACH = 6;

/** How far a date may lie from the first of a series, if the output calls it the last. */
export function offsetsOfLastInSeries({ calendar, primaryAmounts }: Given, { part, value }: Entry): Quantity[] {
  const isLast =
    kindOf(value) === "date" &&
    (hasPhrase(part.tokens, WORDS.last, value.from - REACH, value.from) ||
      part.label?.words.some((word) => WORDS.last.has(word)));
  if (!isLast) return [];
  const counts = primaryAmounts.filter(({ isCount, unit }) => isCount || unit === UNITS.times);
  return calendar.durations.flatMap((length) => [
    length.unit === UNITS.year
      ? { ...length, amount: length.amount * 12 - 1, unit: UNITS.month }
      : { ...length, amount: length.amount - 1 },
    ...counts.map(({ amount }) => ({ ...length, amount: length.amount * (amount - 1) })),
  ]);
}
