import { FIGURES, FORMS, keyAt, lemmasOf, UNITS, WORDS } from "#language";
import { readNumeral } from "./numbers.ts";
import { type FigureToken, isCapitalised, isJoined, partOf, type Tokens } from "./tokens.ts";
import type { CalendarDate, Read, Value } from "./value.ts";

export function readDate(tokens: Tokens, index: number): Read | undefined {
  const token = tokens[index] as FigureToken;
  if (token.shape !== "date") return readDayFirst(tokens, index) ?? readMonthFirst(tokens, index);
  const [date, ...others] = numericDates(token.key);
  return date && { readings: [date, ...others], end: WORDS.yearMarks.endAt(tokens, index + 1) || index + 1 };
}

/** Dots put the day first. Slashes and hyphens may put either first, so both readings are kept. */
export function numericDates(text: string): CalendarDate[] {
  const [a = 0, b = 0, c] = text.split(/[./-]/).map(Number);
  const year = c !== undefined && c < 100 ? c + (c < 70 ? 2000 : 1900) : c;
  const dates: CalendarDate[] =
    a > 31
      ? [{ kind: "date", year: a, month: b, day: c }]
      : [
          { kind: "date", year, month: b, day: a },
          ...(text.includes(".") ? [] : [{ kind: "date" as const, year, month: a, day: b }]),
        ];
  const valid = dates.filter(({ month, day = 1 }) => month >= 1 && month <= 12 && day >= 1 && day <= 31);
  return valid.length < 2 ? valid : valid.map((date, index) => ({ ...date, order: index === 0 ? "day" : "month" }));
}

/** A text that writes "17/08" puts the day first in "03/04" too. */
export function settleDateOrder(values: Value[], hint?: CalendarDate["order"]): void {
  const slashed = values.filter(
    ({ text, readings }) => readings[0].kind === "date" && /^\d\d?[/-]\d\d?[/-]/.test(text),
  );
  const orders = new Set(
    slashed.flatMap(({ text }) => {
      const [first = 0, second = 0] = text.split(/[/-]/).map(Number);
      return first > 12 ? "day" : second > 12 ? "month" : [];
    }),
  );
  const order = orders.size === 1 ? [...orders][0] : orders.size === 0 && hint;
  for (const value of order ? slashed : []) {
    const meant = value.readings.find((reading) => reading.kind === "date" && reading.order === order);
    if (meant?.kind === "date") value.readings = [{ ...meant, isSettled: true }];
  }
}

/** "The fourth quarter" and «IV квартал» are read as "Q4" is. */
export function readQuarter(tokens: Tokens, index: number): Read | undefined {
  const numeral = readNumeral(tokens, index);
  if (!numeral || numeral.amount > 4) return undefined;
  const { amount, end, isOrdinal } = numeral;
  const isShortened = WORDS.clippedQuarter.endAt(tokens, end) > 0;
  const isQuarter = FIGURES.unit(tokens, end)?.meaning === UNITS.quarter;
  const precedesYear = /^20\d\d$/.test(keyAt(tokens, end + (isShortened ? 2 : 1)));
  const isRank = (isQuarter || isShortened) && (isOrdinal || precedesYear);
  return isRank ? { readings: [{ kind: "code", form: "id", key: `q${amount}` }], end: end + 1 } : undefined;
}

function readDayFirst(tokens: Tokens, index: number): Read | undefined {
  const day = readDay(tokens, index);
  if (!day) return undefined;
  const link = keyAt(tokens, day.end);
  const isLinked = link === "-" ? isJoined(tokens, day.end) : /^[»"/]$/.test(link) || WORDS.of.has(link);
  const at = isLinked ? day.end + 1 : day.end;
  const month = readMonth(tokens, at);
  return month && withYear(tokens, { kind: "date", month: month.meaning, day: day.amount }, month.end);
}

function readMonthFirst(tokens: Tokens, index: number): Read | undefined {
  const month = readMonth(tokens, index);
  if (!month) return undefined;
  const date: CalendarDate = { kind: "date", month: month.meaning };
  const mayPrecedeDay = FORMS.monthBeforeDay.test(keyAt(tokens, index));
  const day = mayPrecedeDay ? readDay(tokens, WORDS.definite.endAt(tokens, month.end) || month.end) : undefined;
  // In "May 3 days later" the number counts something, which "May 3rd" cannot.
  if (day && (day.isOrdinal || !FIGURES.unit(tokens, day.end)))
    return withYear(tokens, { ...date, day: day.amount }, day.end);
  const read = withYear(tokens, date, WORDS.of.endAt(tokens, month.end) || month.end);
  if ((read.readings[0] as CalendarDate).year) return read;
  const isVerb =
    WORDS.verbMonths.hasAt(tokens, index) && tokens[index - 1]?.kind !== "word" && tokens[index + 1]?.kind === "word";
  return isVerb || (mayPrecedeDay && keyAt(tokens, index).length === 3 && month.meaning !== 5)
    ? undefined
    : { readings: [date], end: index + 1 };
}

function readDay(tokens: Tokens, index: number): ReturnType<typeof readNumeral> {
  const day = readNumeral(tokens, index);
  const isDay = day && day.step === 1 && day.amount >= 1 && day.amount <= 31 && (!day.isSpelled || day.isOrdinal);
  return isDay ? day : undefined;
}

function readMonth(tokens: Tokens, index: number): { meaning: number; end: number } | undefined {
  const month = FIGURES.month(tokens, index);
  if (!month) return undefined;
  const key = keyAt(tokens, index);
  const mayBeOtherWord = WORDS.doubtfulMonths.has(key) && !isCapitalised(tokens[index]);
  if (mayBeOtherWord && !/^20\d\d$/.test(keyAt(tokens, index + 1))) return undefined;
  const isShortened = key.length <= 4 && !FORMS.wholeMonth.test(key);
  return isShortened && keyAt(tokens, month.end) === "." && tokens[month.end + 1]?.kind === "number"
    ? { ...month, end: month.end + 1 }
    : month;
}

/** The month of a word that is too doubtful to be a date by itself: "Oct", «июльский». */
export function monthHintedAt(token: FigureToken): number | undefined {
  const stem = FORMS.monthAdjective.exec(token.key)?.findLast(Boolean);
  const keys = stem
    ? [stem, ...lemmasOf(stem)]
    : isCapitalised(token) && !WORDS.verbMonths.has(token.key)
      ? [token.key]
      : [];
  return keys.map((key) => FIGURES.month(partOf(token, key), 0)?.meaning).find((month) => month !== undefined);
}

export function withYear(tokens: Tokens, date: CalendarDate, end: number): Read {
  const isHyphenated = /^[-/]$/.test(keyAt(tokens, end)) && isJoined(tokens, end) && isJoined(tokens, end - 1);
  const isClipped = /^['’]$/.test(keyAt(tokens, end)) && isJoined(tokens, end + 1);
  const at = isHyphenated || isClipped || keyAt(tokens, end) === "," ? end + 1 : end;
  const digits = keyAt(tokens, at);
  const yearEnd = WORDS.yearMarks.endAt(tokens, at + 1);
  const isYear =
    (/^(1\d|20|21)\d\d$/.test(digits) || ((isHyphenated || isClipped) && /^\d\d$/.test(digits))) &&
    (yearEnd > 0 || !FIGURES.unit(tokens, at + 1));
  if (!isYear) return { readings: [date], end };
  const year = Number(digits) + (digits.length === 2 ? 2000 : 0);
  return { readings: [{ kind: "date", month: date.month, day: date.day, year }], end: yearEnd || at + 1 };
}
