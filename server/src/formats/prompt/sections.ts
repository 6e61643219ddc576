// Shares the lines of a prompt out between its roles and the text that they all get.
import { inAnyLanguage } from "../../language/lexicon/index.ts";
import { anyOf, hasPhrase } from "../../language/phrases.ts";
import { lastAtOrBefore } from "../../language/positions.ts";
import { labelOf } from "../../prose/labels.ts";
import { type Line, openTokensOf, textOf, withContent } from "../../prose/lines.ts";
import { type Header, lookOf } from "./header-line.ts";

export interface Sections {
  roles: { header: Header; lines: Line[] }[];
  shared: Line[][];
}

const sharedTitles = inAnyLanguage(({ layout }) => anyOf(layout.sharedSections, layout.everyRole));
const everyRole = inAnyLanguage(({ layout }) => layout.everyRole);
const resultTitles = inAnyLanguage(({ results }) => results.leadIns);

export function splitSections(text: string, lines: readonly Line[], headers: readonly Header[]): Sections {
  const starts = headers.map(({ line }) => lastAtOrBefore(lines, line.start, ({ start }) => start));
  const parts: { header?: Header; lines: Line[] }[] = [
    { lines: lines.slice(0, starts[0]) },
    ...headers.map((header, at) => ({ header, lines: lines.slice(starts[at], starts[at + 1]) })),
  ];

  const sections: Sections = { roles: [], shared: [] };
  for (const { header, lines: own } of parts) {
    const length = header ? (header.cast?.length ?? lengthOfRole(text, header, own, header === headers.at(-1))) : 0;
    if (header?.cast) sections.roles.push({ header, lines: trimEnd(own.slice(0, length)) });
    else if (header) {
      // The header's own words are no sentence of the role.
      const { end } = header.line.content;
      const opening = withContent(header.line, header.body < end ? "text" : "tag", { start: header.body, end });
      sections.roles.push({ header, lines: [opening, ...trimEnd(own.slice(1, length))] });
    }
    const rest = trimEnd(own.slice(length));
    if (rest.length > 0) sections.shared.push(rest);
  }
  return sections;
}

function trimEnd(lines: Line[]): Line[] {
  return lines.slice(0, lines.findLastIndex(({ kind }) => kind !== "blank" && kind !== "rule") + 1);
}

function lengthOfRole(text: string, header: Header, lines: Line[], isLast: boolean): number {
  if (text[header.line.content.start] === "<") {
    const tag = /^<([^\s>]+)/.exec(textOf(text, header.line.content))?.[1];
    const close = lines.findIndex((line) => textOf(text, line.content).endsWith(`</${tag}>`));
    if (close >= 0) return close + 1;
  }
  let hasBody = header.body < header.line.content.end;
  for (let index = 1; index < lines.length; index++) {
    const { kind } = lines[index] as Line;
    if (kind === "blank") continue;
    if (hasBody && kind !== "item" && endsRole(text, header, lines, index, isLast)) return index;
    hasBody ||= kind !== "rule";
  }
  return lines.length;
}

function endsRole(text: string, header: Header, lines: Line[], index: number, isLast: boolean): boolean {
  const above = lines[index - 1] as Line;
  const line = lines[index] as Line;
  if (line.kind === "rule") return isLast;
  if (line.kind !== "text" && line.kind !== "heading") return false;
  const isSetOff = above.kind === "blank" || above.kind === "rule";
  if (header.line.kind === "item") return isLast && isSetOff && line.indent <= header.line.indent;
  if (!isSetOff && line.kind !== "heading") return false;

  const label = labelOf(text, line);
  const { start, end } = line.content;
  const title = openTokensOf(text, line, label?.name ?? { start, end: Math.min(end, start + 80) });
  const firstWord = title.find(({ kind }) => kind === "word");
  if (!firstWord) return false;
  const look = lookOf(text, line, firstWord, lines[index + 1]);
  const isPeer =
    line.kind === "heading"
      ? header.line.kind !== "heading" || look.length <= header.look.length
      : look !== "" && look === header.look;
  const isTitle = title.length <= 6 && (label !== undefined || !/[.!?,]$/.test(textOf(text, line.content)));
  if (!isPeer && !isTitle) return false;
  if (hasPhrase(title, everyRole)) return true;
  // "Rules:" inside a role belongs to it. A title can be shared only at the header's level, or in the last role.
  if (!isPeer)
    return isLast && (header.look === "" || !label) && hasPhrase(title, sharedTitles, 0, label ? undefined : 2);
  if (line.kind === "heading" && header.line.kind === "heading")
    return isLast || (hasPhrase(title, sharedTitles) && !hasPhrase(title, resultTitles));
  return isLast && (look === "banner" || look === "underlined" || hasPhrase(title, sharedTitles));
}
