// Names as programs write them, in running text: `code-reviewer`, @planner, **kit:release-notes**.
import { inAnyLanguage, lexiconOfWord } from "../../language/lexicon/index.ts";
import { hasPhrase } from "../../language/phrases.ts";
import { lastAtOrBefore } from "../../language/positions.ts";
import type { Range } from "../../language/span.ts";
import type { Token } from "../../language/tokens.ts";
import { isClauseBreak } from "../../prose/orders.ts";
import { MOST_TOKENS } from "../../prose/sentences.ts";

export interface Identifier extends Range {
  text: string;
  /** The index of the token after it. */
  next: number;
  /** Backticks, bold type or quotation marks hold it and nothing else, or an @ opens it. */
  mark?: "code" | "bold" | "quote" | "at";
  /** A hyphen, an underscore or a colon joins its parts. */
  isJoined: boolean;
}

const negations = inAnyLanguage(({ grammar, delegation }) => grammar.negations.or(delegation.bans));
const conditionals = inAnyLanguage(({ grammar }) => grammar.ifWords);
const forInstance = inAnyLanguage(({ delegation }) => delegation.forInstance);
const ifPresent = inAnyLanguage(({ delegation }) => delegation.ifPresent);
const MARKS: Record<string, Identifier["mark"]> = {
  "`": "code",
  "*": "bold",
  '"': "quote",
  "'": "quote",
  "«": "quote",
};
const MOST_WORDS = 4;

/** Undefined for a mark, a number, a part of a path and a placeholder. */
export function identifierAt(text: string, tokens: readonly Token[], at: number): Identifier | undefined {
  const first = tokens[at];
  if (!first || first.kind === "mark" || !/\p{L}/u.test(first.key)) return undefined;
  const { start } = first;
  const before = text.charAt(start - 1);
  if (/[/\\{[<$.#:=-]/.test(before)) return undefined;
  const joined = /^[^\s`*"'»),;/\\]*?[\p{L}\p{N}](?=$|[^\p{L}\p{N}:_-]|:(?![\p{L}\p{N}:])|_(?![\p{L}\p{N}]))/u;
  let end = start + (joined.exec(text.slice(start, start + 120))?.[0].length ?? 0);
  if (end < first.end || /[/\\{<]/.test(text.charAt(end)) || text.startsWith("-", end)) return undefined;

  let mark = before === "@" ? "at" : MARKS[before];
  if (mark && mark !== "at") {
    const held = /^[\p{L}\p{N}][\p{L}\p{N} &_:-]{0,60}?(?=:?[`*"'»])/u.exec(text.slice(start, start + 64))?.[0];
    if (held && held.trim().split(" ").length <= (mark === "bold" ? MOST_WORDS : 1))
      end = start + held.trimEnd().length;
    else mark = undefined;
  }
  let next = at + 1;
  while ((tokens[next]?.start ?? end) < end) next++;
  const written = text.slice(start, end);
  return { start, end, text: written, next, mark, isJoined: /^[\w:-]+$/.test(written) && /[-_:]/.test(written) };
}

/** Whether a part of the name is a trade: "security-auditor", "Test Writer". */
export function hasTrade(name: string): boolean {
  const parts = name.toLowerCase().split(/[\s:_-]+/);
  return parts.some((part) => lexiconOfWord(part).identity.isOccupation(part));
}

export function sentenceStart(tokens: readonly Token[], at: number): number {
  let start = at;
  while (start > Math.max(0, at - MOST_TOKENS) && !endsSentence(tokens, start - 1)) start--;
  return start;
}

export function sentenceEnd(tokens: readonly Token[], at: number): number {
  let end = at;
  while (end < Math.min(tokens.length, at + MOST_TOKENS) && !endsSentence(tokens, end)) end++;
  return end;
}

/** The dot of `./run.sh` and of "e.g." ends nothing. */
function endsSentence(tokens: readonly Token[], at: number): boolean {
  const token = tokens[at] as Token;
  if (token.kind !== "mark") return false;
  const [before, after] = [tokens[at - 1], tokens[at + 1]];
  if (!/^[.!?;|]$/.test(token.key) || (token.key !== "|" && after?.start === token.end)) return false;
  return !before || token.key !== "." || !lexiconOfWord(before.key).grammar.abbreviations.has(before.key);
}

/** "Never call", "do not use". */
export function isNegatedAt(tokens: readonly Token[], at: number): boolean {
  let start = at;
  while (start > at - 4 && !isClauseBreak(tokens[start - 1])) start--;
  return hasPhrase(tokens, negations, start, at);
}

export function hasBan(tokens: readonly Token[]): boolean {
  return hasPhrase(tokens, negations);
}

export function isConditionalAt(tokens: readonly Token[], at: number): boolean {
  return hasPhrase(tokens, conditionals, sentenceStart(tokens, at), at);
}

/** Whether the sentence gives the name as an instance, or allows that the thing is absent. */
export function isHedgedAt(tokens: readonly Token[], at: number): boolean {
  return isInstanceAt(tokens, at) || hasPhrase(tokens, ifPresent, sentenceStart(tokens, at), sentenceEnd(tokens, at));
}

export function isInstanceAt(tokens: readonly Token[], at: number): boolean {
  return hasPhrase(tokens, forInstance, sentenceStart(tokens, at), at);
}

/** The index of the token at an offset, or of the first one after it. */
export function tokenIndexAt(tokens: readonly Token[], offset: number): number {
  return lastAtOrBefore(tokens, offset, ({ end }) => end) + 1;
}
