// Whether a vague word has its value after all: beside it, or defined in another sentence.
import { stemOf } from "../../lexicon/endings.ts";
import type { Lexicon } from "../../lexicon/lexicon.ts";
import { isClauseBreak, isStatement, ordersIn, verbEnd } from "../orders.ts";
import { anyOf, hasPhrase } from "../phrases.ts";
import type { Sentence } from "../prose.ts";
import { remember } from "../remember.ts";
import { keyAt, type Token, tokenize } from "../tokens.ts";
import type { Vague } from "./vague.ts";

/** What a prompt gives values to, by stem. */
export interface Definitions {
  /** Vague words: "large" in "Large means over $5,000". */
  words: Set<string>;
  /** Limits: "budget" in "The budget is $5,000". */
  nouns: Set<string>;
}

const NEAR = 4;

export function isValueAt({ tokens, lexicon: { layout, grammar } }: Sentence, at: number): boolean {
  const token = tokens[at];
  // The 2 of "Role 2" counts nothing.
  if (token?.kind === "number") return !layout.roleWords.or(layout.stepWords).hasAt(tokens, at - 1);
  return (
    token?.kind === "slot" || (token?.kind === "word" && token.key !== "one" && grammar.numberWords.hasAt(tokens, at))
  );
}

export function hasValueBeside(sentence: Sentence, vague: Vague, next: Sentence | undefined): boolean {
  const { tokens, lexicon } = sentence;
  const { vagueness, grammar } = lexicon;
  // The request counts up to the next piece of work: not in "price it fairly and round to the nearest pound".
  const laterWork = ordersIn(sentence).find(
    (order) => order.at > vague.to && !verbEnd(sentence, order, lexicon.results.recordingVerbs),
  );
  if (hasPhrase(tokens, vagueness.valueRequests, 0, laterWork?.at)) return true;
  const first = Math.min(vague.from, vague.noun ?? vague.from);
  const isJoined = (from: number, to: number): boolean =>
    ordersIn(sentence).some(({ at }) => at > from && at < to) || hasPhrase(tokens, grammar.listJoiners, from, to);
  for (let at = Math.max(0, first - NEAR); at < tokens.length; at++) {
    const isNamed = vague.setting.kind !== "test" && at >= vague.to && vagueness.namedValues.endAt(tokens, at) > 0;
    if (!isValueAt(sentence, at) && !isNamed) continue;
    // "A few deals from [the rate table]" has a source and no count.
    if (vague.kind === "count" && at > vague.to + 1 && tokens[at]?.kind === "slot" && !isClauseBreak(tokens[at - 1]))
      continue;
    // "A few clips, each under 30 seconds" still has no count.
    if (vague.kind === "count" && hasPhrase(tokens, lexicon.results.eachItem, vague.to, at + 3)) break;
    if (at < vague.to) {
      if (!isJoined(at, first) && (at >= first - 2 || isLinked(sentence, at, first))) return true;
    } else if (!isJoined(vague.to, at) || isRestated(sentence, vague, at)) {
      if ((at <= vague.to + 1 && !isNamed) || isLinked(sentence, Math.max(vague.to, at - NEAR), at)) return true;
    }
  }
  // "Keep it short. 80 words at most."
  const isAfterthought =
    next !== undefined &&
    next.tokens.length <= 9 &&
    ordersIn(next).length === 0 &&
    (!isStatement(next) || hasPhrase(next.tokens, vagueness.definers) || statesLength(next));
  return (
    isAfterthought &&
    (next.lineIndex === sentence.lineIndex || tokens.at(-1)?.key === ":") &&
    next.tokens.some((_, at) => isValueAt(next, at))
  );
}

