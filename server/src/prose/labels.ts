import type { Range } from "../language/span.ts";
import type { Line } from "./lines.ts";

/** `Name: value`, with any emphasis around the name. */
export interface Label {
  name: Range;
  /** Empty when the line ends at the colon. */
  value: Range;
}

const LABEL =
  /^([^\p{L}\p{N}{[<«"“:]{0,12})([^:\n]{1,120}?)([*_`\s]{0,6})[:：](?:[*_]{1,3}(?=\s|$))?(?:\s+|$|(?=[[{<]))/u;

const WORD = /[\p{L}\p{N}]\S*/gu;
const DECORATES_START = /[^\p{L}\p{N}{[<($€£₽%№#]/u;
const DECORATES_END = /[^\p{L}\p{M}\p{N}}\])>$€£₽%+#²³?]|\ufe0f/u;

export function labelOf(text: string, { content }: Pick<Line, "content">): Label | undefined {
  const opening = text.slice(content.start, Math.min(content.end, content.start + 200));
  if (!opening.includes(":") && !opening.includes("：")) return undefined;
  const match = LABEL.exec(opening);
  if (!match) return undefined;
  const { 0: whole, 1: decoration = "", 2: name = "" } = match;
  const start = content.start + decoration.length;
  return {
    name: { start, end: start + name.length },
    value: { start: content.start + whole.length, end: content.end },
  };
}

export function isEmpty({ start, end }: Range): boolean {
  return start >= end;
}

export function countWords(text: string): number {
  return text.match(WORD)?.length ?? 0;
}

/** Narrows a range past spaces, emphasis, quotes and stray punctuation. */
export function trimDecoration(text: string, range: Range): Range {
  let { start, end } = range;
  if (start < end && /^[a-zа-я]{2}$/i.test(text.charAt(start) + text.charAt(end - 1))) return { start, end };
  while (start < end && DECORATES_START.test(text.charAt(start))) start++;
  while (end > start && DECORATES_END.test(text.charAt(end - 1))) end--;
  if (end === range.end || !/[»”"]/.test(text[end] as string)) return { start, end };
  // A quotation inside the range keeps its closing mark.
  const inner = text.slice(start, end);
  const isOpen = /«[^»]*$|“[^”]*$/.test(inner.slice(-120)) || inner.split('"').length % 2 === 0;
  return { start, end: isOpen ? end + 1 : end };
}
