import { UNITS } from "#language";
import { fitsDate } from "../values/same.ts";
import { MINUTES_A_DAY } from "../values/times.ts";
import { baseOf, type CalendarDate, type ClockTime, type Interpretation, type Quantity } from "../values/value.ts";

/** What a date, a time or a duration can be worked out from. */
export interface Calendar {
  dates: CalendarDate[];
  times: ClockTime[];
  durations: Quantity[];
  /** Days of the week that the sources name. */
  weekdays: ReadonlySet<number>;
}

const DAY = 86_400_000;
/** Stands in where no text gives the year. */
const COMMON_YEAR = 2001;

export function followsFromCalendar(reading: Interpretation, calendar: Calendar): boolean {
  if (reading.kind === "date")
    return calendar.dates.some((start) => datesFrom(start, reading, calendar).some((date) => fitsDate(date, reading)));
  if (reading.kind === "time") return isShiftedTime(reading, calendar);
  return (
    reading.kind === "quantity" && spansOf(reading, calendar).some((size) => Math.abs(size - reading.amount) < 1e-9)
  );
}

/** As 2026-09-01, which every language reads alike. A date with no year has no certain answer. */
export function dateAfter(start: CalendarDate, days: number): string | undefined {
  const date = new Date(momentOf(start, start.year) + days * DAY);
  return start.year && start.day ? date.toJSON()?.slice(0, 10) : undefined;
}

export function daysBetween(from: CalendarDate, to: CalendarDate): number {
  return (momentOf(to, to.year ?? from.year) - momentOf(from, from.year ?? to.year)) / DAY;
}

export function dayOfWeek(date: CalendarDate): number | undefined {
  return date.year && date.day ? new Date(momentOf(date, date.year)).getUTCDay() : undefined;
}

export function isMonthEdge(date: CalendarDate): boolean {
  return date.day === 1 || (!!date.day && new Date(momentOf(date, date.year) + DAY).getUTCDate() === 1);
}

function datesFrom(
  start: CalendarDate,
  wanted: CalendarDate,
  { times, durations, weekdays }: Calendar,
): CalendarDate[] {
  const year = start.year ?? wanted.year;
  const from = momentOf(start, year);
  const moments = durations.flatMap((duration) => [
    ...shift(from, duration, 1, !!year),
    ...shift(from, duration, -1, !!year),
  ]);
  const lastsPastMidnight = ({ minutes }: ClockTime): boolean =>
    durations.some((length) => baseOf(length) < MINUTES_A_DAY && minutes + baseOf(length) >= MINUTES_A_DAY);
  if (times.some(lastsPastMidnight)) moments.push(from + DAY);
  if (start.day && year) {
    for (let days = 1; days <= 13; days++)
      if (weekdays.has(new Date(from + days * DAY).getUTCDay())) moments.push(from + days * DAY);
  }
  const monthEnd = { ...start, day: new Date(addMonths(from, 1) - DAY).getUTCDate() };
  const dates = moments.map((moment): CalendarDate => {
    const date = new Date(moment);
    return {
      kind: "date",
      year: start.year && date.getUTCFullYear(),
      month: date.getUTCMonth() + 1,
      day: start.day && date.getUTCDate(),
    };
  });
  return start.day ? dates : [...dates, monthEnd];
}

/** A period that counts its first day ends a day sooner, and notice of clear months starts a day sooner, so both are given. */
function shift(from: number, { amount, unit }: Quantity, direction: number, knowsYear: boolean): number[] {
  // With no year to tell them apart, a shift of several years would reach any month.
  if (!unit || amount > 1000 || (!knowsYear && amount * unit.size > 2 * UNITS.year.size)) return [];
  if (unit === UNITS.workday) {
    const weekdays = knowsYear ? [new Date(from).getUTCDay()] : [1, 3, 5];
    return weekdays.map((weekday) => from + direction * daysToPass(amount, weekday, direction) * DAY);
  }
  const end = unit.isRough
    ? addMonths(from, direction * Math.round((amount * unit.size) / UNITS.month.size))
    : from + direction * Math.floor((amount * unit.size) / MINUTES_A_DAY) * DAY;
  if (end === from) return [];
  return direction > 0 || unit.isRough ? [end, end - DAY] : [end];
}

function daysToPass(workdays: number, weekday: number, direction: number): number {
  let days = 0;
  for (let left = workdays; left > 0; ) if (((((weekday + direction * ++days) % 7) + 7) % 7) % 6 !== 0) left--;
  return days;
}

function addMonths(moment: number, months: number): number {
  const date = new Date(moment);
  const [year, month] = [date.getUTCFullYear(), date.getUTCMonth() + months];
  return Math.min(Date.UTC(year, month, date.getUTCDate()), Date.UTC(year, month + 1, 0));
}

function momentOf({ month, day = 1 }: CalendarDate, year = COMMON_YEAR): number {
  return Date.UTC(year, month - 1, day);
}

function isShiftedTime(wanted: ClockTime, { times, durations }: Calendar): boolean {
  const lengths = durations
    .filter(({ unit }) => unit?.dimension === "time")
    .map(baseOf)
    .filter((length) => length < MINUTES_A_DAY);
  const sums = lengths.length > 6 ? [] : lengths.flatMap((a, index) => lengths.slice(index + 1).map((b) => a + b));
  const cycle = wanted.half === "open" ? MINUTES_A_DAY / 2 : MINUTES_A_DAY;
  return times.some(({ minutes }) =>
    [...lengths, ...sums].some(
      (length) =>
        (minutes + length - wanted.minutes) % cycle === 0 || (minutes - length - wanted.minutes) % cycle === 0,
    ),
  );
}

/** The distances between any two dates or times, in the unit that is wanted. */
export function spansOf(
  { unit, step }: Pick<Quantity, "unit" | "step">,
  { dates, times, durations }: Calendar,
): number[] {
  if (unit && unit.dimension !== "time" && unit !== UNITS.workday) return [];
  const sizes = unit ? [unit.size] : [UNITS.day.size, UNITS.month.size, UNITS.year.size];
  const spans: number[] = [];
  for (const a of dates) {
    for (const b of dates) {
      const days = daysBetween(a, b);
      if (days <= 0) continue;
      if (unit === UNITS.workday) spans.push(...workdaysIn(momentOf(a, a.year ?? b.year), days));
      else
        for (const size of sizes) {
          const [exclusive, inclusive] = [(days * MINUTES_A_DAY) / size, ((days + 1) * MINUTES_A_DAY) / size];
          spans.push(inclusive, Math.floor(exclusive + 0.003), Math.round(exclusive / step) * step);
        }
    }
  }
  if (unit && unit.size <= UNITS.hour.size && unit !== UNITS.workday) {
    const breaks = [0, ...(times.length === 2 ? durations.map(baseOf) : [])];
    for (const a of times)
      for (const b of times) {
        const minutes = (b.minutes - a.minutes + MINUTES_A_DAY) % MINUTES_A_DAY;
        spans.push(...breaks.map((length) => (minutes - length) / unit.size));
      }
  }
  return spans;
}

function workdaysIn(from: number, days: number): number[] {
  const weekday = new Date(from).getUTCDay();
  let count = Math.floor(days / 7) * 5;
  for (let day = 1; day <= days % 7; day++) if (((weekday + day) % 7) % 6 !== 0) count++;
  return [count, count + 1];
}
