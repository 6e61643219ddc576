import type { Line } from "./lines.ts";
import type { Range } from "./span.ts";

/** `Name: value`, with any emphasis around the name. */
export interface Label {
  name: Range;
  /** Empty when the line ends at the colon. */
  value: Range;
}

const LABEL =
  /^([^\p{L}\p{N}{[<«"“:]{0,12})([^:\n]{1,120}?)([*_`\s]{0,6})[:：](?:[*_]{1,3}(?=\s|$))?(?:\s+|$|(?=[[{<]))/u;

export function labelOf(text: string, { content }: Pick<Line, "content">): Label | undefined {
  const opening = text.slice(content.start, Math.min(content.end, content.start + 200));
  const match = (opening.includes(":") || opening.includes("：")) && LABEL.exec(opening);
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
  return text.match(/[\p{L}\p{N}][^\s]*/gu)?.length ?? 0;
}

/** Narrows a range past spaces, emphasis, quotes and stray punctuation. */
export function trimDecoration(text: string, range: Range): Range {
  let { start, end } = range;
  while (start < end && /[^\p{L}\p{N}{[<($€£₽%№#]/u.test(text[start] as string)) start++;
  while (end > start && /[^\p{L}\p{M}\p{N}}\])>$€£₽%+#²³?]|\ufe0f/u.test(text[end - 1] as string)) end--;
  // A quotation inside the range keeps its closing mark.
  const inner = text.slice(start, end);
  const isOpen = /«[^»]*$|“[^”]*$/.test(inner.slice(-120)) || inner.split('"').length % 2 === 0;
  return { start, end: isOpen && end < range.end && /[»”"]/.test(text[end] as string) ? end + 1 : end };
}
