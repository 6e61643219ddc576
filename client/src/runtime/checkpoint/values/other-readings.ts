// What the same characters mean in another writer's habits: "19.30", "01.09", "3/14", "ZX 418", «в 9 часов».
import { keyAt, UNITS, WORDS } from "#language";
import { idCode } from "./codes.ts";
import { numericDates } from "./dates.ts";
import { clockMinutes } from "./times.ts";
import { isJoined, type Tokens } from "./tokens.ts";
import { type Interpretation, type Quantity, quantityOf, type Value } from "./value.ts";

export function otherReadings(tokens: Tokens, value: Value): Interpretation[] {
  const { from, text } = value;
  const reading = value.readings[0];
  if (reading.kind === "date" && !reading.day && followsMonthEnd(tokens, from))
    return [{ ...reading, day: new Date(Date.UTC(reading.year ?? 2001, reading.month, 0)).getUTCDate() }];
  if (reading.kind === "time") return asStopwatch(tokens, value);
  const quantity = quantityOf(value);
  if (!quantity) return tokens[from]?.shape === "date" ? [idCode(keyAt(tokens, from))] : [];
  const readings = asHour(tokens, value, quantity);
  if (quantity.unit && quantity.amount > 0 && isSaidToBeNegative(tokens, value))
    readings.push({ ...quantity, amount: -quantity.amount });
  if (quantity.isSpelled || quantity.amount < 0) return readings;
  readings.push(...asFraction(tokens, from));
  if (quantity.unit) return readings;

  // A race: "10K".
  if (/^\d\d?(\.\d)?K$/.test(text))
    readings.push({ kind: "quantity", amount: Number.parseFloat(text), step: 0.1, unit: UNITS.kilometre });
  const isClippedYear = /^\d\d$/.test(text) && /^['’]$/.test(keyAt(tokens, from - 1)) && !isJoined(tokens, from - 1);
  if (isClippedYear) readings.push({ ...quantity, amount: 2000 + quantity.amount });
  const minutes = clockMinutes(text);
  if (minutes !== undefined) readings.push({ kind: "time", minutes });
  if (minutes !== undefined && minutes < 720 && !text.startsWith("0"))
    readings.push({ kind: "time", minutes: minutes + 720 });
  if (/^\d\d?\.\d\d$/.test(text)) readings.push(...numericDates(text));
  if (/^\d\d?\.\d{4}$/.test(text)) readings.push(...numericDates(text.split(".").reverse().join(".")));
  if (/^[\d. ]{3,}$/.test(text)) readings.push(idCode(text));
  if (/^\p{Lu}{1,5}$/u.test(tokens[from - 1]?.text ?? "")) readings.push(idCode(keyAt(tokens, from - 1) + text));
  return readings.concat(asPair(pairAt(tokens, from)), asPair(pairAt(tokens, from - 2)));
}

/** "The end of March" is also its last day. */
function followsMonthEnd(tokens: Tokens, month: number): boolean {
  return [1, 2, 3].some((gap) => WORDS.monthEnds.endAt(tokens, month - gap) === month);
}

/** "1:45:00" is also a length of time, and so is "3:25" unless a word makes it a time of day. */
function asStopwatch(tokens: Tokens, { from, text }: Value): Interpretation[] {
  const isOfDay = keyAt(tokens, from - 1) === "-" || WORDS.timeLeads.hasAt(tokens, from - 1);
  if (isOfDay || !/^\d+:\d\d:\d\d$|^\d:\d\d$/.test(text)) return [];
  const [first = 0, second = 0, third] = text.split(":").map(Number);
  const amount = first + second / 60 + (third ?? 0) / 3600;
  const units = third === undefined ? [UNITS.hour, UNITS.minute] : [UNITS.hour];
  return units.map((unit) => ({ kind: "quantity", amount, step: 1 / 3600, unit }));
}

/** Only words are looked up, as each new number costs the matcher a search. */
function isSaidToBeNegative(tokens: Tokens, { from, to }: Value): boolean {
  for (let at = from - 3; at <= to; at++)
    if (tokens[at]?.kind === "word" && WORDS.belowZero.endAt(tokens, at) > 0) return true;
  return false;
}

/** "At 9", «с 9 до 18», "9 to 5". */
function asHour(tokens: Tokens, { from, to }: Value, { amount, unit, isCount, step }: Quantity): Interpretation[] {
  if (amount > 24) return [];
  const followsAt = WORDS.timeLeads.or(WORDS.afterTime).hasAt(tokens, startOfHours(tokens, from) - 1);
  const isRange = WORDS.rangeEnds.hasAt(tokens, to) || [from, from - 2].some((at) => isWorkingDay(pairAt(tokens, at)));
  // The word after «с 13 до 15» is not what is counted.
  const endsRange = WORDS.rangeEnds.hasAt(tokens, from - 1) && tokens[from - 2]?.kind === "number";
  const isBare = !unit && (!isCount || endsRange) && step === 1;
  if (!((followsAt && unit === UNITS.hour) || (isBare && (followsAt || isRange || endsRange)))) return [];
  const minutes = Math.round(amount * 60);
  return [
    { kind: "time", minutes },
    { kind: "time", minutes: minutes + (minutes < 720 ? 720 : 0) },
  ];
}

const MOST_HOURS = 8;

/** The first of "10, 12 and 3", whose "at" is said once for all. */
function startOfHours(tokens: Tokens, index: number): number {
  const followsHour = (at: number): boolean =>
    tokens[at - 2]?.kind === "number" && (keyAt(tokens, at - 1) === "," || WORDS.listJoiners.hasAt(tokens, at - 1));
  let start = index;
  while (index - start < 2 * MOST_HOURS && followsHour(start)) start -= 2;
  return start;
}

/** "9-5" runs backwards, so it is no range of amounts. */
function isWorkingDay(pair: string | undefined): boolean {
  if (!pair) return false;
  const [start = 0, end = 0] = pair.split("-").map(Number);
  return start >= 7 && start <= 11 && end >= 1 && end < start;
}

/** Two whole numbers that a hyphen or a slash holds together. */
function pairAt(tokens: Tokens, index: number): string | undefined {
  if (!isJoined(tokens, index + 1) || !isJoined(tokens, index + 2)) return undefined;
  const pair = keyAt(tokens, index) + keyAt(tokens, index + 1) + keyAt(tokens, index + 2);
  return /^\d+[/-]\d+$/.test(pair) ? pair : undefined;
}

function asPair(pair: string | undefined): Interpretation[] {
  if (!pair) return [];
  const readings: Interpretation[] = [idCode(pair)];
  if (/^\d\d?\/\d\d?$|^\d{4}-\d\d$/.test(pair)) readings.push(...numericDates(pair));
  // The season "2025/26".
  const [, year, next] = /^(20\d\d)[/-](\d\d)$/.exec(pair) ?? [];
  if (Number(year) + 1 === 2000 + Number(next)) readings.push({ kind: "quantity", amount: Number(year) + 1, step: 1 });
  return readings;
}

const FINEST_FRACTION = 10;

/** Each number of "3/4" or "1 1/2" stays a value of its own, as it may be a division, and also stands for the whole. */
function asFraction(tokens: Tokens, index: number): Interpretation[] {
  if (keyAt(tokens, index - 1) !== "/" && keyAt(tokens, index + 1) !== "/" && keyAt(tokens, index + 2) !== "/")
    return [];
  return [index - 2, index, index + 1].flatMap((at): Interpretation[] => {
    const [top = 0, bottom = 0] = pairAt(tokens, at)?.split("/").map(Number) ?? [];
    if (!(top < bottom && bottom <= FINEST_FRACTION)) return [];
    const amount = top / bottom + (/^\d\d?$/.test(keyAt(tokens, at - 1)) ? Number(keyAt(tokens, at - 1)) : 0);
    return [{ kind: "quantity", amount, step: 0.01 }];
  });
}
