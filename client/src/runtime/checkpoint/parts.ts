import {
  hasPhrase,
  keyAt,
  lastAtOrBefore,
  type Phrases,
  remember,
  rememberByKey,
  type Stretch,
  WORDS,
} from "#language";
import type { Cell, Output, OutputPlace, Source } from "./types.ts";
import { type Scan, scan } from "./values/read.ts";
import type { FigureToken } from "./values/tokens.ts";
import { isContentWord, nameWords, type WordSet } from "./values/words.ts";

/** One text that a role received or passed on: an input, a field's value, the reason beside it, or free text. */
export interface Part extends Scan {
  place: OutputPlace;
  /** The name of the input or the field. A reason has none, as it may speak of anything. */
  label?: WordSet;
  /** Set on what the role received. */
  source?: Source;
}

/** A stretch of a part, such as what follows "Budget:" on one line. */
export interface Region extends Stretch {
  part: Part;
  label?: WordSet;
}

export function textOf(cell: Cell | undefined): string {
  return cell?.value === null ? "" : (cell?.text ?? String(cell?.value ?? ""));
}

export const labelOf = rememberByKey(nameWords);

/** `role` is given for a handoff that was received. */
export function partsOf({ records, text, notes }: Output, role?: string): Part[] {
  const partOf = (text: string, place: OutputPlace, label?: WordSet): Part => ({
    ...scan(text),
    place,
    label,
    source: role === undefined ? undefined : { role, ...place },
  });
  const cells = records.flatMap((cells, record) =>
    Object.entries(cells).flatMap(([field, cell]) => [
      partOf(textOf(cell), { field, record }, labelOf(field)),
      ...(cell.reason ? [partOf(cell.reason, { field, record, aside: "reason" })] : []),
    ]),
  );
  return [...cells, ...(text ? [partOf(text, {})] : []), ...(notes ? [partOf(notes, { aside: "notes" })] : [])];
}

export function isNotStated({ part, from, to }: Region): boolean {
  return from === to || WORDS.notStated.endAt(part.tokens, from) >= to - Number(keyAt(part.tokens, to - 1) === ".");
}

export function says({ part, from, to }: Region, list: Phrases): boolean {
  return hasPhrase(part.tokens, list, from, to);
}

export function isLabelled({ label }: { label?: WordSet }, list: Phrases): boolean {
  return label?.words.some((word) => list.has(word)) ?? false;
}

export function countValues(parts: Part[]): number {
  return parts.reduce((count, { values }) => count + values.length, 0);
}

export function wordsIn({ part, from, to }: Region): FigureToken[] {
  return part.tokens.slice(from, to).filter(isContentWord);
}

/** The pieces between the tokens at which `ends` is true, without the empty ones. */
export function split(region: Region, ends: (index: number) => boolean): Region[] {
  const pieces: Region[] = [];
  for (let from = region.from, to = from; to <= region.to; to++) {
    if (to < region.to && !ends(to)) continue;
    if (to > from) pieces.push({ part: region.part, label: region.label, from, to });
    from = to + 1;
  }
  return pieces;
}

export const sentencesOf = remember((part: Part) => split(wholeOf(part), (at) => endsSentence(part, at)));

export function wholeOf(part: Part): Region {
  return { part, label: part.label, from: 0, to: part.tokens.length };
}

export function textIn({ part: { text, tokens }, from, to }: Region): string {
  return from < to ? text.slice(tokens[from]?.start, tokens[to - 1]?.end) : "";
}

export const linesOf = remember((part: Part) => split(wholeOf(part), (at) => keyAt(part.tokens, at) === "\n"));

/** The line on which a stretch begins. */
export function lineOf(part: Part, { from }: Stretch): Region | undefined {
  const lines = linesOf(part);
  return lines[lastAtOrBefore(lines, from, (line) => line.from)];
}

export function cellsOf(line: Region): Region[] {
  return split(line, (at) => keyAt(line.part.tokens, at) === "|");
}

/** The line above a table's rule. */
export function isTableHeader({ part: { text, tokens }, from, to }: Region): boolean {
  const next = tokens[to]?.end;
  return (
    keyAt(tokens, from) === "|" &&
    next !== undefined &&
    /^[ \t]*\|[ \t:|-]+(?:\r?\n|$)/.test(text.slice(next, next + 2000))
  );
}

const LONGEST_LABEL = 7;

/** Lines that read as fields: "**Budget:** $900", «Бюджет — 900 ₽», and the rows of a table of two columns. */
export function underLabel({ part, from, to }: Region): (Region & { label: WordSet; name: string }) | undefined {
  const { tokens, text } = part;
  const head = tokens.slice(from, Math.min(to, from + LONGEST_LABEL));
  const first = head.findIndex((token) => token.kind === "word");
  const mark = head.findIndex((token, at) => at > first && (/^[:|]$/.test(token.key) || /^[—–]$/.test(token.text)));
  if (first < 0 || mark < 0 || from + mark + 1 >= to) return undefined;
  const isRow = head[mark]?.key === "|";
  const end = isRow && keyAt(tokens, to - 1) === "|" ? to - 1 : to;
  if (isRow && tokens.slice(from + mark + 1, end).some((token) => token.key === "|")) return undefined;
  const name = text.slice(head[first]?.start, head[mark - 1]?.end);
  return { part, name, label: labelOf(name), from: from + mark + 1, to: end };
}

/** Whether a token ends a sentence, a line or a table cell. The dots of "approx. 5" and "J. Smith" do not. */
export function endsSentence({ tokens }: Scan, index: number): boolean {
  if (tokens[index]?.kind !== "mark") return false;
  const key = keyAt(tokens, index);
  if (key !== ".") return "\n!?;|".includes(key);
  const [before = "", after = ""] = [tokens[index - 1]?.text, tokens[index + 1]?.text];
  if (/^\d/.test(after)) return before.length > 6 || /\d/.test(before);
  // «ул. Гоголя» and "Dr. Munro" go on, where «2026 г. Затем» does not.
  if (WORDS.beforeNames.hasAt(tokens, index - 1) && tokens[index - 2]?.kind !== "number") return false;
  return !/^[\p{Ll},—–(]/u.test(after) && !(/^\p{Lu}$/u.test(before) && keyAt(tokens, index - 2) !== "°");
}

const LONGEST_SENTENCE = 60;

export function sentenceAround(source: Scan, { from, to }: Stretch, reach = LONGEST_SENTENCE): Stretch {
  let start = from;
  let end = to;
  while (start > 0 && from - start < reach && !endsSentence(source, start - 1)) start--;
  while (end < source.tokens.length && end - to < reach && !endsSentence(source, end)) end++;
  return { from: start, to: end };
}