/** A bracket or a dash leads to a value by itself. After a comma it has to come at once. */
function isLinked({ tokens, lexicon }: Sentence, from: number, to: number): boolean {
  const between = tokens.slice(from, to);
  return (
    hasPhrase(tokens, lexicon.vagueness.valueLinks, from, to) ||
    between.some(({ key }) => /^[<>≤≥=~:—(]$/.test(key)) ||
    between.slice(-2).some(isClauseBreak)
  );
}

/** In "keep it short and friendly: 80 words" the value follows the whole phrase. */
function isRestated({ tokens, lexicon }: Sentence, vague: Vague, valueAt: number): boolean {
  const to = Math.min(valueAt, vague.to + 5);
  return (
    tokens.slice(vague.to, to).some(({ key }) => /^[:—(]$/.test(key)) ||
    hasPhrase(tokens, lexicon.vagueness.restatements, vague.to, to)
  );
}

export function definitionsIn(sentences: readonly Sentence[]): Definitions {
  const definitions: Definitions = { words: new Set(), nouns: new Set() };
  for (let index = 0; index < sentences.length; index++) {
    const sentence = sentences[index] as Sentence;
    if (mayDefine(sentence)) addDefinitions(sentence, definitions);
  }
  return definitions;
}

const definitionSigns = remember(({ vagueness }: Lexicon) =>
  anyOf(vagueness.constraints, vagueness.scales, vagueness.definers),
);

function mayDefine({ tokens, lexicon }: Sentence): boolean {
  let hasFigure = false;
  let hasMark = false;
  for (let at = 0; at < tokens.length; at++) {
    const { kind, key } = tokens[at] as Token;
    if (kind === "number" || kind === "slot") hasFigure = true;
    else if (kind === "quote" || (kind === "mark" && (key === "—" || key === ":"))) hasMark = true;
  }
  const hasValue = hasFigure || lexicon.grammar.numberWords.indexIn(tokens, 0, tokens.length) >= 0;
  return hasValue && (hasMark || hasPhrase(tokens, definitionSigns(lexicon)));
}

function addDefinitions(sentence: Sentence, { words, nouns }: Definitions): void {
  const { tokens, lexicon, passage } = sentence;
  const { vagueness } = lexicon;
  if (!hasValueIn(sentence, 0, tokens.length)) return;
  const definer = vagueness.definers.indexIn(tokens, 0, tokens.length);
  const termEnd = definer < 0 ? dashAfterTerm(tokens) : definer;
  if (termEnd > 0 && ordersIn(sentence).every(({ at }) => at >= termEnd))
    for (const { key } of tokens.slice(0, termEnd)) words.add(stemOf(key));
  for (let at = 0; at < tokens.length; at++) {
    const token = tokens[at] as Token;
    if (token.kind === "quote") for (const { key } of tokenize(passage.text, token, false)) words.add(stemOf(key));
  }

  const named = vagueness.constraints.or(vagueness.scales);
  for (let at = named.indexIn(tokens, 0, tokens.length); at >= 0; at = named.indexIn(tokens, at + 1, tokens.length)) {
    if (!named.hasAt(tokens, at) || !hasValueIn(sentence, at - NEAR - 1, at + NEAR + 2)) continue;
    const stem = stemOf(keyAt(tokens, at));
    if (vagueness.constraints.hasAt(tokens, at)) nouns.add(stem);
    // "Flag fast cues (over 17 characters a second)" holds for the later mentions too.
    if (vagueness.scales.hasAt(tokens, at) && tokens.slice(at, at + 3).some(({ key }) => key === "(")) words.add(stem);
  }
}

/** «Крупная сумма — от 500 000» defines with a dash. */
function dashAfterTerm(tokens: readonly Token[]): number {
  for (let at = 0; at <= NEAR && at < tokens.length; at++) {
    const { key } = tokens[at] as Token;
    if (key === "—" || key === ":") return at;
  }
  return -1;
}

function hasValueIn(sentence: Sentence, from: number, to: number): boolean {
  for (let at = Math.min(to, sentence.tokens.length) - 1; at >= from && at >= 0; at--)
    if (isValueAt(sentence, at)) return true;
  return false;
}

export function isDefined({ tokens, lexicon }: Sentence, vague: Vague, { words, nouns }: Definitions): boolean {
  const { vagueness, grammar } = lexicon;
  if (vague.noun !== undefined && nouns.has(stemOf(keyAt(tokens, vague.noun)))) return true;
  if (vague.kind === "count") return false;
  return tokens
    .slice(vague.from, vague.to)
    .filter(({ key }, at) => vague.from + at !== vague.noun && !grammar.functionWords.has(key) && !grammar.verbOf(key))
    .filter(({ key }) => !vagueness.degrees.has(key) && !vagueness.measures.has(key))
    .some(({ key }) => words.has(stemOf(key)));
}

/** "At most 80 words". */
export function statesLength(sentence: Sentence): boolean {
  const { tokens, lexicon } = sentence;
  return tokens.some(
    ({ key }, at) =>
      lexicon.vagueness.lengthUnits.has(key) &&
      (key.includes("-") ||
        [1, 2, 3].some(
          (back) => isValueAt(sentence, at - back) || lexicon.grammar.numberWords.hasAt(tokens, at - back),
        )),
  );
}
