import { keyAt, rememberByKey, type Stretch } from "#language";
import type { Cell, Output, OutputPlace } from "./types.ts";
import { type Scan, scan } from "./values/read.ts";
import { nameWords, type WordSet } from "./values/words.ts";

/** One text of an output: a field's value, the reason beside it, or the free text. */
export interface Part extends Scan {
  place: OutputPlace;
  /** The field's name. A reason has none, as it may speak of anything. */
  label?: WordSet;
}

/** A stretch of a part, such as what follows "Budget:" on one line. */
export interface Region extends Stretch {
  part: Part;
  label?: WordSet;
}

export function textOf(cell: Cell | undefined): string {
  return String(cell?.value ?? "");
}

export function partsOf({ records, text }: Output): Part[] {
  const labelOf = rememberByKey(nameWords);
  const parts = records.flatMap((cells, record) =>
    Object.entries(cells).flatMap(([field, cell]): Part[] => {
      const place = { field, record };
      const value = { ...scan(textOf(cell)), place, label: labelOf(field) };
      return cell.reason ? [value, { ...scan(cell.reason), place }] : [value];
    }),
  );
  return text ? [...parts, { ...scan(text), place: {} }] : parts;
}

export function wholeOf(part: Part): Region {
  return { part, label: part.label, from: 0, to: part.tokens.length };
}

export function textIn({ part: { text, tokens }, from, to }: Region): string {
  return from < to ? text.slice(tokens[from]?.start, tokens[to - 1]?.end) : "";
}

export function linesOf({ tokens }: Scan): Stretch[] {
  const lines: Stretch[] = [];
  for (let from = 0, to = 0; to <= tokens.length; to++) {
    if (to < tokens.length && keyAt(tokens, to) !== "\n") continue;
    if (to > from) lines.push({ from, to });
    from = to + 1;
  }
  return lines;
}

const LONGEST_LABEL = 7;

/** Lines that read as fields: "**Budget:** $900", «Бюджет — 900 ₽», and the rows of a table of two columns. */
export function labelledLines(part: Part): Region[] {
  const { tokens, text } = part;
  return linesOf(part).flatMap(({ from, to }) => {
    const head = tokens.slice(from, Math.min(to, from + LONGEST_LABEL));
    const first = head.findIndex((token) => token.kind === "word");
    const split = head.findIndex((token, at) => at > first && (/^[:|]$/.test(token.key) || /^[—–]$/.test(token.text)));
    if (first < 0 || split < 0 || from + split + 1 >= to) return [];
    const isRow = head[split]?.key === "|";
    const end = isRow && keyAt(tokens, to - 1) === "|" ? to - 1 : to;
    if (isRow && tokens.slice(from + split + 1, end).some((token) => token.key === "|")) return [];
    return [
      { part, label: nameWords(text.slice(head[first]?.start, head[split]?.start)), from: from + split + 1, to: end },
    ];
  });
}

/** Whether a token ends a sentence, a line or a table cell. The dot of "approx. 5" does not. */
export function endsSentence({ tokens }: Scan, index: number): boolean {
  if (tokens[index]?.kind !== "mark") return false;
  const key = keyAt(tokens, index);
  return "\n!?;|".includes(key) || (key === "." && !/^[\p{Ll}\d]/u.test(tokens[index + 1]?.text ?? ""));
}

const LONGEST_SENTENCE = 60;

export function sentenceAround(source: Scan, { from, to }: Stretch, reach = LONGEST_SENTENCE): Stretch {
  let start = from;
  let end = to;
  while (start > 0 && from - start < reach && !endsSentence(source, start - 1)) start--;
  while (end < source.tokens.length && end - to < reach && !endsSentence(source, end)) end++;
  return { from: start, to: end };
}
