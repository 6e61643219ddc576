// Whether one value could stand in the place of another, and whether it looks like a wrong copy of it.
import { distance } from "fastest-levenshtein";
import { baseOf, isEqual, kindOf, quantityOf, type Value } from "./value.ts";

/** Whether `value` is the same sort of thing: money for money, a phone for a phone. */
export function couldReplace(figure: Value, value: Value): boolean {
  const a = figure.readings[0];
  const b = value.readings[0];
  if (a.kind === "code" && b.kind === "code") return a.form === b.form;
  if (a.kind === "code" && /^0\d+$/.test(a.key)) return /^\d+$/.test(value.text);
  if (a.kind !== "quantity" || b.kind !== "quantity") return value.readings.some(({ kind }) => kind === a.kind);
  if (b.isOrdinal && b.isSpelled && !a.isOrdinal) return false;
  if (isEqual(a.amount, b.amount) || (a.unit?.isMoney && b.unit?.isMoney)) return true;
  if (!a.unit || !b.unit) return !(a.isCount && b.unit) && !(b.isCount && a.unit) && kindOf(figure) === kindOf(value);
  return a.unit.dimension === b.unit.dimension || (kindOf(figure) === "duration" && kindOf(value) === "duration");
}

/** One digit is wrong, two have traded places, or the point has moved. */
export function isSlip(right: number, wrong: number): boolean {
  const [a, b] = [right.toFixed(2), wrong.toFixed(2)];
  if (a === b || !(right > 0 && wrong > 0)) return false;
  if ([10, 100, 1000].some((scale) => isEqual(Math.max(right, wrong), scale * Math.min(right, wrong)))) return true;
  if (a.length !== b.length) return false;
  const [first = 0, second, third] = [...a].flatMap((digit, at) => (digit === b[at] ? [] : [at]));
  // A miscounted ten may carry into the next place: 1,090 for 1,100.
  const isCarried = /^10*$/.test(
    Math.abs(right - wrong)
      .toFixed(2)
      .replace(/^[0.]+|\./g, ""),
  );
  const hasOtherDigits = a.replace(/[.0]+$/, "").length > 1;
  if (second === undefined || isCarried) return hasOtherDigits;
  return third === undefined && second - first <= 2 && a[first] === b[second] && a[second] === b[first];
}

/** The rarest slip to meet by chance: two digits other than zeros have traded places. */
export function isTransposed(right: number, wrong: number): boolean {
  const [a, b] = [right.toFixed(2), wrong.toFixed(2)];
  const moved = [...a].filter((digit, at) => digit !== b[at]);
  return (
    isSlip(right, wrong) && moved.length === 2 && !moved.includes("0") && [...a].sort().join() === [...b].sort().join()
  );
}

/** A slip of the kind that copying makes: a digit, a zero, a sign, a unit, the day or the month. */
export function resembles(figure: Value, value: Value): boolean {
  const a = figure.readings[0];
  const b = value.readings[0];
  if (a.kind === "date" && b.kind === "date")
    return a.month === b.month || a.day === b.day || (a.month === b.day && a.day === b.month);
  if (a.kind === "time" && b.kind === "time") return Math.abs(a.minutes - b.minutes) % 720 <= 60;
  if (a.kind === "code" && Number(a.key) === Number(value.text)) return true;
  if (a.kind === "code" && b.kind === "code") return a.key.length < 100 && distance(a.key, b.key) <= 2;
  if (a.kind !== "quantity" || b.kind !== "quantity") return false;
  if (hasSameDigits(figure, value)) return true;
  if (!a.unit || !b.unit) return a.amount >= 100 && isSlip(a.amount, b.amount);
  return a.per === b.per && (Math.abs(Math.log10(baseOf(a) / baseOf(b))) < 0.1 || isSlip(baseOf(a), baseOf(b)));
}

export function hasSameDigits(figure: Value, value: Value): boolean {
  const a = quantityOf(figure);
  const b = quantityOf(value);
  return a !== undefined && b !== undefined && Math.abs(a.amount) === Math.abs(b.amount);
}

/** What a column of like values has in common. */
export function sortOf(value: Value): string {
  const { unit } = quantityOf(value) ?? {};
  return unit ? (unit.isMoney ? "money" : unit.dimension) : kindOf(value);
}

/** Equal for most spellings of one value, so that values can be looked up. */
export function keyOf(value: Value): string {
  const reading = value.readings[0];
  if (reading.kind === "quantity") return String(Math.abs(reading.amount));
  if (reading.kind === "date") return `${reading.month}/${reading.day}`;
  return reading.kind === "time" ? `:${reading.minutes}` : reading.key;
}
