// Whether a date, a time, an age or a year with no source follows from those around it.
import { hasPhrase, UNITS, WORDS } from "#language";
import { isLabelled, sentenceAround } from "../parts.ts";
import { kindOf, type Quantity, quantityOf } from "../values/value.ts";
import { followsFromCalendar } from "./calendar.ts";
import type { Entry } from "./entries.ts";
import { distinct, type Given, operandsOf } from "./given.ts";
import { RECENT_YEAR } from "./licence.ts";

export interface Surroundings {
  given: Given;
  entry: Entry;
  /** The output's values that are accounted for, nearest first. */
  neighbours: Entry[];
}

const MOST_NEIGHBOURS = 8;
const MOST_DATE_PAIRS = 24;

/** Many dates and lengths reach most days of the year, so one of the two must be at hand, or the date be called a deadline. */
export function followsInTime({ given, entry, neighbours }: Surroundings): boolean {
  const { part, value } = entry;
  if (value.readings.length === 1 && kindOf(value) === "amount" && quantityOf(value)?.unit) return false;
  const calendar = given.calendar();
  if (!given.lacksDate() && given.spansDate(value)) return true;
  if (given.isNamedWeekday(part, value)) return true;
  const near = neighbours.slice(0, MOST_NEIGHBOURS).map((other) => other.value);
  const readings = near.map(({ readings }) => readings[0]);
  const dates = readings.filter((reading) => reading.kind === "date");
  const times = [...readings.filter((reading) => reading.kind === "time"), ...calendar.times];
  // A length that only a search explains may be the distance between two other dates.
  const lengths = neighbours
    .slice(0, MOST_NEIGHBOURS)
    .filter(({ origin, line, value }) => kindOf(value) === "duration" && (origin !== "possible" || line === entry.line))
    .flatMap(({ value }) => quantityOf(value) ?? []);
  const { from, to } = sentenceAround(part, value, 10);
  const isDeadline = hasPhrase(part.tokens, WORDS.deadlines, from, to) || isLabelled(part, WORDS.deadlines);
  const durations = distinct([...lengths, ...calendar.durations], Infinity);
  // The last of 12 monthly payments falls 11 months after the first.
  if (isDeadline || (kindOf(value) === "date" && hasPhrase(part.tokens, WORDS.rangeLinks, value.from - 2, value.from)))
    durations.push(...durations.flatMap((length) => lastsOfSeries(length, given.amounts())));
  const allDates = [...dates, ...calendar.dates];
  const isOpen =
    kindOf(value) !== "date" ||
    (isDeadline && !given.lacksDate()) ||
    calendar.dates.length * calendar.durations.length <= (given.lacksDate() && !isDeadline ? 1 : MOST_DATE_PAIRS);
  // What a source calls unknown follows from nothing but a length that is written beside it.
  if (given.fillsGap(entry)) {
    const own = entry.part.values.filter(
      (other) => other.from >= from && other.to <= to && kindOf(other) === "duration",
    );
    const known = {
      times,
      dates: allDates,
      durations: own.flatMap((other) => quantityOf(other) ?? []),
      weekdays: new Set<number>(),
    };
    return followsFromCalendar(value.readings[0], known);
  }
  const calendars = isOpen
    ? [{ ...calendar, times, dates: allDates, durations }]
    : [
        { ...calendar, times, dates, durations },
        { ...calendar, times, dates: allDates, durations: lengths, weekdays: new Set<number>() },
      ];
  return calendars.some((known) => value.readings.some((reading) => followsFromCalendar(reading, known)));
}

export function isYear({ amount, unit, isCount }: Quantity): boolean {
  return !unit && !isCount && Number.isInteger(amount) && amount > 1800 && amount < 2100;
}

/** An age is the distance between two years, or from one to the present. A year is a date less an age. */
export function followsFromYears({ given, entry, neighbours }: Surroundings): boolean {
  const wanted = quantityOf(entry.value);
  if (!wanted || !(wanted.unit === UNITS.year || isYear(wanted))) return false;
  const { amount } = wanted;
  const known = [
    ...operandsOf(
      neighbours.map(({ value }) => value),
      MOST_NEIGHBOURS,
    ),
    ...given.amounts(),
  ];
  const dated = given.calendar().dates.flatMap(({ year }) => year ?? []);
  if (isYear(wanted))
    return (
      dated.length === 1 &&
      known.some((age) => (!age.unit || age.unit === UNITS.year) && age.amount > 12 && dated[0] === amount + age.amount)
    );
  const years = [...dated, ...known.filter(isYear).map((year) => year.amount)];
  return years.some(
    (year) => years.includes(year + amount) || (year + amount >= RECENT_YEAR && year + amount <= RECENT_YEAR + 4),
  );
}

function lastsOfSeries(length: Quantity, amounts: Quantity[]): Quantity[] {
  const { amount, unit } = length;
  if (unit === UNITS.year) return [{ ...length, amount: amount * 12 - 1, unit: UNITS.month }];
  const counts = amount === 1 ? amounts.filter(({ isCount, unit }) => isCount || unit === UNITS.times) : [length];
  return unit === UNITS.day ? [] : counts.map((count) => ({ ...length, amount: count.amount - 1 }));
}
