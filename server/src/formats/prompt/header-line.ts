// Reads one line as a possible role header. Whether it is one depends on the other lines: see headers.ts.

import { isCapitalAt } from "../../language/letters.ts";
import { stemOf } from "../../language/lexicon/endings.ts";
import { inAnyLanguage, lexiconOfWord, lexicons } from "../../language/lexicon/index.ts";
import { KEYWORDS } from "../../language/lexicon/spelling.ts";
import { fold, nameKey } from "../../language/names.ts";
import { hasPhrase, skipPhrases } from "../../language/phrases.ts";
import { keyAt, type Token, tokenize, tokenOf } from "../../language/tokens.ts";
import { wordOf } from "../../language/words.ts";
import { firstTokensOf, type Line, openTokensOf, textOf } from "../../prose/lines.ts";
import type { AgentMention } from "./agent-mentions.ts";
import {
  endsInDigit,
  hasSignOfTitle,
  isRunningText,
  LONGEST_PLAIN_TITLE,
  mayBeTrade,
  mayIntroduce,
  mayNamePerson,
  opensLikeHeader,
  ordinals,
  roleLabels,
  roleWords,
  sections,
  stepWords,
  transitions,
  turns,
} from "./header-signs.ts";
import type { Section } from "./outline.ts";
import { isPersonName, nameAfterOpener, nameAt, type RoleName } from "./role-name.ts";

/** From the surest sign of a role to the weakest. */
export const FAMILIES = ["numbered", "tagged", "step", "labelled", "titled", "counted", "spoken", "cast"] as const;

export interface Header extends RoleName {
  line: Line;
  family: (typeof FAMILIES)[number];
  /** How the line is set off. Empty for a plain line. */
  look: string;
  /** Equal for headers that look and read alike. */
  style: string;
  number?: number;
  /** Of a header that several roles share. */
  lastNumber?: number;
  /** The word before the number, by which the text refers to this role. */
  word?: string;
  /** Nothing but "Role 2" names it. */
  isUnnamed?: boolean;
  /** It looks like its siblings, but would not pass for a role alone. */
  isDoubtful?: boolean;
  /** For a step or a roster's line, which has no header to speak of: its number of lines, and the agents that it names. */
  cast?: { length: number; section?: Section; mentions: AgentMention[] };
}

const places = inAnyLanguage(({ layout }) => layout.places);
const OUT_OF = new RegExp(`^(?:/|${KEYWORDS.outOf})$`);
const NAME_ATTRIBUTE = new RegExp(
  String.raw`${KEYWORDS.nameAttributes}\s*=\s*["'“”„«‘]([^"'“”»’]*\p{L}[^"'“”»’]*)`,
  "diu",
);
const SEPARATORS = new Set([":", "—", ".", ")", "(", "/", "|", "→", "="]);
const joiners = inAnyLanguage(({ grammar }) => grammar.listJoiners);
const LONGEST_HEADER = 240;
const SIGNS = { persons: mayNamePerson, trades: hasSignOfTitle };

/**
 * Which bare titles to read. "## Editor" names a person, and "## Editor notes" only has a trade in it. That one, and
 * "## Second look", count only among titles that name persons.
 */
export type Titles = "none" | "persons" | "trades" | "any";

export function readHeader(text: string, line: Line, next: Line | undefined, titles: Titles): Header | undefined {
  if (line.kind !== "text" && line.kind !== "heading" && line.kind !== "item" && line.kind !== "tag") return undefined;
  if (text[line.content.start] === "<") return readTag(text, line);
  if (titles === "none" && nameBelow(text, next)) return readHeader(text, line, next, "trades");
  if (titles === "none" ? !opensLikeHeader(firstTokensOf(text, line)) : isRunningText(text, line, next))
    return undefined;
  const { start, end } = line.content;
  const opening = openTokensOf(text, line, { start, end: Math.min(end, start + 80) });
  const mayBeTitle = titles === "any" || (titles !== "none" && (SIGNS[titles](opening) || mayIntroduce(text, next)));
  if (!mayBeTitle && !opensLikeHeader(opening)) return undefined;
  return readOpening(text, line, next, opening, mayBeTitle || titles === "trades");
}

