import { inAnyLanguage } from "../lexicon/index.ts";
import { countWords, labelOf } from "./labels.ts";
import { type Line, textOf } from "./lines.ts";
import { type Token, tokenize } from "./tokens.ts";

/** The tokens of one sentence, and the index of the line on which it starts. */
export interface Run {
  tokens: Token[];
  line: number;
}

const abbreviations = inAnyLanguage(({ grammar }) => grammar.abbreviations);
const joiners = inAnyLanguage(({ grammar }) => grammar.listJoiners);
const danglers = inAnyLanguage(({ grammar }) => grammar.functionWords);

/** No real sentence is longer, and the cap keeps every search within a sentence cheap. */
const MOST_TOKENS = 160;
const WRAP_WIDTH = 45;

export function splitSentences(text: string, lines: readonly Line[]): Run[] {
  const runs: Run[] = [];
  for (let first = 0; first < lines.length; ) {
    const { kind } = lines[first] as Line;
    let after = first + 1;
    if (kind === "text" || kind === "item") while (lines[after]?.kind === "text") after++;
    if (kind === "text" || kind === "item" || kind === "heading") splitParagraph(text, lines, first, after, runs);
    first = after;
  }
  return runs;
}

/** A paragraph is tokenised whole, so that a quotation may be wrapped over its lines. */
function splitParagraph(text: string, lines: readonly Line[], first: number, after: number, runs: Run[]): void {
  const range = { start: (lines[first] as Line).content.start, end: (lines[after - 1] as Line).content.end };
  let line = first;
  let run: Run | undefined;
  let depth = 0;
  // Whoever wraps long lines also ends sentences. Notes with no full stop at all have one thought a line.
  const isPunctuated = /[.!?…](?:\W|$)/.test(textOf(text, range));
  for (const token of tokenize(text, range)) {
    // A comment between two lines of a paragraph is not among `lines`, and its words are not the author's prose.
    if (token.start > (lines[line] as Line).end && token.start < (lines[line + 1] as Line).content.start) continue;
    const lineBefore = line;
    while (token.start > (lines[line] as Line).end) line++;
    const isNewLine = line > lineBefore && (run?.tokens.at(-1)?.end ?? 0) <= (lines[line - 1] as Line).end;
    const isBreak =
      !run ||
      run.tokens.length >= MOST_TOKENS ||
      (depth === 0 && endsSentence(text, run.tokens, token)) ||
      (isNewLine && !isWrapped(text, lines[line - 1] as Line, lines[line] as Line, run.tokens, isPunctuated));
    if (isBreak || !run) {
      run = { tokens: [], line };
      runs.push(run);
      depth = 0;
    }
    run.tokens.push(token);
    if (token.key === "(") depth++;
    else if (token.key === ")" && depth > 0) depth--;
  }
}

function endsSentence(text: string, tokens: readonly Token[], next: Token): boolean {
  const last = tokens[tokens.length - 1] as Token;
  if (next.start === last.end || (next.kind === "mark" && next.key !== "(")) return false;
  if (last.kind === "quote") return /[.!?]/.test(text[last.end - 2] as string) && isCapital(text, next);
  if (last.key === "…") return isCapital(text, next);
  if (last.key !== ".") return last.key === "!" || last.key === "?";
  const before = tokens.at(-2);
  if (!abbreviations.has(before?.key)) return true;
  // «500 руб. Затем…» ends a sentence; "e.g. Paris" does not.
  return isCapital(text, next) && tokens.slice(-5).some(({ kind }) => kind === "number");
}

function isCapital(text: string, { start }: Token): boolean {
  return /\p{Lu}/u.test(text[start] as string);
}

/** Whether a line goes on with the sentence of the line above. Many authors end a line instead of a sentence. */
function isWrapped(text: string, above: Line, line: Line, before: readonly Token[], isPunctuated: boolean): boolean {
  const last = before.at(-1) as Token;
  if (last.key === ":" || last.key === "." || last.key === ";") return false;
  const content = textOf(text, line.content);
  const isFull = above.end - above.start >= WRAP_WIDTH;
  const label = labelOf(text, line);
  const isLabelled = label !== undefined && countWords(textOf(text, label.name)) <= 4;
  if (isLabelled && (!isFull || labelOf(text, above) || !/^\p{Ll}/u.test(content))) return false;
  if (last.key === "," || last.key === "—" || (last.kind === "word" && danglers.has(last.key) && isFull)) return true;
  if (/^[\p{Ll}\p{N}($€£«"“]/u.test(content))
    return (
      (isPunctuated && (isFull || joiners.has(/^\p{L}+/u.exec(content)?.[0]))) ||
      danglers.has(last.key) ||
      line.indent > above.indent
    );
  return (
    isFull && /^\p{Lu}{2}/u.test(content) && content === content.toUpperCase() && !/\p{Ll}/u.test(textOf(text, above))
  );
}
