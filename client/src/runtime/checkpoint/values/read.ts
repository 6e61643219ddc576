import { FIGURE_STARTS, FIGURES, FORMS, hasPhrase, isWord, keyAt, rangeOf, WORDS } from "#language";
import { readCode, readLetterCode } from "./codes.ts";
import { readCompound } from "./compounds.ts";
import { readDate, readQuarter, settleDateOrder } from "./dates.ts";
import { readRoman } from "./numbers.ts";
import { otherReadings } from "./other-readings.ts";
import { readQuantity } from "./quantities.ts";
import { shareWithPrevious } from "./ranges.ts";
import { readTime } from "./times.ts";
import { type FigureToken, isJoined, type Tokens, tokenizeFigures } from "./tokens.ts";
import type { Read, Value } from "./value.ts";

/** A text, with the values in it. */
export interface Scan {
  text: string;
  tokens: FigureToken[];
  values: Value[];
}

/** Past this many values a text is a data dump, and each is read in its likeliest sense only. */
const MOST_REREAD = 10_000;

export function scan(text: string): Scan {
  const tokens = tokenizeFigures(text);
  const values: Value[] = [];
  for (let from = 0; from < tokens.length; ) {
    const skipped = idiomEnd(tokens, from) || listMarkerEnd(tokens, from);
    const read = skipped ? undefined : readValue(tokens, from);
    if (read) {
      const [first] = read.readings;
      const hasMinus = first.kind === "quantity" && first.amount < 0;
      const { start, end } = rangeOf(tokens, { from: from - Number(hasMinus), to: read.end });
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
      values.push(value);
      shareWithPrevious(tokens, values);
      from = value.to;
    } else from = skipped || from + 1;
  }
  settleDateOrder(values);
  return { text, tokens, values };
}

function readValue(tokens: Tokens, index: number): Read | undefined {
  const token = tokens[index] as FigureToken;
  switch (token.kind) {
    case "mark":
      return FIGURE_STARTS.endAt(tokens, index) > 0 ? readQuantity(tokens, index) : undefined;
    case "number":
      return (
        (mayStartMoment(tokens, index) ? readMoment(tokens, index) : undefined) ??
        readCode(tokens, index) ??
        readQuantity(tokens, index)
      );
    case "word":
      return readFromWord(tokens, index, token);
    default:
      if (token.shape === "time") return readTime(tokens, index);
      return (token.shape === "date" ? readDate(tokens, index) : undefined) ?? readCode(tokens, index);
  }
}

function readFromWord(tokens: Tokens, index: number, token: FigureToken): Read | undefined {
  if (readRoman(tokens, index)) return readQuarter(tokens, index) ?? readQuantity(tokens, index);
  if (FIGURE_STARTS.endAt(tokens, index) > 0) return readMoment(tokens, index) ?? readQuantity(tokens, index);
  // «Полпервого» is one word, and in no list.
  const halfPast = FORMS.halfToHour.test(token.key) ? readTime(tokens, index) : undefined;
  return readCompound(token, index) ?? readLetterCode(tokens, index) ?? halfPast;
}

function readMoment(tokens: Tokens, index: number): Read | undefined {
  return readQuarter(tokens, index) ?? readDate(tokens, index) ?? readTime(tokens, index);
}

/** A number starts a date, a quarter or a time only if it is small and a word follows: "5th of May", "9 pm". */
function mayStartMoment(tokens: Tokens, index: number): boolean {
  return (isWord(tokens[index + 1]) || isWord(tokens[index + 2])) && Number(keyAt(tokens, index)) <= 31;
}

function idiomEnd(tokens: Tokens, index: number): number {
  const { kind, key } = tokens[index] as FigureToken;
  const isTooLong = key.length > (kind === "number" ? 3 : kind === "code" ? 8 : 20);
  return isTooLong ? 0 : WORDS.idioms.endAt(tokens, index);
}

/** "3." or "2)" before the text of a line, "1.2" in a heading, and the "[1]" of a footnote. */
function listMarkerEnd(tokens: Tokens, index: number): number {
  if (tokens[index]?.kind !== "number") return 0;
  const before = keyAt(tokens, index - 1);
  const after = keyAt(tokens, index + 1);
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
  const isItem = after === ")" ? startsLine || /^[:;.]$/.test(before) : startsLine && after === ".";
  return hasText && isItem ? index + 2 : 0;
}

function boundBefore(tokens: Tokens, index: number): Value["bound"] {
  for (let at = Math.max(index - 3, 0); at < index; at++) {
    const bound = FIGURES.bound(tokens, at);
    if (!bound) continue;
    // «Примерно по 900 ₽»
    const hasLink = bound.meaning === "about" && WORDS.aboutLinks.hasAt(tokens, bound.end);
    if (bound.end + Number(hasLink) !== index) continue;
    // "Do not go over $500" is no lower bound.
    return bound.meaning !== "about" && hasPhrase(tokens, WORDS.negationsBefore, at - 4, at)
      ? undefined
      : bound.meaning;
  }
  return undefined;
}