function readOpening(
  text: string,
  line: Line,
  next: Line | undefined,
  opening: Token[],
  mayBeTitle: boolean,
): Header | undefined {
  const { start } = line.content;
  if (/^\W?\d\d?:\d\d/.test(text.slice(start, start + 6))) return undefined;
  const tokens = splitGluedNumber(opening);
  const roman =
    /^[IVX]{1,4}$/.test(textOf(text, tokens[0] ?? line)) && /[.)]/.test(keyAt(tokens, 1))
      ? ordinalOf(tokens[0])
      : undefined;
  const first = tokens.findIndex(({ kind }, index) => kind === "word" && (index > 0 || !roman));
  if (first < 0 || tokens.slice(0, first).filter(({ key }) => key !== "=").length > 4) return undefined;

  const numeral =
    /\d+/.exec(line.marker)?.[0] ?? tokens.slice(0, first).find(({ kind }) => kind === "number")?.key ?? "";
  const look = lookOf(text, line, tokens[first] as Token, next) || (roman || numeral.includes(".") ? "outline" : "");
  // The last part of "4.2" counts the role.
  const listed = roman ?? (Number.parseInt(numeral.replace(/^.*\./, ""), 10) || undefined);
  const headerLine: HeaderLine = { text, line, next, tokens: tokens.slice(first), look, listed };
  const header =
    readCounted(headerLine) ??
    readLabelled(headerLine) ??
    readSpoken(headerLine) ??
    (mayBeTitle ? readTitled(headerLine) : undefined);
  return header && Object.assign(header, { look });
}

type HeaderParts = Omit<Header, "look">;

interface HeaderLine {
  text: string;
  line: Line;
  next: Line | undefined;
  /** From the first word on. */
  tokens: Token[];
  /** Empty for a plain line. */
  look: string;
  /** The number of a list item or a numbered heading. */
  listed: number | undefined;
}

