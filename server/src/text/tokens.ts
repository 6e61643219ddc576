import { detached, fold } from "./names.ts";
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

/** The next closer of each kind, so that a line of openers is still read in one pass. `end` is 0 when none is left. */
type Closers = (Range & { enclosure: Enclosure })[];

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

const WORD = /[\p{L}\p{N}][\p{L}\p{M}\p{N}\u00ad]*(?:(?:['’ʼ.‐‑_-]|(?<=\d)[,:](?=\d))[\p{L}\p{M}\p{N}]+){0,20}/uy;
const ADDRESS_TAIL = /(?::\/\/|@\w)[^\s)>]*[^\s)>.,;]/y;
const MARK = /(-{1,2}>|=>|[→⇒➡➜⟶])|([-‐-―−]+)|(\.{2,}|…)|[.,;:!?()/|+&=%<>≤≥~≈№\p{Sc}]/uy;

const MOST_REMEMBERED = 40_000;
/** Folding a word costs more than looking it up, and a key that is always the same string is quick to find in a map. */
const keys = new Map<string, string>();

/** Emphasis, emoji and spaces give no token. With `enclose` off, quotes and brackets are passed over too. */
export function tokenize(source: string, range: Range = { start: 0, end: source.length }, enclose = true): Token[] {
  const text = source.slice(range.start, range.end);
  const closers: Closers = [];
  const tokens: Token[] = [];
  for (let at = 0; at < text.length; ) {
    const char = text[at] as string;
    if (char === " " || char === "*" || char === "\n") {
      at++;
      continue;
    }
    const token = plainTokenAt(text, at) ?? otherTokenAt(text, at, enclose ? closers : undefined);
    at = token?.end ?? at + 1;
    if (!token) continue;
    token.start += range.start;
    token.end += range.start;
    tokens.push(token);
  }
  return tokens;
}

/** Most tokens are a word of plain Latin or Russian letters, a comma or a stop, and need no regular expression. */
function plainTokenAt(text: string, start: number): Token | undefined {
  const end = plainWordEnd(text, start);
  if (end > start) return { kind: "word", key: keyOf(text.slice(start, end)), start, end };
  const key = text[start] as string;
  const isMark = key === "," || key === ":" || (key === "." && !text.startsWith("..", start));
  return isMark ? { kind: "mark", key, start, end: start + 1 } : undefined;
}

function plainWordEnd(text: string, from: number): number {
  for (let at = from; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if ((code >= 0x61 && code <= 0x7a) || (code >= 0x41 && code <= 0x5a) || (code >= 0x410 && code <= 0x44f)) continue;
    if (code === 0x20) return at;
    const next = text[at] as string;
    const mayGoOn = (next === "." || next === ":") && at + 1 < text.length && !" \n*".includes(text[at + 1] as string);
    return ",.:*\n\r)/(;?!".includes(next) && !mayGoOn ? at : from;
  }
  return text.length;
}

function keyOf(word: string): string {
  let key = keys.get(word);
  if (key === undefined) {
    if (keys.size > MOST_REMEMBERED) keys.clear();
    key = detached(fold(word));
    keys.set(key === word ? key : detached(word), key);
  }
  return key;
}

function otherTokenAt(text: string, at: number, closers: Closers | undefined): Token | undefined {
  const char = text[at] as string;
  if (matchesAt(WORD, text, at)) {
    const end = WORD.lastIndex;
    if (matchesAt(ADDRESS_TAIL, text, end)) return { kind: "code", key: "", start: at, end: ADDRESS_TAIL.lastIndex };
    return { kind: char >= "0" && char <= "9" ? "number" : "word", key: keyOf(text.slice(at, end)), start: at, end };
  }
  const enclosure = closers && ENCLOSURES[char];
  const end = enclosure && opensEnclosure(text, at, enclosure) && endOfEnclosure(text, at, enclosure, closers);
  if (end) return { kind: enclosure.kind, key: "", start: at, end };
  const mark = markAt(text, at);
  return mark ? { kind: "mark", key: mark, start: at, end: MARK.lastIndex } : undefined;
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

function endOfEnclosure(text: string, at: number, enclosure: Enclosure, closers: Closers): number | undefined {
  let closer = closers.find((known) => known.enclosure === enclosure);
  if (!closer) {
    closer = { enclosure, start: at, end: at };
    closers.push(closer);
  }
  if (closer.start <= at) {
    enclosure.closer.lastIndex = at + 1;
    const match = enclosure.closer.exec(text);
    closer.start = match?.index ?? text.length;
    closer.end = match ? enclosure.closer.lastIndex : 0;
  }
  return closer.end > 0 && closer.end - at <= enclosure.longest ? closer.end : undefined;
}

export function keyAt(tokens: readonly Token[], index: number): string {
  return tokenAt(tokens, index)?.key ?? "";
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
