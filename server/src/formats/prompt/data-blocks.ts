// Fields in the shape of data: JSON, a table, a line of column names or tags.

import { inAnyLanguage } from "../../language/lexicon/index.ts";
import { fold } from "../../language/names.ts";
import type { Range } from "../../language/span.ts";
import { countWords, trimDecoration } from "../../prose/labels.ts";
import { type Line, textOf } from "../../prose/lines.ts";
import { type Block, blockOf, MOST_FIELDS, takeWhile } from "./block.ts";
import type { WrittenField } from "./enumeration.ts";

const fieldColumns = inAnyLanguage(({ results }) => results.fieldColumns);
const DEEPEST_JSON = 20;
const OPENS_OBJECT = /^(?:\[\s*)?\{\s*(?:["“„«']|\p{L}[\p{L}\p{N}_]*\s*:)/u;
/** Matches a key (and captures the start of its value), any other string, or a brace. */
const JSON_PART =
  /(?:["“„«']([^"“”«»'\n]{1,80})["“”»']|(?<=[{,]\s{0,20})(\p{L}[\p{L}\p{N}_]{0,60}))\s*:(?=\s*("[^"\n]*"|[^,\n}]{0,80}))|"[^"\n]*"|[{}]/dgu;

/** The keys of the outermost object. A template is seldom valid JSON, so it is scanned and not parsed. */
export function jsonBlock(text: string, range: Range): Block | undefined {
  if (text[range.start] !== "[" && text[range.start] !== "{") return undefined;
  const source = text.slice(range.start, Math.min(range.end, range.start + 20_000));
  if (!OPENS_OBJECT.test(source)) return undefined;
  const fields: WrittenField[] = [];
  let depth = 0;
  let end = source.length;
  for (const match of source.matchAll(JSON_PART)) {
    const key = match.indices?.[1] ?? match.indices?.[2];
    if (key && depth === 1)
      fields.push({ name: { start: range.start + key[0], end: range.start + key[1] }, hint: jsonHint(match[3] ?? "") });
    if (match[0] === "{" && ++depth > DEEPEST_JSON) break;
    if (match[0] === "}" && --depth === 0) {
      end = match.index + 1;
      break;
    }
  }
  return fields.length > 0
    ? {
        layout: source[0] === "[" ? "array" : "object",
        start: range.start,
        end: range.start + end,
        fields: fields.slice(0, MOST_FIELDS),
      }
    : undefined;
}

function jsonHint(value: string): string {
  const sample = value.trim();
  if (/^-?\d+(?:\.\d+)?$/.test(sample)) return "number";
  if (/^(?:true|false|bool(?:ean)?)$/.test(sample)) return "true / false";
  if (sample.startsWith("[")) return "list";
  return sample.startsWith("{") ? "" : sample.replace(/^["“„«]|["“”»]$/g, "");
}

export function cellsOf(text: string, { content }: Line, separator = "|"): Range[] {
  let start = content.start;
  return textOf(text, content)
    .split(separator, MOST_FIELDS)
    .flatMap((cell) => {
      const range = { start, end: start + cell.length };
      start = range.end + 1;
      return cell === "" ? [] : [range];
    });
}

export function tableBlock(text: string, lines: Line[]): Block | undefined {
  const table = takeWhile(lines, ({ kind }) => kind === "table");
  const [head = [], ...rows] = table
    .filter((line) => /[^\s|:–—-]/.test(textOf(text, line)))
    .map((line) => cellsOf(text, line));
  const field = (name: Range, hint: Range | undefined): WrittenField => ({
    name: trimDecoration(text, name),
    hint: hint ? textOf(text, hint) : "",
  });
  if (head[0] && rows.length > 0 && fieldColumns.has(fold(textOf(text, trimDecoration(text, head[0]))))) {
    return blockOf(
      "labels",
      table,
      rows.flatMap(([name, hint]) => (name ? [field(name, hint)] : [])),
    );
  }
  return blockOf(
    "table",
    table,
    head.map((name, column) => field(name, rows.length === 1 ? rows[0]?.[column] : undefined)),
  );
}

/** A line of column names: `name;price;date`. */
export function separatedBlock(text: string, line: Line | undefined): Block | undefined {
  const separator = line && /[|;,]/.exec(textOf(text, line.content))?.[0];
  const cells = line && separator ? cellsOf(text, line, separator) : [];
  if (!line || cells.some((cell) => countWords(textOf(text, cell)) > 4)) return undefined;
  return blockOf(
    "table",
    [line],
    cells.map((cell) => ({ name: trimDecoration(text, cell), hint: "" })),
  );
}

/** `<price>in euros</price>`, line after line. */
export function tagBlock(text: string, lines: Line[]): Block | undefined {
  const fields: WrittenField[] = [];
  const block = takeWhile(lines, ({ content }) => {
    const [, name, hint = ""] = /^<([\p{L}\p{N}_-]{1,60})(?:\s?\/>|>([^<]*)<\/\1>)$/u.exec(textOf(text, content)) ?? [];
    if (name) fields.push({ name: { start: content.start + 1, end: content.start + 1 + name.length }, hint });
    return name !== undefined;
  });
  return blockOf("object", block, fields);
}