/** How a line is set off, as a key that its siblings share. */
export function lookOf(text: string, line: Line, firstWord: Token, next: Line | undefined): string {
  if (line.kind === "heading") return line.marker;
  const lead = text.slice(line.content.start, firstWord.start);
  const frame = /\*\*|__/.test(lead)
    ? "bold"
    : /[=[【━═]|[-—–]{2}/.test(lead)
      ? "banner"
      : lead !== "" && /\p{Extended_Pictographic}/u.test(lead)
        ? "emoji"
        : next?.kind === "rule" && /^(?:\r\n?|\n)$/.test(text.slice(line.end, next.start))
          ? "underlined"
          : "";
  return line.kind === "item" ? `item${line.indent}${frame}` : frame;
}

/** "ROLE_1" and "Agent2" as a word and a number. */
function splitGluedNumber(tokens: Token[]): Token[] {
  if (!tokens.some(({ kind, key }) => kind === "word" && endsInDigit(key))) return tokens;
  return tokens.flatMap((token): Token[] => {
    const [, word, digits] = (token.kind === "word" && /^(\p{L}+)[_-]?(\d{1,3})$/u.exec(token.key)) || [];
    if (!word || !digits) return [token];
    return [
      tokenOf("word", wordOf(word), token.start, token.start + word.length),
      tokenOf("number", wordOf(digits), token.end - digits.length, token.end),
    ];
  });
}

function ordinalOf(token: Token | undefined): number | undefined {
  if (token?.kind === "number") return /^\d{1,3}$/.test(token.key) ? Number(token.key) : undefined;
  if (!ordinals.has(token?.key)) return undefined;
  return Object.values(lexicons)
    .map(({ layout }) => layout.ordinals.findIndex((ordinal) => ordinal.has(token?.key)) + 1)
    .find((number) => number > 0);
}

/** "Role 2", "Second role", "Final role", "Step 2", and "Desk 2" with any other word. */
function readCounted(headerLine: HeaderLine): HeaderParts | undefined {
  const { text, line, tokens, look } = headerLine;
  const isKnown = (at: number): boolean => roleWords.hasAt(tokens, at) || stepWords.hasAt(tokens, at);
  const isWordFirst = isKnown(0) || !isKnown(1);
  const word = keyAt(tokens, isWordFirst ? 0 : 1);
  const countAt = isWordFirst ? (keyAt(tokens, 1) === "№" ? 2 : 1) : 0;
  const number = ordinalOf(tokens[countAt]);
  if (number === undefined && (isWordFirst || !places.hasAt(tokens, 0))) return undefined;
  if (lexiconOfWord(word).grammar.functionWords.has(word)) return undefined;
  // "Agents 1 + 2" is one header for both.
  const isJoint =
    isWordFirst &&
    (joiners.hasAt(tokens, countAt + 1) || keyAt(tokens, countAt + 1) === ",") &&
    tokens[countAt + 2]?.kind === "number";
  const lastNumber =
    isJoint && [word, stemOf(word)].some((form) => roleWords.has(form)) ? ordinalOf(tokens[countAt + 2]) : undefined;
  const family = roleWords.has(word) || lastNumber ? "numbered" : stepWords.has(word) ? "step" : "counted";

  let after = Math.max(countAt, 1) + (lastNumber ? 3 : 1);
  // "Role 1 of 3", "Role 1/3".
  if (tokens[after + 1]?.kind === "number" && OUT_OF.test(keyAt(tokens, after))) after += 2;
  const counter = { start: (tokens[0] as Token).start, end: (tokens[after - 1] as Token).end };
  const isSeparated =
    !tokens[after] ||
    SEPARATORS.has(keyAt(tokens, after)) ||
    /[*\]·•]/.test(text.slice(counter.end, tokens[after]?.start));
  const limit = { start: counter.end, end: Math.min(line.content.end, counter.end + LONGEST_HEADER) };
  const name = nameAt(text, limit);
  // "First assistant director" is a title.
  const needsSeparator = look === "" || look.startsWith("item") || !name || !isWordFirst || family === "counted";
  // In "Role 1, Editor: check it" the colon sets the header off, and in "ROLE 1 Editor. Check it" the dot.
  const closers = family === "numbered" ? ":." : ":";
  const isLabel =
    isWordFirst &&
    !!name &&
    closers.includes(text[name.name.end] ?? " ") &&
    opensName(text, name) &&
    !sections.hasAt(tokenize(text, name.name), 0);
  if (!isSeparated && needsSeparator && !isLabel) return undefined;

  // `Object.assign` is used below, because in Node 20 a spread followed by more keys is slow.
  const header = { line, number, lastNumber, word, family, style: `${look} ${stemOf(word)}` } as const;
  if (family === "numbered")
    return Object.assign(header, name ?? { name: counter, body: counter.end, isUnnamed: true });
  const player = name && playerOfStep(headerLine, name);
  if (player) return Object.assign(header, player);
  const below = nameBelow(text, headerLine.next);
  if (below) return Object.assign(header, below, { body: name?.body ?? counter.end });
  return name && (look !== "" || family === "counted" || isLabel)
    ? Object.assign(header, name, { isDoubtful: true })
    : undefined;
}

function opensName(text: string, { name }: RoleName): boolean {
  return isCapitalAt(text, name.start) || isPersonName(text, name);
}

/** A step names a role outright, or by a trade in its title or in its brackets. */
function playerOfStep({ text }: HeaderLine, name: RoleName): RoleName | undefined {
  if (name.isIntroduced || isPersonName(text, name.name)) return name;
  const inGloss = name.gloss && nameAt(text, name.gloss);
  return inGloss && (inGloss.isIntroduced || isPersonName(text, inGloss.name))
    ? { ...inGloss, body: name.body }
    : undefined;
}

function nameBelow(text: string, next: Line | undefined): RoleName | undefined {
  const name = mayIntroduce(text, next) ? nameAt(text, next.content) : undefined;
  return name?.isIntroduced ? name : undefined;
}

/** "Role: Editor". */
function readLabelled({ text, line, tokens, look, listed }: HeaderLine): HeaderParts | undefined {
  if (!roleLabels.hasAt(tokens, 0) || ![":", "—"].includes(keyAt(tokens, 1))) return undefined;
  const name = nameAt(text, { start: (tokens[1] as Token).end, end: line.content.end });
  return name && { line, family: "labelled", style: `${look} ${keyAt(tokens, 0)}`, number: listed, ...name };
}

