import { FIGURES, keyAt, UNITS, WORDS } from "#language";
import { followsNumberSign } from "../values/codes.ts";
import type { Scan } from "../values/read.ts";
import { isCapitalised, isJoined } from "../values/tokens.ts";
import { type Quantity, quantityOf, type Value } from "../values/value.ts";

/** Up to here, a bare number is taken for the writer's own count of things. */
const LARGEST_COUNT = 12;

/** Whether a value is a fact that needs a source, and not a count, a rank, a score or a turn of speech. */
export function needsSource(source: Scan, value: Value): boolean {
  const reading = value.readings[0];
  // "20__" is a blank in a form.
  if (source.text.slice(value.start, value.end + 2).includes("__")) return false;
  if (reading.kind === "date") return reading.day !== undefined || reading.year !== undefined;
  // A role names its own files, and "B2B", "Q3" and "SEV-2" are words of the trade.
  if (reading.kind === "code" && reading.form === "path") return false;
  // "Under-12s" and "over-65s" are age groups.
  if (reading.kind === "code" && /^[a-z]+-\d\ds$/i.test(value.text)) return false;
  if (reading.kind === "code")
    return reading.form !== "id" || /\d.*\d/.test(reading.key) || /^[A-Z]{5}/.test(value.text);
  return reading.kind === "time"
    ? /\d/.test(value.text) || reading.half === "stated"
    : isFigure(source, value, reading);
}

function isFigure(source: Scan, value: Value, { amount, unit, isSpelled, isOrdinal }: Quantity): boolean {
  const { tokens } = source;
  const { from, to } = value;
  const size = Math.abs(amount);
  if (size === 0 || isOrdinal) return false;
  if (unit === UNITS.times) return !isSpelled || size > 3;
  // "A week" and "one day" are turns of speech, where "one-year" and «полгода» are terms.
  if (unit && isSpelled && size <= 1) return unit.dimension === "time" && !!unit.isRough && (to - from > 1 || size < 1);
  if (unit) return !(unit === UNITS.percent && size === 100);
  if (isSpelled) return size > 20 && (to - from > 1 || size < 100);

  const isScale = (at: number): boolean => /^(5|10|100)$/.test(keyAt(tokens, at));
  const scale = WORDS.outOf.endAt(tokens, to);
  const isScore = (scale > 0 && isScale(scale)) || (WORDS.outOf.hasAt(tokens, from - 1) && isScale(from));
  if (isScore || (size < 100 && WORDS.headings.hasAt(tokens, from - 1))) return false;
  const isDecade = size % 10 === 0 && WORDS.decadeEndings.hasAt(tokens, to) && isJoined(tokens, to);
  if (isDecade) return false;
  if (namesPlace(source, value)) return true;
  if (followsNumberSign(tokens, from)) return size >= 10;
  const isRowNumber = keyAt(tokens, from - 1) === "|" && /^\n?$/.test(keyAt(tokens, from - 2)) && size < 1000;
  return !isRowNumber && (size > LARGEST_COUNT || !Number.isInteger(size));
}

/** "Platform 9", "gate B22", "12 Baker Street". */
function namesPlace({ tokens }: Scan, value: Value): boolean {
  const { from, to } = value;
  const noun = /^[.№#]$/.test(keyAt(tokens, from - 1)) && keyAt(tokens, from - 2).length < 4 ? from - 2 : from - 1;
  const isHouse =
    isCapitalised(tokens[to]) && [1, 2].some((gap) => FIGURES.term(tokens, to + gap)?.meaning.startsWith("street."));
  return isHouse || (WORDS.places.hasAt(tokens, noun) && !quantityOf(value)?.isCount);
}

/** "W14" or "p95" is a word of some trade, unless the text calls it a place or a reference. */
export function isShortLabel(source: Scan, value: Value): boolean {
  const { tokens } = source;
  if (value.readings[0].kind !== "code" || !/^\p{L}{1,3}-?\d\ds?$|^\d\d?\p{L}$/u.test(value.text)) return false;
  const isReference = followsNumberSign(tokens, value.from) || WORDS.codeNouns.hasAt(tokens, value.from - 1);
  return !isReference && !namesPlace(source, value);
}
