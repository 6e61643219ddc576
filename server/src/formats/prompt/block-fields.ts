// Fields laid out over lines: labels, a list, headings, or data.

import { inAnyLanguage, lexiconOfWord } from "../../language/lexicon/index.ts";
import { hasPhrase } from "../../language/phrases.ts";
import { remember } from "../../language/remember.ts";
import type { Range } from "../../language/span.ts";
import { tokenize } from "../../language/tokens.ts";
import { countWords, isEmpty, labelOf, trimDecoration } from "../../prose/labels.ts";
import { type Line, scanLines, textOf, unquote } from "../../prose/lines.ts";
import { ordersIn } from "../../prose/orders.ts";
import { type Block, blockOf, takeWhile } from "./block.ts";
import { jsonBlock, separatedBlock, tableBlock, tagBlock } from "./data-blocks.ts";
import type { WrittenField } from "./enumeration.ts";

const eachItem = inAnyLanguage(({ results }) => results.eachItem);
const asides = inAnyLanguage(({ layout }) => layout.asides);
const LONGEST_BLOCK = 200;
const LONGEST_NAME = 12;
const NAME_END = /\*\*|__|`|:(?:\s|$|\*)|\s[-–—=→]+\s|\s[([<]|\.\s|,\s(?=\S+$|\p{Ll}{1,3}\s)|$/u;

/** The block that starts at the first written line from `index` on. */
export function blockAt(text: string, allLines: readonly Line[], index: number, headingLevel = 0): Block | undefined {
  const lines = writtenFrom(allLines, index);
  const [first] = lines;
  if (!first) return undefined;
  if (first.kind === "fence") return fencedBlock(text, lines);
  if (first.kind === "table") return tableBlock(text, lines);
  if (first.kind === "heading") return first.marker.length > headingLevel ? headingBlock(text, lines) : undefined;
  if (first.kind === "item") return listBlock(text, lines);
  if (text[first.content.start] === "<" && first.kind !== "pasted") return tagBlock(text, lines);
  if (first.kind !== "text") return undefined;
  if (/^[^|.:]+(?:\s\|\s[^|.:]+){2,}$/.test(textOf(text, first.content).slice(0, 300)))
    return separatedBlock(text, first);
  return jsonBlock(text, { start: first.content.start, end: (lines.at(-1) as Line).end }) ?? labelBlock(text, lines);
}

/** Short lines with no bullet or colon. They count as fields only below a sentence that announces them. */
export function bareLinesAt(text: string, allLines: readonly Line[], index: number): Block | undefined {
  const nameOf = (line: Line): WrittenField => {
    const gap = textOf(text, line.content).search(/\s{2}|\t/);
    const { start, end } = line.content;
    const field = itemField(text, { content: { start, end: gap < 0 ? end : start + gap } });
    return gap < 0 ? field : { ...field, hint: textOf(text, line.content).slice(gap).trim() };
  };
  const isBare = (line: Line): boolean => {
    const { name } = nameOf(line);
    const isSentence = /[.!?:,]$/.test(textOf(text, line.content)) || countWords(textOf(text, name)) > 5;
    return line.kind === "text" && !isSentence && !isOrder(text, name);
  };
  const following = writtenFrom(allLines, index);
  const isSpaced = following[1]?.kind === "blank";
  const lines = takeWhile(isSpaced ? following.filter(({ kind }) => kind !== "blank") : following, isBare);
  return lines.length > 1 ? blockOf("list", lines, lines.map(nameOf)) : undefined;
}

/** A template may stand in a `>` quotation. */
function writtenFrom(lines: readonly Line[], index: number): Line[] {
  const following = lines.slice(index, index + LONGEST_BLOCK);
  const first = following.findIndex(({ kind }) => kind !== "blank");
  const written = following.slice(Math.max(0, first));
  return written[0]?.marker === ">" ? takeWhile(written, ({ marker }) => marker === ">").map(unquote) : written;
}

function fencedBlock(text: string, lines: Line[]): Block | undefined {
  const inside = takeWhile(lines.slice(1), ({ kind }) => kind !== "fence");
  const range = { start: inside[0]?.start ?? 0, end: inside.at(-1)?.end ?? 0 };
  const shift = ({ start, end }: Range): Range => ({ start: start + range.start, end: end + range.start });
  const inner = scanLines(textOf(text, range));
  for (const line of inner) Object.assign(line, shift(line), { content: shift(line.content) });
  const written = inner.filter(({ kind }) => kind !== "blank");
  const isYamlList =
    written[0]?.kind === "item" && written[1]?.kind === "text" && written[1].indent > written[0].indent;
  const block = isYamlList
    ? blockOf(
        "array",
        written,
        written
          .filter((line, at) => at === 0 || line.indent === written[1]?.indent)
          .flatMap((line) => labelledField(text, line) ?? []),
      )
    : (blockAt(text, inner, 0) ?? separatedBlock(text, written[0]));
  return (
    block && {
      ...block,
      start: (lines[0] as Line).start,
      end: (lines[inside.length + 1] ?? inside.at(-1) ?? block).end,
    }
  );
}

function headingBlock(text: string, lines: Line[]): Block | undefined {
  const level = (lines[0] as Line).marker.length;
  const section = takeWhile(lines, ({ kind, marker }) => kind !== "heading" || marker.length >= level);
  const headings = section.filter(({ kind }) => kind === "heading");
  // One top heading is the title of the template, and the next level holds its parts.
  const top = headings.filter(({ marker }) => marker.length === level);
  const parts =
    top.length === 1 && headings.length > 2 ? headings.filter(({ marker }) => marker === headings[1]?.marker) : top;
  return blockOf(
    "headings",
    section,
    parts.map((line) => itemField(text, line)),
  );
}

function listBlock(text: string, lines: Line[]): Block | undefined {
  const { indent, marker } = lines[0] as Line;
  const isSibling = (line?: Line): boolean =>
    line?.kind === "item" && line.indent === indent && /\d/.test(line.marker) === /\d/.test(marker);
  const list = takeWhile(
    lines,
    (line, at) => isSibling(line) || (line.kind === "blank" ? isSibling(lines[at + 1]) : line.indent > indent),
  );
  const items = list.filter(isSibling);
  const fields = items.map((line) => itemField(text, line));
  const steps = fields.filter(({ name }) => isOrder(text, name));
  return steps.length * 2 > items.length
    ? undefined
    : blockOf(
        "list",
        list,
        fields.filter((field) => !steps.includes(field)),
      );
}

function labelBlock(text: string, lines: Line[]): Block | undefined {
  const { indent } = lines[0] as Line;
  const fieldOf = remember((line: Line) => (line.kind === "text" ? labelledField(text, line) : undefined));
  const isField = (line: Line): boolean => fieldOf(line) !== undefined;
  const isTemplate = (line?: Line): boolean =>
    line !== undefined && isField(line) && /[\]>}…]$|\.{3}$|:\**$/.test(textOf(text, line.content));
  const block = takeWhile(lines, (line, at) => {
    if (line.kind === "blank") return isTemplate(lines[at + 1]) && lines[at + 2]?.kind !== "item";
    return line.indent > indent || (at > 0 && line.kind === "item") || isField(line);
  });
  return blockOf(
    "labels",
    block,
    block.flatMap((line) => (line.indent <= indent ? (fieldOf(line) ?? []) : [])),
  );
}

function labelledField(text: string, line: Line): WrittenField | undefined {
  const label = labelOf(text, line);
  if (!label) {
    const isTemplate = /^[^.]{1,60}\s[-–—=]\s[[<{]/.test(textOf(text, line.content));
    return isTemplate ? itemField(text, line) : undefined;
  }
  const words = tokenize(text, label.name);
  if (
    (isEmpty(label.value) && hasPhrase(words, eachItem, 0, 2)) ||
    words.length > 8 ||
    isOrder(text, label.name) ||
    (hasPhrase(words, asides, 0, 1) &&
      countWords(textOf(text, label.value)) > 3 &&
      !/[[<{]/.test(text[label.value.start] ?? ""))
  )
    return undefined;
  return withoutBrackets(text, label.name, textOf(text, label.value));
}

function itemField(text: string, { content }: Pick<Line, "content">): WrittenField {
  const item = trimDecoration(text, { start: content.start, end: Math.min(content.end, content.start + 400) });
  const written = textOf(text, item);
  const cut = written.search(NAME_END);
  const name = [...written.slice(0, cut).matchAll(/\S+/g)].slice(0, LONGEST_NAME).at(-1);
  const end = item.start + (name ? name.index + name[0].length : 0);
  return {
    name: trimDecoration(text, { start: item.start, end }),
    hint: written.slice(end - item.start).replace(/^[\s*_`:=,→–—-]+/, ""),
  };
}

/** `Status (open / closed): …` is the field Status. */
function withoutBrackets(text: string, name: Range, hint: string): WrittenField {
  const bracket = textOf(text, name).search(/\s\(/);
  if (bracket < 0) return { name: trimDecoration(text, name), hint };
  return {
    name: trimDecoration(text, { start: name.start, end: name.start + bracket }),
    hint: hint || text.slice(name.start + bracket, name.end),
  };
}

/** "Check the totals" is a step. "Cost per unit" and "Plan B" are fields, though they open with a verb. */
function isOrder(text: string, range: Range): boolean {
  const tokens = tokenize(text, range);
  const lexicon = lexiconOfWord(textOf(text, range));
  const { grammar } = lexicon;
  return ordersIn({ tokens, lexicon }).some(({ at, form, isNegated }) =>
    grammar.hasDistinctVerbForms
      ? form === "imperative"
      : isNegated || grammar.determiners.hasAt(tokens, at + 1) || (at === 0 && tokens.length > 5),
  );
}
