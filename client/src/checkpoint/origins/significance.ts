import { WORDS } from "../../../../server/src/lexicon/values/index.ts";
import { keyAt } from "../../../../server/src/text/tokens.ts";
import { followsNumberSign } from "../values/codes.ts";
import type { Scan } from "../values/read.ts";
import type { Quantity, Value } from "../values/value.ts";

/** Up to here, a bare number is taken for the writer's own count of things. */
const LARGEST_COUNT = 12;

/** Whether a value is a fact that needs a source, and not a count, a rank, a score or a turn of speech. */
export function needsSource(source: Scan, value: Value): boolean {
  const [reading] = value.readings;
  if (reading.kind === "date") return reading.day !== undefined || reading.year !== undefined;
  if (reading.kind === "code") return reading.form !== "id" || /\d.*\d/.test(reading.key);
  return reading.kind === "time" ? /\d/.test(value.text) : isFigure(source, value, reading);
}

function isFigure({ tokens }: Scan, { from, to }: Value, { amount, unit, isSpelled, isOrdinal }: Quantity): boolean {
  const size = Math.abs(amount);
  if (size === 0 || isOrdinal) return false;
  if (unit)
    return unit.dimension === "times"
      ? !isSpelled || size > 3
      : !(isSpelled && size <= 1) && !(unit.dimension === "percent" && size === 100);
  if (isSpelled) return size > 20 && (to - from > 1 || size < 100);

  const isScale = (at: number): boolean => /^(5|10|100)$/.test(keyAt(tokens, at));
  const isOutOf = (at: number): boolean => /^(\/|из|of)$/.test(keyAt(tokens, at));
  const afterLink = keyAt(tokens, to) === "out" ? to + 1 : to;
  const isScore = (isOutOf(afterLink) && isScale(afterLink + 1)) || (isOutOf(from - 1) && isScale(from));
  if (isScore || (size < 100 && WORDS.headings.has(keyAt(tokens, from - 1)))) return false;
  if (followsNumberSign(tokens, from)) return size >= 10;
  const isRowNumber = keyAt(tokens, from - 1) === "|" && /^\n?$/.test(keyAt(tokens, from - 2)) && size < 1000;
  return !isRowNumber && (size > LARGEST_COUNT || !Number.isInteger(size));
}
