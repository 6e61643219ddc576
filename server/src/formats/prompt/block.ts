import type { Range } from "../../language/span.ts";
import { isEmpty } from "../../prose/labels.ts";
import type { Line } from "../../prose/lines.ts";
import type { WrittenField } from "./enumeration.ts";

export interface Block extends Range {
  layout: "labels" | "list" | "headings" | "table" | "object" | "array";
  fields: WrittenField[];
}

export const MOST_FIELDS = 60;

export function blockOf(layout: Block["layout"], lines: readonly Line[], fields: WrittenField[]): Block | undefined {
  const [first, last] = [lines[0], lines.findLast(({ kind }) => kind !== "blank")];
  const named = fields.filter(({ name }) => !isEmpty(name)).slice(0, MOST_FIELDS);
  return first && last && named.length > 0 ? { layout, start: first.start, end: last.end, fields: named } : undefined;
}

export function takeWhile(lines: readonly Line[], belongs: (line: Line, index: number) => boolean): Line[] {
  const end = lines.findIndex((line, index) => !belongs(line, index));
  return lines.slice(0, end < 0 ? lines.length : end);
}
