// Values in a range or a list say their unit, month or half of the day once for all.
import { keyAt, WORDS } from "#language";
import { withYear } from "./dates.ts";
import { readNumeral } from "./numbers.ts";
import type { Tokens } from "./tokens.ts";
import type { Interpretation, Quantity, Value } from "./value.ts";

/** Completes the last of `values` from those before it, and those from it. */
export function shareWithPrevious(tokens: Tokens, values: Value[]): void {
  const first = values.at(-2);
  const second = values.at(-1);
  if (!first || !second) return;
  const wasDay = isDay(first.readings[0]);
  shareAcrossRange(tokens, first, second);
  shareScaleForwards(tokens, first, second);
  if (wasDay) shareMonthBackwards(tokens, values);
  shareSizeBackwards(tokens, values);
}

/** «184 тысячи вместо 150» */
function shareScaleForwards(tokens: Tokens, first: Value, second: Value): void {
  const [a, b] = [first.readings[0], second.readings[0]];
  if (a.kind !== "quantity" || b.kind !== "quantity" || a.step < 1000 || b.unit || b.amount >= 1000) return;
  if (WORDS.contrasts.endAt(tokens, first.to) !== second.from) return;
  const scale = readNumeral(tokens, first.from)?.scale ?? 1;
  second.readings.unshift({ ...a, amount: b.amount * scale, step: b.step * scale });
}

/** The first side of "58 × 33 × 37 cm". */
function shareSizeBackwards(tokens: Tokens, values: Value[]): void {
  const [first, second, last] = [values.at(-3), values.at(-2), values.at(-1)?.readings[0]];
  if (!first || !second || last?.kind !== "quantity" || last.unit?.dimension !== "length") return;
  const isSide = ({ to }: Value): boolean => /^[×*]$/.test(keyAt(tokens, to)) || WORDS.sizeLinks.hasAt(tokens, to);
  const side = first.readings[0];
  if (side.kind === "quantity" && !side.unit && isSide(first) && isSide(second))
    first.readings.push({ ...side, unit: last.unit });
}

/** The earlier days of «2, 9, 16 и 23 марта». */
function shareMonthBackwards(tokens: Tokens, values: Value[]): void {
  for (let index = values.length - 3; index >= 0; index--) {
    const value = values[index] as Value;
    const next = values[index + 1] as Value;
    const isListed = next.from - value.to === 1 && keyAt(tokens, value.to) === ",";
    if (!isListed || WORDS.places.hasAt(tokens, value.from - 1)) return;
    const [day, date] = [value.readings[0], next.readings[0]];
    if (date.kind !== "date" || day.kind !== "quantity" || !isDay(day) || day.amount >= (date.day ?? 0)) return;
    value.readings.unshift({ ...date, day: day.amount });
  }
}

function isDay(reading: Interpretation): boolean {
  return reading.kind === "quantity" && !reading.unit && reading.step === 1 && reading.amount <= 31;
}

/** One end of a range lends the other its unit, scale, month or half of the day: "5–10%", «с 6 по 19 июля». */
function shareAcrossRange(tokens: Tokens, first: Value, second: Value): void {
  const link = keyAt(tokens, first.to);
  // "March 2, 9 and 16"
  const listsDays =
    link === "," &&
    first.readings[0].kind === "date" &&
    isDay(second.readings[0]) &&
    (keyAt(tokens, second.to) === "," || WORDS.numberJoiners.hasAt(tokens, second.to));
  if (second.from - first.to !== 1 || !(link === "*" || listsDays || WORDS.rangeLinks.has(link))) return;
  const a = first.readings[0];
  const b = second.readings[0];

  if (a.kind === "date" && b.kind === "date") {
    if (b.year && !a.year && first.readings.length === 1) a.year = b.year - (a.month > b.month ? 1 : 0);
  } else if (a.kind === "date" && b.kind === "quantity") {
    if (!a.day || !isDay(b) || b.isCount || b.amount <= a.day || !/^([A-Z]|\d+$)/.test(first.text)) return;
    const { readings, end } = withYear(tokens, { ...a, day: b.amount }, second.to);
    Object.assign(second, { readings, to: end });
    if (readings[0].kind === "date") a.year = readings[0].year;
  } else if (a.kind === "quantity" && b.kind === "date") {
    if (isDay(a) && b.day && a.amount < b.day && !/^[A-Z]/.test(second.text))
      first.readings.unshift({ ...b, day: a.amount });
  } else if (a.kind === "quantity" && b.kind === "time") {
    const minutes = (a.amount % 12) * 60 + 720;
    if (isDay(a) && a.amount <= 12)
      first.readings.unshift({ ...b, minutes: minutes <= b.minutes ? minutes : minutes - 720 });
  } else if (a.kind === "quantity" && b.kind === "quantity") {
    shareUnit(tokens, first, a, second, b);
  }
}

function shareUnit(tokens: Tokens, first: Value, a: Quantity, second: Value, b: Quantity): void {
  const link = keyAt(tokens, first.to);
  // "3 x $15" is a product, where "5 x 4 m" is a size.
  if (b.unit?.isMoney && (tokens[second.from]?.kind === "mark" || /^[×*]$/.test(link) || WORDS.sizeLinks.has(link)))
    return;
  const scale = readNumeral(tokens, second.from, a.unit?.isMoney)?.scale ?? 1;
  const isScaled = scale > 1 && a.step <= 1 && a.amount * scale <= b.amount;
  const lent = { ...a, unit: a.unit ?? b.unit, per: a.per ?? b.per, isCount: b.isCount };
  if (isScaled) first.readings.unshift({ ...lent, amount: a.amount * scale, step: a.step * scale });
  else if (!a.unit && b.unit) first.readings[a.amount <= b.amount && link === "-" ? "unshift" : "push"](lent);
  // «12–15 градусов мороза»
  const isBelowZero = second.readings.some((other) => other.kind === "quantity" && other.amount === -b.amount);
  if (isBelowZero && a.amount > 0 && b.amount > 0) first.readings.push({ ...lent, amount: -a.amount });
  if (a.unit?.isMoney && !b.unit && !b.isCount && b.amount > a.amount) second.readings.unshift({ ...b, unit: a.unit });
}
