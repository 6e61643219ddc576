// Finds pasted data in a long text. It has far more lines, sentences and marks than prose, so it is slow to read.
import { type Line, textOf } from "./lines.ts";

/** Any shorter text is read whole. */
const LONG_TEXT = 200_000;
/** The cost of reading a sentence, where a word or a mark costs 1. */
const SENTENCE_WEIGHT = 8;
/** The weight per character above which a line is data. Prose has about 0.3, and a column of figures nearly 1. */
const DENSE = 0.6;
/** How much weight of dense lines is still read: some 5,000 short lines. */
const ALLOWANCE = 60_000;

interface DenseLines {
  lines: Line[];
  /** The weight of each line together with all above it. */
  totals: number[];
  weight: number;
}

/**
 * Marks dense lines past the allowance as pasted, and returns the marked lines of each part. The ends of a part are
 * spared, since its orders and its handoff stand there.
 */
export function markDenseData(text: string, parts: readonly (readonly Line[])[]): Line[][] {
  if (text.length < LONG_TEXT) return [];
  const denseParts = parts.map((lines) => denseLinesIn(text, lines)).sort((a, b) => a.weight - b.weight);
  let allowance = ALLOWANCE;
  return denseParts.flatMap(({ lines, totals, weight }, index) => {
    const share = allowance / (denseParts.length - index);
    allowance -= Math.min(share, weight);
    if (weight <= share) return [];
    const unread = lines.filter(
      (_, at) => (totals[at] as number) > share / 2 && weight - (totals[at - 1] ?? 0) > share / 2,
    );
    for (const line of unread) line.kind = "pasted";
    return unread.length > 0 ? [unread] : [];
  });
}

function denseLinesIn(text: string, lines: readonly Line[]): DenseLines {
  const dense: DenseLines = { lines: [], totals: [], weight: 0 };
  for (let at = 0; at < lines.length; at++) {
    const line = lines[at] as Line;
    if (line.kind !== "text" && line.kind !== "item" && line.kind !== "heading") continue;
    const weight = weightOf(text, line);
    if (weight <= DENSE * (line.end - line.start)) continue;
    dense.weight += weight;
    dense.lines.push(line);
    dense.totals.push(dense.weight);
  }
  return dense;
}

function weightOf(text: string, { content }: Line): number {
  const written = textOf(text, content);
  const [pieces, stops] = [/[\p{L}\p{N}]+|\S/gu, /[.!?]\s/g].map((pattern) => written.match(pattern)?.length ?? 0);
  return (pieces as number) + ((stops as number) + 1) * SENTENCE_WEIGHT;
}
