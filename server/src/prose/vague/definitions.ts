// Whether a vague word is given its value in another sentence.
import { stemOf } from "../../language/lexicon/endings.ts";
import type { Lexicon } from "../../language/lexicon/index.ts";
import { anyOf, hasPhrase } from "../../language/phrases.ts";
import { remember } from "../../language/remember.ts";
import { keyAt, type Token, tokenize } from "../../language/tokens.ts";
import { initialsTable } from "../../language/trie.ts";
import { ordersIn } from "../orders.ts";
import type { Sentence } from "../prose.ts";
import type { Vague } from "./vague.ts";
import { isValueAt, NEAR } from "./values.ts";

/** What a prompt gives values to, by stem. */
interface Definitions {
  /** Vague words: "large" in "Large means over $5,000". */
  words: Set<string>;
  /** Limits: "budget" in "The budget is $5,000". */
  nouns: Set<string>;
}

/** Returns the definitions read so far, which include all those of these stems. */
type DefinitionsOf = (stems: readonly string[]) => Definitions;

/** Each search is a pass over the prompt, so after this many it pays to read all that is left. */
const MOST_SEARCHES = 3;

/** A sentence is read for definitions only when a word that it may hold is asked about. */
export function definitionsIn(sentences: readonly Sentence[]): DefinitionsOf {
  const definitions: Definitions = { words: new Set(), nouns: new Set() };
  const searched = new Set<string>();
  let unread = sentences;
  return (stems) => {
    if (searched.has(stems.join())) return definitions;
    const readsAll = searched.add(stems.join()).size > MOST_SEARCHES;
    const initials = initialsTable(stems);
    unread = unread.filter((sentence) => {
      if (!readsAll && !mayHold(sentence, stems, initials)) return true;
      if (mayDefine(sentence)) addDefinitions(sentence, definitions);
      return false;
    });
    return definitions;
  };
}

export function isDefined({ tokens, lexicon }: Sentence, vague: Vague, definitionsOf: DefinitionsOf): boolean {
  const { vagueness, grammar } = lexicon;
  const noun = vague.noun === undefined ? [] : [stemOf(keyAt(tokens, vague.noun))];
  const own = (vague.kind === "count" ? [] : tokens.slice(vague.from, vague.to))
    .filter(({ key }, at) => vague.from + at !== vague.noun && !grammar.functionWords.has(key) && !grammar.verbOf(key))
    .filter(({ key }) => !vagueness.degrees.has(key) && !vagueness.measures.has(key))
    .map(({ key }) => stemOf(key));
  if (noun.length + own.length === 0) return false;
  const { words, nouns } = definitionsOf([...noun, ...own]);
  return noun.some((stem) => nouns.has(stem)) || own.some((stem) => words.has(stem));
}

/** A cheap test by first letters. A quotation always passes, because its words are not tokens. */
function mayHold({ tokens }: Sentence, stems: readonly string[], initials: Uint8Array): boolean {
  for (let at = 0; at < tokens.length; at++) {
    const { kind, word } = tokens[at] as Token;
    if (kind === "quote" || (initials[word.initials] && stems.includes(stemOf(word.key)))) return true;
  }
  return false;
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
