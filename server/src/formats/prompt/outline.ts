// The sections of a prompt as a tree: headings, lines that stand for one, and the items of numbered lists.

import { inAnyLanguage } from "../../language/lexicon/index.ts";
import { KEYWORDS } from "../../language/lexicon/spelling.ts";
import { hasPhrase, type Phrases } from "../../language/phrases.ts";
import { lastAtOrBefore } from "../../language/positions.ts";
import { type Token, tokenize } from "../../language/tokens.ts";
import { type Line, openTokensOf, textOf } from "../../prose/lines.ts";
import { stepWords } from "./header-signs.ts";

export interface Section {
  line: Line;
  kind: "heading" | "title" | "item";
  /** The indices of its first line and of the line after its last. */
  from: number;
  to: number;
  parent?: Section;
  /** Deeper sections have a higher one. */
  level: number;
  /** The first words of its title. */
  words: Token[];
  /** The number in its title: "Phase 2", "2.". */
  number?: number;
  /** Its title has a word such as "Phase", and not the number alone. */
  isStep: boolean;
  /** It, or a section around it, only shows what something may look like. */
  isExample: boolean;
  /** It, or a section around it, holds rules or remarks, and no step of the work. */
  isAside: boolean;
}

export interface Outline {
  text: string;
  lines: readonly Line[];
  sections: Section[];
  /** The innermost section of each line. */
  sectionAt: (Section | undefined)[];
  /** For each line of a code block, the language that its fence names. */
  languageAt: (string | undefined)[];
}

const exampleTitles = inAnyLanguage(({ delegation }) => delegation.exampleTitles);
const asideTitles = inAnyLanguage(({ delegation }) => delegation.asideTitles);
/** The languages of a fence that holds commands. */
export const SHELL = /^(?:(?:ba|z)?sh|shell)$/;
const BOLD_LINE = /^[^\w\s]{0,4} ?\*\*[^*]{2,100}\*\*(?: ?\([^()]{1,60}\))?:?$/;
const STEP_TAG = new RegExp(String.raw`^<${KEYWORDS.stepTags}\b`);
const LONGEST_TITLE = 120;
const [TAG_LEVEL, TITLE_LEVEL, ITEM_LEVEL] = [0.5, 7, 10];

export function outlineOf(text: string, lines: readonly Line[]): Outline {
  const outline: Outline = { text, lines, sections: [], sectionAt: [], languageAt: [] };
  let open: Section | undefined;
  let language: string | undefined;
  const close = (isOver: (section: Section) => boolean, index: number): void => {
    for (; open && isOver(open); open = open.parent) open.to = index;
  };
  for (const [index, line] of lines.entries()) {
    if (line.kind === "fence")
      language = language === undefined ? (/^[\w+#-]*/.exec(textOf(text, line.content))?.[0] ?? "") : undefined;
    const level = levelOf(text, line);
    if (level !== undefined) {
      close((section) => section.level >= level, index);
      open = sectionOf(text, line, index, level, open);
      outline.sections.push(open);
    } else if (line.kind === "text" && lines[index - 1]?.kind === "blank") {
      close(({ kind, line: first }) => kind === "item" && first.indent >= line.indent, index);
    }
    outline.sectionAt.push(open);
    outline.languageAt.push(line.kind === "code" ? (language ?? "").toLowerCase() : undefined);
  }
  close(() => true, lines.length);
  return outline;
}

function levelOf(text: string, line: Line): number | undefined {
  const { kind, marker, content } = line;
  if (kind === "heading") return marker.length;
  if (kind === "item") return /\d/.test(marker) ? ITEM_LEVEL + line.indent : undefined;
  if (kind !== "text" && kind !== "tag") return undefined;
  const opening = text.slice(content.start, Math.min(content.end, content.start + LONGEST_TITLE));
  if (STEP_TAG.test(opening)) return TAG_LEVEL;
  if (/^\W{0,4}\p{L}+ \d/u.test(opening) && countOf(tokenize(opening, undefined, false)).isStep) return TITLE_LEVEL;
  return BOLD_LINE.test(opening) ? TITLE_LEVEL + 1 : undefined;
}

function sectionOf(text: string, line: Line, from: number, level: number, parent: Section | undefined): Section {
  const { start, end } = line.content;
  const words = openTokensOf(text, line, { start, end: Math.min(end, start + LONGEST_TITLE) });
  const kind = line.kind === "heading" ? "heading" : line.kind === "item" ? "item" : "title";
  const { number, isStep } = level === TAG_LEVEL ? { number: 0, isStep: true } : countOf(words);
  // The title of the whole file names its subject, and "Step 3: Integration" is a step whatever follows.
  const isPlainTitle = kind !== "item" && !isStep && (level > 1 || from > 10);
  const has = (titles: Phrases): boolean => isPlainTitle && hasPhrase(words, titles, 0, 4);
  const isExample = (parent?.isExample ?? false) || has(exampleTitles);
  return {
    line,
    kind,
    from,
    to: from + 1,
    parent,
    level,
    words,
    number: kind === "item" ? Number(/\d+/.exec(line.marker)?.[0]) : number,
    isStep,
    isExample,
    // A step stays a step even inside an aside such as "Usage".
    isAside: isExample || (!isStep && (parent?.isAside ?? false)) || (number === undefined && has(asideTitles)),
  };
}

function countOf([first, second]: Token[]): Pick<Section, "number" | "isStep"> {
  const isStep = first !== undefined && stepWords.has(first.key) && /^(?:\d|[a-f]$|[ivx]+$)/.test(second?.key ?? "");
  const count = isStep ? second : first;
  const isCounted = isStep || (count?.kind === "number" && /^\d{1,2}(?:\.\d{1,2})*[a-z]?$/.test(count.key));
  return { number: isCounted ? Number.parseInt(count?.key ?? "", 10) || 0 : undefined, isStep };
}

export function lineIndexAt({ lines }: Outline, offset: number): number {
  return lastAtOrBefore(lines, offset, ({ start }) => start);
}

/** The section and those around it, innermost first. */
export function* outwardFrom(section: Section | undefined): Iterable<Section> {
  for (let each = section; each; each = each.parent) yield each;
}
