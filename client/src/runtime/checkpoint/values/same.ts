import { UNITS } from "#language";
import { MINUTES_A_DAY } from "./times.ts";
import {
  baseOf,
  type CalendarDate,
  type ClockTime,
  type Interpretation,
  isEqual,
  kindOf,
  type Quantity,
  quantityOf,
  type Value,
} from "./value.ts";

/** Whether `found` says what `wanted` says, in any spelling. */
export function restates(wanted: Value, found: Value): boolean {
  if (isRounding(wanted, found)) return true;
  // Seats 14C and 14D share a number, and are not the same.
  const areCodes = kindOf(wanted) === "code" && kindOf(found) === "code";
  // Indexed, because each kept value meets every figure of an output here.
  for (let own = 0; own < wanted.readings.length; own++) {
    const reading = wanted.readings[own] as Interpretation;
    if (areCodes && reading.kind !== "code") continue;
    for (let at = 0; at < found.readings.length; at++)
      if (isSameInterpretation(reading, found.readings[at] as Interpretation)) return true;
  }
  return false;
}

function isSameInterpretation(wanted: Interpretation, found: Interpretation): boolean {
  if (wanted.kind === "quantity" && found.kind === "quantity") return isSameQuantity(wanted, found);
  if (wanted.kind === "date" && found.kind === "date") return fitsDate(found, wanted);
  if (wanted.kind === "time" && found.kind === "time") return isSameTime(wanted, found);
  return wanted.kind === "code" && found.kind === "code" && wanted.key === found.key;
}

/** `date` is, or falls in, `period`. A year that either leaves out is no difference. */
export function fitsDate(date: CalendarDate, period: CalendarDate): boolean {
  const isSameYear = !date.year || !period.year || date.year === period.year;
  // Whichever comes first in "03/04", it does in "04/03" too.
  if (date.order && period.order && date.order !== period.order && !(date.isSettled && period.isSettled)) return false;
  return isSameYear && date.month === period.month && (!period.day || date.day === period.day);
}

export function isSameTime(a: ClockTime, b: ClockTime): boolean {
  const shift = a.zone === undefined || b.zone === undefined ? 0 : a.zone - b.zone;
  // People retell 21:30 as "9:30", and that does not work the other way.
  const isEitherHalf = a.half !== b.half && (a.half ? !!b.half : b.half === "open" && a.minutes > MINUTES_A_DAY / 2);
  return (a.minutes - b.minutes - shift) % (isEitherHalf ? MINUTES_A_DAY / 2 : MINUTES_A_DAY) === 0;
}

function isSameQuantity(wanted: Quantity, found: Quantity): boolean {
  if (wanted.per && found.per && wanted.per !== found.per) {
    const converted = (wanted.amount * found.per.size) / wanted.per.size;
    const slack = wanted.per.isRough === found.per.isRough ? 0 : 0.015 * converted;
    return wanted.unit === found.unit && Math.abs(converted - found.amount) <= slack + Math.min(found.step, 1) / 2;
  }
  // A minus before a sum is often a dash, or the mark of a deduction.
  const signMatters = wanted.amount < 0 || wanted.unit?.dimension === "temperature";
  return (!signMatters || wanted.amount < 0 === found.amount < 0) && isSameAmount(wanted, found);
}

/** The same size, whatever its sign and period. */
export function isSameAmount(a: Quantity, b: Quantity): boolean {
  if (a.unit && b.unit) {
    if (a.unit.dimension !== b.unit.dimension) return false;
    const first = Math.abs(baseOf(a));
    const second = Math.abs(baseOf(b));
    if (a.unit.isRough === b.unit.isRough)
      return isEqual(first, second) || (a.unit.dimension === "data" && a.unit !== b.unit && isBinary(first, second));
    const slack =
      a.unit.offset || b.unit.offset
        ? 0.3
        : Math.max(0.015 * first, Math.min((b.step * b.unit.size) / 2, 0.04 * first));
    return Math.abs(first - second) <= slack;
  }
  const bare = a.unit ? b : a;
  const other = a.unit ? a : b;
  if (other.unit === UNITS.percent && !bare.isCount && bare.amount < 1 && isEqual(bare.amount * 100, other.amount))
    return true;
  // "6 seats" is not "6 months", but a large number is seldom the same by chance.
  const isOtherThing =
    other.unit && ((bare.isCount && bare.amount < 100 && !bare.isOrdinal) || (other.isSpelled && other.amount === 1));
  return !isOtherThing && isEqual(Math.abs(a.amount), Math.abs(b.amount));
}

function isBinary(a: number, b: number): boolean {
  return isEqual(Math.max(a, b) / Math.min(a, b), 1.024);
}

/** "About $1.2 million" or "over $1.2 million" for $1,236,000: the text owns up to rounding. */
function isRounding(wanted: Value, found: Value): boolean {
  const a = found.bound && quantityOf(wanted);
  const b = a && quantityOf(found);
  if (!a || !b) return false;
  const isRoundedDown = found.bound === "lower" && !wanted.bound && a.amount > b.amount;
  const slack = found.bound === "about" ? roundness(b) / 2 : isRoundedDown ? roundness(b) : -1;
  const isSameKind = a.unit === b.unit && (!a.per || !b.per || a.per === b.per);
  return isSameKind && Math.abs(a.amount - b.amount) <= Math.min(slack, 0.05 * a.amount);
}

/** The place of the last digit that is not a zero: 100 for 1,200. */
export function roundness({ amount, step }: Quantity): number {
  let place = step;
  while (amount !== 0 && isEqual(Math.round(amount / (place * 10)) * place * 10, amount)) place *= 10;
  return place;
}
