// Reading costs by the line, the sentence and the sign, and data has several times as many of those as prose has.
import { codeUnitsOf } from "../language/code-units.ts";
import type { Line } from "./lines.ts";

/** Any shorter text is read whole. */
const LONG_TEXT = 200_000;
/** A word or a sign weighs 1. */
const SENTENCE_WEIGHT = 8;
/** By the character. Prose weighs about a third, and a column of labels or figures nearly 1. */
const DENSE = 0.6;
/** Some 5,000 short lines. */
const ALLOWANCE = 60_000;
const SPACE = 0x20;

interface Flood {
  lines: Line[];
  /** The weight of each line together with all above it. */
  totals: number[];
  weight: number;
}

/** Takes a flood of dense lines for pasted data. The ends of each part are spared, since its orders and its handoff stand there. */
export function markDenseData(text: string, parts: readonly (readonly Line[])[]): void {
  if (text.length < LONG_TEXT) return;
  const floods = parts.map((lines) => floodIn(text, lines)).sort((a, b) => a.weight - b.weight);
  let left = ALLOWANCE;
  for (const [index, { lines, totals, weight }] of floods.entries()) {
    const share = left / (floods.length - index);
    left -= Math.min(share, weight);
    if (weight <= share) continue;
    for (let at = 0, above = 0; at < lines.length; above = totals[at++] as number) {
      if ((totals[at] as number) > share / 2 && weight - above > share / 2) (lines[at] as Line).kind = "pasted";
    }
  }
}

function floodIn(text: string, lines: readonly Line[]): Flood {
  const flood: Flood = { lines: [], totals: [], weight: 0 };
  for (let at = 0; at < lines.length; at++) {
    const line = lines[at] as Line;
    if (line.kind !== "text" && line.kind !== "item" && line.kind !== "heading") continue;
    const weight = weightOf(text, line);
    if (weight <= DENSE * (line.end - line.start)) continue;
    flood.weight += weight;
    flood.lines.push(line);
    flood.totals.push(flood.weight);
  }
  return flood;
}

function weightOf(text: string, { content: { start, end } }: Line): number {
  const { units, start: base } = codeUnitsOf(text, start, end);
  let weight = SENTENCE_WEIGHT;
  let isInWord = false;
  let isAfterStop = false;
  for (let at = start - base, limit = end - base; at < limit; at++) {
    const unit = units[at] as number;
    const isLatin = (unit | 0x20) >= 0x61 && (unit | 0x20) <= 0x7a;
    const isOtherLetter = unit >= 0xc0 && unit < 0xd800 && (unit < 0x2000 || unit >= 0x3040);
    const isOfWord = isLatin || isOtherLetter || (unit >= 0x30 && unit <= 0x39);
    if (isOfWord ? !isInWord : unit > SPACE) weight++;
    else if (isAfterStop) weight += SENTENCE_WEIGHT;
    isInWord = isOfWord;
    isAfterStop = unit === 0x2e || unit === 0x21 || unit === 0x3f;
  }
  return weight;
}
