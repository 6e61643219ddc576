import { fold } from "./names.ts";
import type { Range } from "./span.ts";

/** A quotation, a code span or a bracketed slot is one token, so that no phrase is ever found inside it. */
export type TokenKind = "word" | "number" | "mark" | "quote" | "code" | "slot";

export interface Token extends Range {
  kind: TokenKind;
  /** The folded word, or the mark with every dash as `—` and every arrow as `→`. Empty for enclosed text. */
  key: string;
}

/** Marks a stretch of tokens: `from` is the first, `to` the one after the last. */
export interface Stretch {
  from: number;
  to: number;
}

interface Enclosure {
  kind: TokenKind;
  closer: RegExp;
  longest: number;
}

const DOUBLE_QUOTE: Enclosure = { kind: "quote", closer: /["“”]/g, longest: 2000 };
const SINGLE_QUOTE: Enclosure = { kind: "quote", closer: /['’‘](?![\p{L}\p{N}])/gu, longest: 160 };
const ENCLOSURES: Record<string, Enclosure> = {
  '"': DOUBLE_QUOTE,
  "“": DOUBLE_QUOTE,
  "”": DOUBLE_QUOTE,
  "„": DOUBLE_QUOTE,
  "'": SINGLE_QUOTE,
  "‘": SINGLE_QUOTE,
  "‚": SINGLE_QUOTE,
  "«": { kind: "quote", closer: /»/g, longest: 2000 },
  "‹": { kind: "quote", closer: /›/g, longest: 160 },
  "`": { kind: "code", closer: /(?<=[^`])`{1,3}/g, longest: 600 },
  "[": { kind: "slot", closer: /\](?:\([^()\s]{1,400}\))?/g, longest: 700 },
  "{": { kind: "slot", closer: /\}{1,2}/g, longest: 300 },
  "<": { kind: "slot", closer: />/g, longest: 120 },
};

const PLAIN_WORD = /[A-Za-zА-я]+(?=[ \n]|[,.:] )/y;
const WORD = /[\p{L}\p{N}][\p{L}\p{M}\p{N}\u00ad]*(?:(?:['’ʼ.‐‑_-]|(?<=\d)[,:](?=\d))[\p{L}\p{M}\p{N}]+){0,20}/uy;
const ADDRESS_TAIL = /(?::\/\/|@\w)[^\s)>]*[^\s)>.,;]/y;
const MARK = /(-{1,2}>|=>|[→⇒➡➜⟶])|([-‐-―−]+)|(\.{2,}|…)|[.,;:!?()/|+&=%<>≤≥~≈№\p{Sc}]/uy;

/** Emphasis, emoji and spaces give no token. With `enclose` off, quotes and brackets are passed over too. */
export function tokenize(source: string, range: Range = { start: 0, end: source.length }, enclose = true): Token[] {
  const text = source.slice(range.start, range.end);
  const endOfEnclosure = enclosureFinder(text);
  const tokens: Token[] = [];
  let at = 0;
  const take = (kind: TokenKind, end: number, key = ""): void => {
    tokens.push({ kind, key, start: range.start + at, end: range.start + end });
    at = end;
  };

  while (at < text.length) {
    const char = text[at] as string;
    if (char === " " || char === "*") at++;
    else if (matchesAt(PLAIN_WORD, text, at)) {
      take("word", PLAIN_WORD.lastIndex, text.slice(at, PLAIN_WORD.lastIndex).toLowerCase());
    } else if (matchesAt(WORD, text, at)) {
      const end = WORD.lastIndex;
      if (matchesAt(ADDRESS_TAIL, text, end)) take("code", ADDRESS_TAIL.lastIndex);
      else take(char >= "0" && char <= "9" ? "number" : "word", end, fold(text.slice(at, end)));
    } else {
      const enclosure = enclose ? ENCLOSURES[char] : undefined;
      const end = enclosure && opensEnclosure(text, at, enclosure) ? endOfEnclosure(enclosure, at) : undefined;
      const mark = end === undefined ? markAt(text, at) : undefined;
      if (enclosure && end !== undefined) take(enclosure.kind, end);
      else if (mark) take("mark", MARK.lastIndex, mark);
      else at++;
    }
  }
  return tokens;
}

function matchesAt(pattern: RegExp, text: string, at: number): boolean {
  pattern.lastIndex = at;
  return pattern.test(text);
}

function markAt(text: string, at: number): string | undefined {
  MARK.lastIndex = at;
  const match = MARK.exec(text);
  if (!match) return undefined;
  return match[1] ? "→" : match[2] ? "—" : match[3] ? "…" : match[0];
}

/** `27" monitor`, `users' data` and `< 5` open nothing. */
function opensEnclosure(text: string, at: number, enclosure: Enclosure): boolean {
  if (text[at] === "<") return /[\p{L}/!]/u.test(text[at + 1] ?? "");
  if (enclosure !== DOUBLE_QUOTE && enclosure !== SINGLE_QUOTE) return true;
  return !/[\p{L}\p{N}]/u.test(text[at - 1] ?? "") && /\S/.test(text[at + 1] ?? "");
}

/** Remembers the next closer of each kind, so that a line of openers is still read in one pass. */
function enclosureFinder(text: string): (enclosure: Enclosure, at: number) => number | undefined {
  let next: Map<Enclosure, Range> | undefined;
  return (enclosure, at) => {
    next ??= new Map();
    let closer = next.get(enclosure);
    if (!closer || closer.start <= at) {
      enclosure.closer.lastIndex = at + 1;
      const match = enclosure.closer.exec(text);
      closer = match ? { start: match.index, end: enclosure.closer.lastIndex } : { start: Infinity, end: Infinity };
      next.set(enclosure, closer);
    }
    return closer.end - at <= enclosure.longest ? closer.end : undefined;
  };
}

export function keyAt(tokens: readonly Token[], index: number): string {
  return tokens[index]?.key ?? "";
}

export function isWord(token: Token | undefined): token is Token & { kind: "word" } {
  return token?.kind === "word";
}

/** The text that a non-empty stretch covers. */
export function rangeOf(tokens: readonly Token[], { from, to }: Stretch = { from: 0, to: tokens.length }): Range {
  return { start: tokens[from]?.start ?? 0, end: tokens[to - 1]?.end ?? 0 };
}
