import { hasLetterOrDigit } from "./letters.ts";
import { fold } from "./names.ts";
import type { Range } from "./span.ts";
import { type Word, wordByHash, wordOf } from "./words.ts";

/** A quotation, a code span or a bracketed slot is one token, so that no phrase is ever found inside it. */
export type TokenKind = "word" | "number" | "mark" | "quote" | "code" | "slot";

export interface Token extends Range {
  kind: TokenKind;
  /** The folded word, or the mark with every dash as `—` and every arrow as `→`. Empty for enclosed text. */
  key: string;
  word: Word;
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

/** The next closer of each kind, so that a line of openers is still read in one pass. `end` is 0 when none is left. */
type Closers = (Range & { enclosure: Enclosure })[];

const DOUBLE_QUOTE: Enclosure = { kind: "quote", closer: /["“”]/g, longest: 2000 };
const SINGLE_QUOTE: Enclosure = {
  kind: "quote",
  closer: /['’‘](?![\p{L}\p{N}])/gu,
  longest: 160,
};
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

const WORD = /[\p{L}\p{N}][\p{L}\p{M}\p{N}\u00ad]*(?:(?:['’ʼ.‐‑_-]|(?<=\d)[,:](?=\d))[\p{L}\p{M}\p{N}]+){0,20}/uy;
const SPACE = 0x20;
const STAR = 0x2a;
/** Both are indexed by a character's code. */
const PLAIN_LETTERS = new Uint8Array(0x10000).fill(1, 0x41, 0x5b).fill(1, 0x61, 0x7b).fill(1, 0x410, 0x450);
const STOPS = Array.from({ length: 0x40 }, (_, code) => String.fromCharCode(code)).map((char) =>
  ".,:;!?".includes(char) ? wordOf(char) : undefined,
);
const OPENS_TAG = /[\p{L}/!]/u;
const ENCLOSED = wordOf("");
const ADDRESS_TAIL = /(?::\/\/|@\w)[^\s)>]*[^\s)>.,;]/y;
const MARK = /(-{1,2}>|=>|[→⇒➡➜⟶])|([-‐-―−]+)|(\.{2,}|…)|[.,;:!?()/|+&=%<>≤≥~≈№\p{Sc}]/uy;

/** Emphasis, emoji and spaces give no token. With `enclose` off, quotes and brackets are passed over too. */
export function tokenize(source: string, range?: Range, enclose = true): Token[] {
  const start = range?.start ?? 0;
  const end = Math.min(range?.end ?? source.length, source.length);
  // An expression cannot be told where to stop, so it is given the range alone.
  const text = source.slice(start, end);
  const tokens: Token[] = [];
  const closers: Closers | undefined = enclose ? [] : undefined;
  for (let at = addPlainTokens(source, start, end, tokens); at < end; ) {
    const token = wordAt(text, at - start) ?? signAt(text, at - start, closers);
    if (token) tokens.push(tokenOf(token.kind, token.word, at, start + token.end));
    at = addPlainTokens(source, token ? start + token.end : at + 1, end, tokens);
  }
  return tokens;
}

/** Nine tokens in ten are plain letters or a stop before a space, and need no expression. Gives the offset of the first other. */
function addPlainTokens(text: string, from: number, limit: number, tokens: Token[]): number {
  let start = from;
  let hash = 0;
  for (let at = from; at <= limit; at++) {
    const code = at < limit ? text.charCodeAt(at) : SPACE;
    if (PLAIN_LETTERS[code] === 1) {
      hash = (Math.imul(hash, 31) + code) | 0;
      continue;
    }
    const stop = code < STOPS.length ? STOPS[code] : undefined;
    const isPlain = stop ? at + 1 === limit || text.charCodeAt(at + 1) === SPACE : code === SPACE || code === STAR;
    if (!isPlain) return start;
    if (at > start) {
      const word = wordByHash(text, start, at, hash);
      tokens.push({ kind: "word", key: word.key, word, start, end: at });
    }
    if (stop) tokens.push(tokenOf("mark", stop, at, at + 1));
    start = at + 1;
    hash = 0;
  }
  return limit;
}

export function tokenOf(kind: TokenKind, word: Word, start: number, end: number): Token {
  return { kind, key: word.key, word, start, end };
}

function wordAt(text: string, at: number): Token | undefined {
  if (!matchesAt(WORD, text, at)) return undefined;
  const end = WORD.lastIndex;
  const isAddress = (text[end] === ":" || text[end] === "@") && matchesAt(ADDRESS_TAIL, text, end);
  if (isAddress) return tokenOf("code", ENCLOSED, at, ADDRESS_TAIL.lastIndex);
  const char = text[at] as string;
  return tokenOf(char >= "0" && char <= "9" ? "number" : "word", wordOf(fold(text.slice(at, end))), at, end);
}

function signAt(text: string, at: number, closers: Closers | undefined): Token | undefined {
  const enclosure = ENCLOSURES[text[at] as string];
  const end =
    closers && enclosure && opensEnclosure(text, at, enclosure) && endOfEnclosure(text, at, enclosure, closers);
  if (end) return tokenOf(enclosure.kind, ENCLOSED, at, end);
  const mark = markAt(text, at);
  return mark ? tokenOf("mark", wordOf(mark), at, MARK.lastIndex) : undefined;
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
  if (text[at] === "<") return OPENS_TAG.test(text.charAt(at + 1));
  if (enclosure !== DOUBLE_QUOTE && enclosure !== SINGLE_QUOTE) return true;
  return !hasLetterOrDigit(text[at - 1] ?? "") && /\S/.test(text[at + 1] ?? "");
}

function endOfEnclosure(text: string, at: number, enclosure: Enclosure, closers: Closers): number | undefined {
  let closer = closers.find((known) => known.enclosure === enclosure);
  if (!closer) {
    closer = { enclosure, start: at, end: at };
    closers.push(closer);
  }
  if (closer.start <= at) {
    const pattern = enclosure.closer;
    pattern.lastIndex = at + 1;
    const match = pattern.exec(text);
    closer.start = match?.index ?? text.length;
    closer.end = match ? pattern.lastIndex : 0;
  }
  return closer.end > 0 && closer.end - at <= enclosure.longest ? closer.end : undefined;
}

export function keyAt(tokens: readonly Token[], index: number): string {
  return index >= 0 && index < tokens.length ? (tokens[index] as Token).key : "";
}

/** V8 takes a negative index for a property's name, and looks it up slowly. */
export function tokenAt(tokens: readonly Token[], index: number): Token | undefined {
  return index < 0 ? undefined : tokens[index];
}

export function isWord(token: Token | undefined): token is Token & { kind: "word" } {
  return token?.kind === "word";
}

/** The text that a non-empty stretch covers. */
export function rangeOf(tokens: readonly Token[], { from, to }: Stretch = { from: 0, to: tokens.length }): Range {
  return { start: tokens[from]?.start ?? 0, end: tokens[to - 1]?.end ?? 0 };
}
