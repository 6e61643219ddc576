// Reading costs by the line, the sentence and the sign, and data has several times as many of those as prose has.
import { type Line, textOf } from "./lines.ts";

/** Any shorter text is read whole. */
const LONG_TEXT = 200_000;
/** A word or a sign weighs 1. */
const SENTENCE_WEIGHT = 8;
/** By the character. Prose weighs about a third, and a column of labels or figures nearly 1. */
const DENSE = 0.6;
/** Some 5,000 short lines. */
const ALLOWANCE = 60_000;

interface Flood {
  lines: Line[];
  /** The weight of each line together with all above it. */
  totals: number[];
  weight: number;
}

/**
 * Sets a flood of dense lines aside as pasted data, and gives what it set aside in each part. The ends of a part are
 * spared, since its orders and its handoff stand there.
 */
export function markDenseData(text: string, parts: readonly (readonly Line[])[]): Line[][] {
  if (text.length < LONG_TEXT) return [];
  const floods = parts.map((lines) => floodIn(text, lines)).sort((a, b) => a.weight - b.weight);
  let allowance = ALLOWANCE;
  return floods.flatMap(({ lines, totals, weight }, index) => {
    const share = allowance / (floods.length - index);
    allowance -= Math.min(share, weight);
    if (weight <= share) return [];
    const unread = lines.filter(
      (_, at) => (totals[at] as number) > share / 2 && weight - (totals[at - 1] ?? 0) > share / 2,
    );
    for (const line of unread) line.kind = "pasted";
    return unread.length > 0 ? [unread] : [];
  });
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

function weightOf(text: string, { content }: Line): number {
  const written = textOf(text, content);
  const [pieces, stops] = [/[\p{L}\p{N}]+|\S/gu, /[.!?]\s/g].map((pattern) => written.match(pattern)?.length ?? 0);
  return (pieces as number) + ((stops as number) + 1) * SENTENCE_WEIGHT;
}
