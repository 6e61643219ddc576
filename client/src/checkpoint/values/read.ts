import { FIGURE_STARTS, FIGURES, WORDS } from "../../../../server/src/lexicon/values/index.ts";
import { hasPhrase } from "../../../../server/src/text/phrases.ts";
import { keyAt, rangeOf } from "../../../../server/src/text/tokens.ts";
import { readCode, readLetterCode } from "./codes.ts";
import { readCompound } from "./compounds.ts";
import { readDate, readQuarter, withYear } from "./dates.ts";
import { readNumeral, readRoman } from "./numbers.ts";
import { otherReadings } from "./other-readings.ts";
import { readQuantity } from "./quantities.ts";
import { readTime } from "./times.ts";
import { type FigureToken, isJoined, tokenizeFigures } from "./tokens.ts";
import type { Read, Reading, Value } from "./value.ts";

/** A text, with the values in it. */
export interface Scan {
  text: string;
  tokens: FigureToken[];
  values: Value[];
}

type Tokens = readonly FigureToken[];

/** Past this many values a text is a data dump, and each is read in its likeliest sense only. */
const MOST_REREAD = 10_000;

export function scan(text: string): Scan {
  const tokens = tokenizeFigures(text);
  const values: Value[] = [];
  for (let from = 0; from < tokens.length; ) {
    const skipped = idiomEnd(tokens, from) || listMarkerEnd(tokens, from);
    const read = skipped ? undefined : readValue(tokens, from);
    if (read) {
      const { start, end } = rangeOf(tokens, { from, to: read.end });
      const value: Value = {
        from,
        to: read.end,
        start,
        end,
        text: text.slice(start, end),
        readings: read.readings,
        bound: boundBefore(tokens, from),
      };
      if (values.length < MOST_REREAD) value.readings.push(...otherReadings(tokens, value));
      const previous = values.at(-1);
      if (previous) shareAcrossRange(tokens, previous, value);
      values.push(value);
      from = value.to;
    } else from = skipped || from + 1;
  }
  return { text, tokens, values };
}

function readValue(tokens: Tokens, index: number): Read | undefined {
  const { kind, shape, key } = tokens[index] as FigureToken;
  if (kind === "number" && !mayStartMoment(tokens, index))
    return readCode(tokens, index) ?? readQuantity(tokens, index);
  if (kind === "word" && readRoman(tokens, index)) return readQuarter(tokens, index) ?? readQuantity(tokens, index);
  if (kind === "mark") return FIGURE_STARTS.endAt(tokens, index) > 0 ? readQuantity(tokens, index) : undefined;
  if (kind === "word" && FIGURE_STARTS.endAt(tokens, index) === 0)
    return (
      readCompound(tokens[index] as FigureToken, index) ??
      readLetterCode(tokens, index) ??
      (key.startsWith("пол") ? readTime(tokens, index) : undefined)
    );
  if (kind === "code") {
    return shape === "time"
      ? readTime(tokens, index)
      : ((shape === "date" ? readDate(tokens, index) : undefined) ?? readCode(tokens, index));
  }
  return (
    readQuarter(tokens, index) ??
    readDate(tokens, index) ??
    readTime(tokens, index) ??
    readCode(tokens, index) ??
    readQuantity(tokens, index)
  );
}

/** A number starts a date, a quarter or a time only if it is small and a word follows: "5th of May", "9 pm". */
function mayStartMoment(tokens: Tokens, index: number): boolean {
  const isWord = (at: number): boolean => tokens[at]?.kind === "word";
  return (isWord(index + 1) || isWord(index + 2)) && Number(keyAt(tokens, index)) <= 31;
}

function idiomEnd(tokens: Tokens, index: number): number {
  const { kind, key } = tokens[index] as FigureToken;
  const isTooLong = key.length > (kind === "number" ? 3 : kind === "code" ? 8 : 20);
  return isTooLong ? 0 : WORDS.idioms.endAt(tokens, index);
}

/** "3." or "2)" before the text of a line, "1.2" in a heading, and the "[1]" of a footnote. */
function listMarkerEnd(tokens: Tokens, index: number): number {
  if (tokens[index]?.kind !== "number") return 0;
  const [before, after] = [keyAt(tokens, index - 1), keyAt(tokens, index + 1)];
  const isMarked = before === "#" || after === "." || after === ")" || after === "]";
  if (!isMarked || !/^\d\d?(\.\d\d?)*$/.test(keyAt(tokens, index))) return 0;
  if (
    (before === "[" && after === "]") ||
    (before === "(" && after === ")" && /^[\n:;.]?$/.test(keyAt(tokens, index - 2)))
  )
    return index + 2;
  const startsLine = /^[\n#>]?$/.test(before) && !(before === "#" && isJoined(tokens, index));
  if (startsLine && before === "#") return index + 1;
  const hasText = !/^\n?$/.test(keyAt(tokens, index + 2));
  return hasText && ((startsLine && after === ".") || (after === ")" && (startsLine || /^[:;.]$/.test(before))))
    ? index + 2
    : 0;
}

function boundBefore(tokens: Tokens, index: number): Value["bound"] {
  for (let at = Math.max(index - 3, 0); at < index; at++) {
    const bound = FIGURES.bound(tokens, at);
    // «Примерно по 900 ₽»
    const end =
      bound?.meaning === "about" && /^(по|на|в|за)$/.test(keyAt(tokens, bound.end)) ? bound.end + 1 : bound?.end;
    if (!bound || end !== index) continue;
    // "Do not go over $500" is no lower bound.
    return bound.meaning !== "about" && hasPhrase(tokens, WORDS.negationsBefore, at - 4, at)
      ? undefined
      : bound.meaning;
  }
  return undefined;
}

/** One end of a range lends the other its unit, scale, month or half of the day: "5–10%", «с 6 по 19 июля». */
function shareAcrossRange(tokens: Tokens, first: Value, second: Value): void {
  const link = keyAt(tokens, first.to);
  if (second.from - first.to !== 1 || (link !== "*" && !WORDS.rangeLinks.has(link))) return;
  const [a, b] = [first.readings[0], second.readings[0]];
  const isDay = (reading: Reading): boolean =>
    reading.kind === "quantity" && !reading.unit && reading.step === 1 && reading.amount <= 31;

  if (a.kind === "date" && b.kind === "date") {
    if (b.year && !a.year && first.readings.length === 1) a.year = b.year - (a.month > b.month ? 1 : 0);
  } else if (a.kind === "date" && b.kind === "quantity") {
    if (!a.day || !isDay(b) || b.isCount || b.amount <= a.day || !/^[A-Z]/.test(first.text)) return;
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
    const scale = readNumeral(tokens, second.from, a.unit?.isMoney)?.scale ?? 1;
    const isScaled = scale > 1 && a.step <= 1 && a.amount * scale <= b.amount;
    const lent = { ...a, unit: a.unit ?? b.unit, per: a.per ?? b.per, isCount: b.isCount };
    // "3 x $15" is a product, where "5 x 4 m" is a size.
    if (b.unit?.isMoney && (tokens[second.from]?.kind === "mark" || /^[x×х*]|на$/.test(keyAt(tokens, first.to))))
      return;
    if (isScaled) first.readings.unshift({ ...lent, amount: a.amount * scale, step: a.step * scale });
    else if (!a.unit && b.unit)
      first.readings[a.amount <= b.amount && keyAt(tokens, first.to) === "-" ? "unshift" : "push"](lent);
    if (a.unit?.isMoney && !b.unit && !b.isCount && b.amount > a.amount)
      second.readings.unshift({ ...b, unit: a.unit });
  }
}
