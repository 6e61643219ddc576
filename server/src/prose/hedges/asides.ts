// Hedges that stand beside an order and can be lifted out of it: "if possible", "maybe".

import { hasPhrase, type Phrases, skipPhrases } from "../../language/phrases.ts";
import { isWord, keyAt, type Stretch } from "../../language/tokens.ts";
import { clauseEnd, clauseStart, isClauseBreak, isInsideClause, ordersIn } from "../orders.ts";
import type { Sentence } from "../prose.ts";
import { type Hedge, hasFallback } from "./hedge.ts";

export function escapeAt(sentence: Sentence, from: number, added: Phrases, next?: Sentence): Hedge | undefined {
  const { tokens, lexicon } = sentence;
  const { hedges, grammar } = lexicon;
  const orders = ordersIn(sentence);
  const custom = added.endAt(tokens, from);
  if (custom > 0) return { from, to: custom, kind: "aside" };

  const clause = hedges.escapeClauses.endAt(tokens, from);
  const isWholeClause =
    isClauseBreak(tokens[clause]) ||
    grammar.coordinators.hasAt(tokens, clause) ||
    (grammar.hasDistinctVerbForms && orders.some(({ at }) => at === clause));
  const to = Math.max(hedges.escapes.endAt(tokens, from), isWholeClause ? clause : 0);
  if (to === 0 || hasFallback(sentence, to, next)) return undefined;
  // "If possible duplicates remain" has an adjective. "Walk when possible instead of driving" has none.
  const followsOrder = orders.some(({ at }) => at < from) && grammar.fillers.hasAt(tokens, to);
  const goesOn = isWord(tokens[to]) && !grammar.functionWords.hasAt(tokens, to) && !followsOrder;
  if (goesOn && !grammar.hasDistinctVerbForms && !orders.some(({ at }) => at >= to && at <= to + 2)) return undefined;
  // With no order, "I work from home when I can" tells of the author.
  const isStory = orders.length === 0 && (sentence.describes || hasPhrase(tokens, grammar.firstPerson));
  return isStory && !isRequirement(sentence) ? undefined : { from, to, kind: "aside" };
}

export function adverbAt(sentence: Sentence, from: number): Hedge | undefined {
  const { tokens, lexicon } = sentence;
  const { hedges, grammar } = lexicon;
  const softener = hedges.softeners.endAt(tokens, from);
  const to = softener || hedges.likelihoods.endAt(tokens, from);
  if (to === 0 || isInsideClause(sentence, from, grammar.subordinators) || isValue(sentence, { from, to }))
    return undefined;

  const orders = ordersIn(sentence);
  const isSetOff = isClauseBreak(tokens[from - 1]) && isClauseBreak(tokens[to]);
  // «Не трогай кран — может сорвать резьбу» warns of what may happen.
  const opensOrder =
    isClauseBreak(tokens[from - 1]) &&
    orders.some(({ at, form }) => at === to && (from === 0 || form !== "infinitive"));
  if (grammar.finiteVerbs.hasAt(tokens, from) && !isSetOff && !opensOrder) return undefined;

  const after = keyAt(tokens, to) === "," ? to + 1 : to;
  const end = clauseEnd(tokens, after);
  const aside = { from, to, kind: "aside" } as const;
  // In "maybe fix did nothing" the verb is a noun.
  const following = orders.find(({ at }) => at >= after && at < end && !grammar.finiteVerbs.hasAt(tokens, at + 1));
  if (following && !hasPhrase(tokens, grammar.subordinators, after, following.at)) {
    const preamble = [grammar.fillers, grammar.obligations, grammar.negations, grammar.fillers];
    const isAdjacent = preamble.reduce((at, words) => skipPhrases(tokens, words, at), after) === following.at;
    if (isAdjacent || softener > 0 || grammar.hasFreeWordOrder) return aside;
  }
  // «Может, заодно посчитаешь» asks with the future tense.
  if (isSetOff && tokens.slice(after, end).some(({ key }) => grammar.isRequest(key)))
    return { ...aside, kind: "evasion" };

  const isAfterOrder = orders.some(({ at }) => at < from) && !hasPhrase(tokens, grammar.finiteVerbs, to, end);
  const isInRelative = isSetOff && hasPhrase(tokens, grammar.subordinators, clauseStart(tokens, from - 1), from);
  const softensOrder = isAfterOrder && !isInRelative;
  if (softener === 0) return softensOrder && isSetOff && !tokens[to + 1] ? aside : undefined;
  const isWish =
    hedges.wishes.endAt(tokens, from) > 0 &&
    (from === 0 || grammar.hasFreeWordOrder || isRequirement(sentence)) &&
    !hasPhrase(tokens, grammar.thirdPersons, 0, from);
  return softensOrder || isWish ? aside : undefined;
}

/** "yes, no or maybe" offers the word as an answer. */
function isValue({ tokens, lexicon }: Sentence, { from, to }: Stretch): boolean {
  const isJoined = (key: string): boolean => key === "/" || key === "|" || lexicon.results.choiceJoiners.has(key);
  return (
    (isJoined(keyAt(tokens, from - 1)) && !isWord(tokens[to])) ||
    isJoined(keyAt(tokens, to)) ||
    lexicon.grammar.articles.hasAt(tokens, from - 1)
  );
}

/** It states a need, or is an item under an order such as "Include:". */
export function isRequirement({ tokens, lexicon, leadIn }: Sentence): boolean {
  if (hasPhrase(tokens, lexicon.vagueness.needs)) return true;
  if (!leadIn) return false;
  const { layout, results } = leadIn.lexicon;
  return (
    ordersIn(leadIn).length > 0 || [layout.taskLabels, results.leadIns].some((words) => hasPhrase(leadIn.tokens, words))
  );
}
