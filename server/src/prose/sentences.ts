import { isCapitalAt, isSmallAt } from "../language/letters.ts";
import { inAnyLanguage } from "../language/lexicon/index.ts";
import type { Range } from "../language/span.ts";
import { type Token, tokenize } from "../language/tokens.ts";
import { countWords, labelOf } from "./labels.ts";
import { type Line, textOf, tokensOf } from "./lines.ts";

/** The tokens of one sentence, and the index of the line on which it starts. */
export interface SentenceTokens {
  tokens: Token[];
  line: number;
}

const abbreviations = inAnyLanguage(({ grammar }) => grammar.abbreviations);
const joiners = inAnyLanguage(({ grammar }) => grammar.listJoiners);
const danglers = inAnyLanguage(({ grammar }) => grammar.functionWords);

/** No real sentence is longer, and the cap keeps every search within a sentence cheap. */
export const MOST_TOKENS = 160;
const WRAP_WIDTH = 45;
const OPENS_MID_SENTENCE = /^[\p{Ll}\p{N}($€£«"“]/u;
const OPENER = /["“”„‘‚«‹`[{<]|(?<![a-z])'/g;

export function splitSentences(text: string, lines: readonly Line[]): SentenceTokens[] {
  const runs: SentenceTokens[] = [];
  for (let first = 0; first < lines.length; ) {
    const { kind } = lines[first] as Line;
    let after = first + 1;
    if (kind === "text" || kind === "item") while (lines[after]?.kind === "text") after++;
    if (kind === "text" || kind === "item" || kind === "heading") splitParagraph(text, lines, first, after, runs);
    first = after;
  }
  return runs;
}

function splitParagraph(
  text: string,
  lines: readonly Line[],
  first: number,
  after: number,
  runs: SentenceTokens[],
): void {
  const range = { start: (lines[first] as Line).content.start, end: (lines[after - 1] as Line).content.end };
  const isOneLine = after === first + 1;
  const tokens = isOneLine ? tokensOf(text, lines[first] as Line) : tokensAcross(text, lines, first, after);
  // A paragraph with no full stop is read as notes of one sentence a line, and not as wrapped text.
  const isPunctuated = !isOneLine && /[.!?…](?:\W|$)/.test(textOf(text, range));
  let line = first;
  let lineEnd = (lines[first] as Line).end;
  let from = 0;
  let fromLine = first;
  let depth = 0;
  for (let at = 0; at < tokens.length; at++) {
    const token = tokens[at] as Token;
    const lineBefore = line;
    while (token.start > lineEnd) lineEnd = (lines[++line] as Line).end;
    const last = at > 0 ? (tokens[at - 1] as Token) : undefined;
    if (!last) fromLine = line;
    else if (
      at - from >= MOST_TOKENS ||
      (depth === 0 && last.kind !== "word" && endsSentence(text, tokens, from, at)) ||
      (line > lineBefore &&
        last.end <= (lines[line - 1] as Line).end &&
        !isWrapped(text, lines[line - 1] as Line, lines[line] as Line, last, isPunctuated))
    ) {
      runs.push({ tokens: tokens.slice(from, at), line: fromLine });
      from = at;
      fromLine = line;
      depth = 0;
    }
    if (token.kind === "mark") depth += token.key === "(" ? 1 : token.key === ")" && depth > 0 ? -1 : 0;
  }
  if (tokens.length > 0) runs.push({ tokens: from > 0 ? tokens.slice(from) : tokens, line: fromLine });
}

/** A quotation may be wrapped over the lines of a paragraph, which is then tokenised whole. */
function tokensAcross(text: string, lines: readonly Line[], first: number, after: number): Token[] {
  const range = { start: (lines[first] as Line).content.start, end: (lines[after - 1] as Line).content.end };
  const tokens: Token[] = [];
  for (let line = first; line < after; line++) {
    const own = tokensOf(text, lines[line] as Line);
    for (let at = 0; at < own.length; at++) tokens.push(own[at] as Token);
  }
  if (!hasLooseOpener(text, range, tokens)) return tokens;
  const whole = tokenize(text, range);
  return hasGaps(text, lines, first, after) ? withinContent(whole, lines, first) : whole;
}

/** Whether a quotation mark or a bracket lies outside every enclosed token. */
function hasLooseOpener(text: string, range: Range, tokens: readonly Token[]): boolean {
  const paragraph = textOf(text, range);
  OPENER.lastIndex = 0;
  for (let at = 0; OPENER.test(paragraph); ) {
    const offset = range.start + OPENER.lastIndex - 1;
    while (at < tokens.length && (tokens[at] as Token).end <= offset) at++;
    const token = tokens[at];
    if (token?.key !== "" || token.start > offset) return true;
    OPENER.lastIndex = token.end - range.start;
  }
  return false;
}

/** A comment between two lines is not among `lines`, and a line's content may stop short of a pasted value. */
function hasGaps(text: string, lines: readonly Line[], first: number, after: number): boolean {
  for (let at = first + 1; at < after; at++)
    if (/\S/.test(text.slice((lines[at - 1] as Line).content.end, (lines[at] as Line).content.start))) return true;
  return false;
}

function withinContent(tokens: Token[], lines: readonly Line[], first: number): Token[] {
  let line = first;
  return tokens.filter(({ start }) => {
    while (start > (lines[line] as Line).end) line++;
    const { content } = lines[line] as Line;
    return start >= content.start && start < content.end;
  });
}

/** Whether the sentence that began at `from` ends before `at`. */
function endsSentence(text: string, tokens: readonly Token[], from: number, at: number): boolean {
  const last = tokens[at - 1] as Token;
  const next = tokens[at] as Token;
  if (next.start === last.end || (next.kind === "mark" && next.key !== "(")) return false;
  if (last.kind === "quote") return /[.!?]/.test(text[last.end - 2] as string) && isCapitalAt(text, next.start);
  if (last.key === "…") return isCapitalAt(text, next.start);
  if (last.key !== ".") return last.key === "!" || last.key === "?";
  if (at - 2 < from || !abbreviations.hasAt(tokens, at - 2)) return true;
  // «500 руб. Затем…» ends a sentence; "e.g. Paris" does not.
  return (
    isCapitalAt(text, next.start) && tokens.slice(Math.max(from, at - 5), at).some(({ kind }) => kind === "number")
  );
}

/** Whether a line goes on with the sentence of the line above. Many authors end a line instead of a sentence. */
function isWrapped(text: string, above: Line, line: Line, last: Token, isPunctuated: boolean): boolean {
  if (last.key === ":" || last.key === "." || last.key === ";") return false;
  const content = textOf(text, line.content);
  const isFull = above.end - above.start >= WRAP_WIDTH;
  // A short line above a capital has ended, unless it stops at a comma or a dash.
  if (!isFull && last.kind !== "mark" && /^[A-ZА-Я]/.test(content)) return false;
  const label = labelOf(text, line);
  const isLabelled = label !== undefined && countWords(textOf(text, label.name)) <= 4;
  if (isLabelled && (!isFull || labelOf(text, above) || !isSmallAt(content))) return false;
  if (last.key === "," || last.key === "—" || (last.kind === "word" && danglers.has(last.key) && isFull)) return true;
  if (OPENS_MID_SENTENCE.test(content))
    return (
      (isPunctuated && (isFull || joiners.has(/^\p{L}+/u.exec(content)?.[0]))) ||
      danglers.has(last.key) ||
      line.indent > above.indent
    );
  return (
    isFull && /^\p{Lu}{2}/u.test(content) && content === content.toUpperCase() && !/\p{Ll}/u.test(textOf(text, above))
  );
}
