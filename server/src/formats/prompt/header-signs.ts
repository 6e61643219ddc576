// The words that mark a role header, and cheap tests for them, so that most lines need not be parsed.
import { inAnyLanguage, lexiconOfWord } from "../../language/lexicon/index.ts";
import { anyOf, hasPhrase } from "../../language/phrases.ts";
import { isWord, type Token } from "../../language/tokens.ts";
import { firstTokensOf, type Line, openTokensOf } from "../../prose/lines.ts";
import { MOST_WORDS } from "./role-name.ts";

export const roleWords = inAnyLanguage(({ layout }) => layout.roleWords);
export const roleLabels = inAnyLanguage(({ layout }) => layout.roleLabels);
export const stepWords = inAnyLanguage(({ layout }) => layout.stepWords);
export const ordinals = inAnyLanguage(({ layout }) => anyOf(...layout.ordinals));
export const transitions = inAnyLanguage(({ layout }) => layout.transitions);
export const sections = inAnyLanguage(({ layout }) => anyOf(layout.sections, layout.sharedSections));
const headerOpenings = anyOf(
  roleWords,
  stepWords,
  transitions,
  inAnyLanguage(({ identity }) => identity.roleChanges),
);
const leadingWords = anyOf(headerOpenings, roleLabels, ordinals);
export const turns = anyOf(transitions, roleWords);
const introductions = inAnyLanguage(({ identity, layout }) =>
  anyOf(identity.openers, identity.roleChanges, layout.roleLabels),
);
const agentNouns = inAnyLanguage(({ delegation }) => delegation.agentNouns);
const roleNouns = inAnyLanguage(({ layout }) => layout.roleNouns);
const prepositions = inAnyLanguage(({ grammar }) => grammar.prepositions);
const counters = anyOf(roleWords, stepWords, ordinals);
/** Six words with no colon or dash among them. */
const PLAIN_OPENING = /[A-Za-zА-яё]{1,40} [A-Za-zА-яё]{1,40}(?: [A-Za-zА-яё\d,']{1,40}){4}/y;
export const LONGEST_PLAIN_TITLE = 40;

/** "Context", "Output format". */
export function titlesSection(text: string, line: Line): boolean {
  return sections.hasAt(openTokensOf(text, line), 0);
}

/** Most lines are long sentences whose first two words rule out a header, and need not be read further. */
export function isRunningText(text: string, line: Line, next: Line | undefined): boolean {
  const { kind, content } = line;
  if (kind === "heading" || next?.kind === "rule" || content.end - content.start <= LONGEST_PLAIN_TITLE) return false;
  PLAIN_OPENING.lastIndex = content.start;
  if (!PLAIN_OPENING.test(text) || PLAIN_OPENING.lastIndex > content.end) return false;
  const tokens = firstTokensOf(text, line);
  return !headerOpenings.mayOpenWith((tokens[0] as Token).word) && !counters.hasAt(tokens, 1);
}

export function mayBeTrade({ word, key }: Token): boolean {
  word.mayBeTrade ??= key.includes("_") || lexiconOfWord(key).identity.isOccupation(key);
  return word.mayBeTrade;
}

/** A count or an opening word near the start, or brackets that may hold one. */
export function opensLikeHeader(tokens: Token[]): boolean {
  for (let at = 0, words = 0; at < tokens.length && words <= 2; at++) {
    const { kind, key, word } = tokens[at] as Token;
    if ((kind === "number" && words > 0) || (key === "" && words < 2)) return true;
    if (kind !== "word" || ++words > 2) continue;
    if (leadingWords.mayOpenWith(word) || endsInDigit(key)) return true;
  }
  return false;
}

/** A word such as "Role" among the first three, or brackets or a glued number that may hide one. */
export function mayNumberRole(text: string, line: Line): boolean {
  if (line.kind !== "text" && line.kind !== "heading" && line.kind !== "item") return false;
  const tokens = firstTokensOf(text, line);
  for (let at = 0, words = 0; at < tokens.length && words < 3; at++) {
    const { kind, key, word } = tokens[at] as Token;
    if (key === "" || (kind === "word" && (roleWords.hasWord(word) || agentNouns.hasWord(word) || endsInDigit(key))))
      return true;
    if (kind === "word") words++;
  }
  return false;
}

/** Whether it has a job title, or a word that orders roles, such as "then" or "agent". */
export function hasSignOfTitle(tokens: Token[]): boolean {
  for (let at = 0; at < tokens.length; at++) {
    const token = tokens[at] as Token;
    if (token.kind === "word" && mayBeTrade(token)) return true;
  }
  return hasPhrase(tokens, turns);
}

/** Stricter: the job title may be the head noun, or the ordering word follows a bracket or a dash. */
export function mayNamePerson(tokens: Token[]): boolean {
  for (let at = 0, words = 0; at < tokens.length && words < MOST_WORDS; at++) {
    const token = tokens[at] as Token;
    const { kind, key, end } = token;
    if (key === ":" && words > 0) return false;
    if ((key === "(" || key === "—") && hasPhrase(tokens, turns, at + 1, at + 4)) return true;
    if (kind !== "word") continue;
    words++;
    if (!mayBeTrade(token)) continue;
    const next = tokens[at + 1];
    const goesOn = isWord(next) && next.start === end + 1 && !prepositions.hasWord(next.word);
    // Only in English is the head sure to come last.
    if (!goesOn || /[^a-z-]/.test(key)) return true;
  }
  return false;
}

export function mayIntroduce(text: string, line: Line | undefined): line is Line {
  if (line?.kind !== "text") return false;
  const { start, end } = line.content;
  const tokens = openTokensOf(text, line, { start, end: Math.min(end, start + 120) });
  const first = tokens.findIndex(isWord);
  return hasPhrase(tokens, introductions, 0, first + 8) || hasPhrase(tokens, roleNouns);
}

export function endsInDigit(word: string): boolean {
  return word.charCodeAt(word.length - 1) <= 0x39;
}