/** "Then act as an editor." */
function readSpoken({ text, line, tokens, look, listed }: HeaderLine): HeaderParts | undefined {
  let at = skipPhrases(tokens, transitions, 0);
  const hasTransition = at > 0 || listed !== undefined;
  if (keyAt(tokens, at) === ",") at++;
  const from = tokens[at];
  if (!from || !lexiconOfWord(from.key).identity.roleChanges.endAt(tokens, at)) return undefined;
  const name = nameAfterOpener(text, { start: from.start, end: line.content.end }, true);
  if (!name) return undefined;
  const isPerson = isPersonName(text, name.name);
  // "Then be the Front Desk:" names no trade, so it is a role only beside one that does.
  const before = tokens.findLast(({ end }) => end <= name.name.start);
  const hasArticle = lexiconOfWord(from.key).grammar.articles.has(before?.key);
  const isTitle = hasTransition && hasArticle && isCapitalAt(text, name.name.start) && text[name.name.end] === ":";
  if (!isPerson && !isTitle) return undefined;
  return {
    line,
    family: "spoken",
    style: look,
    number: listed,
    ...name,
    body: line.content.start,
    isDoubtful: !hasTransition || !isPerson,
  };
}

/** A title that is a trade: "## Editor", "2. **Editor** — …", "EDITOR:". */
function readTitled(headerLine: HeaderLine): HeaderParts | undefined {
  const { text, line, tokens, look, listed } = headerLine;
  const isPlain = look === "" || look === "emoji" || /^item\d+$/.test(look);
  if (
    isPlain &&
    !tokens.slice(1, 6).some(({ key }) => key === ":" || key === "—") &&
    line.content.end - line.content.start > LONGEST_PLAIN_TITLE
  )
    return undefined;
  // A plain line must hold a job title, which is cheaper to test for than to find where the name ends.
  if (isPlain && !tokens.some(mayBeTrade)) return undefined;
  const name = nameAt(text, { start: (tokens[0] as Token).start, end: line.content.end });
  if (!name || name.isIntroduced || tokenize(text, name.name).length > 7) return undefined;
  // "Translator: {{translator}}" says who that is.
  if (nameKey(text.slice(name.body, line.content.end)) === nameKey(textOf(text, name.name))) return undefined;
  const isPerson = isPersonName(text, name.name);
  if (!isPerson && sections.hasAt(tokens, 0)) return undefined;
  if (
    isPlain &&
    ((!isPerson && look !== "emoji") ||
      /^\p{Ll}|[.,;]$/u.test(textOf(text, line.content).slice(0, name.body - line.content.start)))
  )
    return undefined;
  // "Celebrant (second)" is a role because of "second", though we do not know the job title.
  const gloss = name.gloss ? tokenize(text, name.gloss) : [];
  const isInTurn = gloss.length > 0 && gloss.length <= 3 && hasPhrase(gloss, turns);
  return {
    line,
    family: "titled",
    style: look,
    number: listed,
    isDoubtful: !isPerson && !isInTurn && !nameBelow(text, headerLine.next),
    ...name,
  };
}

function readTag(text: string, line: Line): Header | undefined {
  const [opening, tag, attributes = ""] =
    /^<(\p{L}[\p{L}\p{N}_-]{0,60})(\s[^<>]{0,200})?>/u.exec(textOf(text, line.content)) ?? [];
  if (!opening || !tag) return undefined;
  const tagName = { start: line.content.start + 1, end: line.content.start + 1 + tag.length };
  const word = fold(tag).replace(/[_-]?\d+$/, "");
  const digits = /\d+$/.exec(tag)?.[0] ?? /=\s*["'“«]?(\d+)\b/.exec(attributes)?.[1];
  const header = {
    line,
    family: "tagged",
    look: "tag",
    style: "tag",
    number: digits ? Number(digits) : undefined,
    word,
    body: line.content.start + opening.length,
  } as const;
  const named = NAME_ATTRIBUTE.exec(attributes)?.indices?.[1];
  if (named && (roleWords.has(word) || (stepWords.has(word) && new RegExp(KEYWORDS.role, "i").test(attributes)))) {
    return { ...header, name: { start: tagName.end + named[0], end: tagName.end + named[1] } };
  }
  if (roleWords.has(word)) return digits ? { ...header, name: tagName, isUnnamed: true } : undefined;
  return isPersonName(text, tagName) && text.includes(`</${tag}>`, line.start)
    ? { ...header, family: "titled", name: tagName }
    : undefined;
}
