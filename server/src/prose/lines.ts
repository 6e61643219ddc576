import type { Range } from "../language/span.ts";
import { type Token, tokenize } from "../language/tokens.ts";

/** `pasted` is somebody else's text or an example; `code` lies between two `fence` lines. */
export type LineKind =
  "blank" | "text" | "heading" | "item" | "table" | "rule" | "fence" | "code" | "tag" | "comment" | "pasted";

export interface Line extends Range {
  kind: LineKind;
  indent: number;
  /** The `##` of a heading, the `-` or `1.` of an item, the backticks of a fence, the `>` of a quotation. */
  marker: string;
  /** What follows the marker, trimmed. */
  content: Range;
  /** The cache of `tokensOf`. It notes the content that was read, because `content` may be narrowed later. */
  read: { content: Range; tokens: Token[]; words?: Token[] } | undefined;
}

const LINE_END = /[\r\n]/g;
const OPENING =
  /^(\s*)(?:(#{1,6})(?:\s+|$|(?=\p{Lu}))|(`{3,}|~{3,})|([-*+•●▪◦‣·–—−▸▹►▶➤➢○■□◆✓✔☐]\ufe0f?|\d{1,3}[.)]|\((?:\d{1,2}|[a-zа-я]|[ivx]{2,4})\)|[a-zа-я]\)|\d\ufe0f?\u20e3)\s+)?/u;
const RULE = /^(?:[-–—_=*─━═~·•]\s{0,2}){3,200}$/;
const IS_TAG = /^<\/?\p{L}[^<>]{0,200}>$/u;

/** A longer line may turn out to be data, which is never read whole. */
const LONG_LINE = 2000;
/** A hundred empty lines in a row are one `Line`, and so is a column of values too short to hold an order. */
const EMPTY_RUN = /(?:(?:\r\n|\r(?!\n)|\n)(?=[\r\n])){100,1000}/y;
const DATA_RUN = /[a-zа-яё\d][a-zа-яё\d., ]{0,3}(?:[\r\n]{1,20}[a-zа-яё\d][a-zа-яё\d., ]{0,3}){100,1000}(?![^\r\n])/iy;

export function scanLines(text: string): Line[] {
  const lines: Line[] = [];
  const fences: number[] = [];
  const hasReturns = text.includes("\r");
  for (let start = 0; start <= text.length; ) {
    const run = runAt(text, start);
    const end = run?.end ?? lineEndFrom(text, start, hasReturns);
    const line = run ?? readLine(text.slice(start, end), start);
    if (line.kind === "fence") fences.push(lines.length);
    lines.push(line);
    start = end + (hasReturns && text.startsWith("\r\n", end) ? 2 : 1);
  }
  markFences(text, lines, fences);
  markComments(text, lines);
  return lines;
}

function runAt(text: string, start: number): Line | undefined {
  EMPTY_RUN.lastIndex = DATA_RUN.lastIndex = start;
  const isEmpty = EMPTY_RUN.test(text);
  if (!isEmpty && !DATA_RUN.test(text)) return undefined;
  const end = (isEmpty ? EMPTY_RUN : DATA_RUN).lastIndex;
  return lineOf(isEmpty ? "blank" : "code", start, end, 0, "", { start: isEmpty ? end : start, end });
}

function lineEndFrom(text: string, from: number, hasReturns: boolean): number {
  LINE_END.lastIndex = from;
  const found = hasReturns ? (LINE_END.test(text) ? LINE_END.lastIndex - 1 : -1) : text.indexOf("\n", from);
  return found < 0 ? text.length : found;
}

export function textOf(source: string, { start, end }: Range): string {
  return source.slice(start, end);
}

/** The indices of the lines in which a match of `pattern` starts. One search of the text is quicker than one of each line. */
export function linesMatching(source: string, lines: readonly Line[], pattern: RegExp): number[] {
  const offset = lines[0]?.start ?? 0;
  const text = source.slice(offset, lines.at(-1)?.end ?? 0);
  const indices: number[] = [];
  let next = -1;
  for (let index = 0; index < lines.length; index++) {
    const { start, end } = lines[index] as Line;
    if (next < start) {
      pattern.lastIndex = start - offset;
      next = offset + (pattern.exec(text)?.index ?? Infinity);
    }
    if (next < end) indices.push(index);
  }
  return indices;
}

export function tokensOf(source: string, line: Line): Token[] {
  const { content } = line;
  if (line.read?.content !== content) line.read = { content, tokens: tokenize(source, content) };
  return line.read.tokens;
}

/** Its tokens with those inside quotes, backticks and brackets, where names and paths stand. */
export function wordsOfLine(source: string, line: Line): Token[] {
  const tokens = tokensOf(source, line);
  const read = line.read as NonNullable<Line["read"]>;
  read.words ??= tokens.some(({ key }) => key === "") ? withEnclosedWords(source, tokens) : tokens;
  return read.words;
}

function withEnclosedWords(source: string, tokens: readonly Token[]): Token[] {
  const words: Token[] = [];
  for (const token of tokens) {
    if (token.key === "") words.push(...tokenize(source, token, false));
    else words.push(token);
  }
  return words;
}

/** All its tokens, or enough of a long line's to tell how it opens. */
export function firstTokensOf(source: string, line: Line): Token[] {
  const { start, end } = line.content;
  return end - start > LONG_LINE ? tokenize(source, { start, end: start + LONG_LINE }) : tokensOf(source, line);
}

/** The tokens of a line that begin between `start` and `end`, with those inside quotes and brackets. */
export function openTokensOf(source: string, line: Line, { start, end }: Range = line.content): Token[] {
  if (line.end - line.start > LONG_LINE)
    return tokenize(source, { start, end: Math.min(end, start + LONG_LINE) }, false);
  const tokens = tokensOf(source, line);
  let from = 0;
  let to = 0;
  for (; to < tokens.length && (tokens[to] as Token).start < end; to++) {
    const token = tokens[to] as Token;
    if (token.key === "") return tokenize(source, { start, end }, false);
    if (token.start < start) from++;
  }
  return from === 0 && to === tokens.length ? tokens : tokens.slice(from, to);
}

function lineOf(kind: LineKind, start: number, end: number, indent: number, marker: string, content: Range): Line {
  return { kind, start, end, indent, marker, content, read: undefined };
}

function readLine(text: string, start: number): Line {
  const trimmed = text.trim();
  const end = start + text.length;
  if (trimmed === "") return lineOf("blank", start, end, text.length, "", { start: end, end });
  const { 0: opening, 1: indent = "", 2: hashes, 3: fence, 4: bullet } = OPENING.exec(text) as RegExpExecArray;
  const content = {
    start: start + opening.length,
    end: start + Math.max(opening.length, indent.length + trimmed.length),
  };
  const line = lineOf("text", start, end, indent.length, hashes ?? fence ?? bullet ?? "", content);

  // ```a``` on one line is a code span.
  if (fence) line.kind = text.includes(fence, opening.length) ? "code" : "fence";
  else if (hashes) line.kind = "heading";
  else if (RULE.test(trimmed)) line.kind = "rule";
  else if (bullet) line.kind = "item";
  else if (trimmed[0] === "|") line.kind = "table";
  else if (trimmed[0] === "<" && IS_TAG.test(trimmed)) line.kind = "tag";
  else if (trimmed[0] === ">" && !(trimmed.startsWith(">>") && trimmed.endsWith("<<"))) {
    line.kind = "pasted";
    line.marker = ">";
    content.start = content.end - trimmed.slice(1).trimStart().length;
  }
  return line;
}

/** A fence that is never closed is half-typed. It hides nothing, or the roles below it would pass as clean. */
function markFences(text: string, lines: Line[], fences: number[]): void {
  const shortestUnclosed = new Map<string | undefined, number>();
  for (let at = 0; at < fences.length; at++) {
    const opener = fences[at] as number;
    const { marker } = lines[opener] as Line;
    let next = marker.length < (shortestUnclosed.get(marker[0]) ?? Infinity) ? at + 1 : fences.length;
    for (; next < fences.length; next++) {
      const candidate = lines[fences[next] as number] as Line;
      if (candidate.marker.startsWith(marker) && textOf(text, candidate.content) === "") break;
    }
    if (next === fences.length) {
      shortestUnclosed.set(marker[0], Math.min(marker.length, shortestUnclosed.get(marker[0]) ?? Infinity));
      (lines[opener] as Line).kind = "rule";
    } else {
      setKind(lines, opener + 1, fences[next] as number, "code");
      at = next;
    }
  }
}

function markComments(text: string, lines: Line[]): void {
  if (!text.includes("<!--")) return;
  let close = 0;
  for (let index = 0; index < lines.length; index++) {
    const line = lines[index] as Line;
    if (line.kind === "code" || line.start < close || !text.startsWith("<!--", line.start + line.indent)) continue;
    close = text.indexOf("-->", line.start);
    if (close < 0) return;
    for (let at = index; (lines[at]?.start ?? Infinity) <= close; at++) {
      const commented = lines[at] as Line;
      if (commented.content.end <= close + "-->".length) commented.kind = "comment";
    }
  }
}

export function setKind(lines: Line[], from: number, to: number, kind: LineKind): void {
  for (let at = from; at < to && at < lines.length; at++) {
    const line = lines[at] as Line;
    if (line.kind !== "blank") line.kind = kind;
  }
}

/** A line of a `>` quotation as the text that it quotes. */
export function unquote(line: Line): Line {
  if (line.marker !== ">") return line;
  const { start, end, indent, content } = line;
  return lineOf(content.start < content.end ? "text" : "blank", start, end, indent, "", content);
}

/** The lines with the text of each code block as the prose that it would be outside one. */
export function unfence(text: string, lines: readonly Line[]): Line[] {
  return lines.map((line) => {
    if (line.kind === "fence") return withContent(line, "rule", line.content);
    return line.kind === "code" ? readLine(textOf(text, line), line.start) : line;
  });
}

export function withContent({ start, end, indent, marker, read }: Line, kind: LineKind, content: Range): Line {
  return { kind, start, end, indent, marker, content, read };
}
