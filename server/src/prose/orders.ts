// Finds what a sentence tells the model to do.

import type { Lexicon } from "../language/lexicon/index.ts";
import type { Grammar, Verb } from "../language/lexicon/parts/grammar.ts";
import { anyOf, hasPhrase, type Phrases, skipPhrases } from "../language/phrases.ts";
import { remember } from "../language/remember.ts";
import { isWord, keyAt, type Token, tokenAt } from "../language/tokens.ts";

export interface Order extends Verb {
  /** The index of the verb. */
  at: number;
  isNegated: boolean;
}

/** As much of a sentence as grammar needs. */
export interface TokenizedText {
  tokens: readonly Token[];
  lexicon: Lexicon;
  /** The cache of `ordersIn`. It notes the tokens that were read, because a copy of the sentence may have others. */
  parsed?: { tokens: readonly Token[]; orders: Order[] };
}

const CLAUSE_MARKS = new Set([",", ";", ":", "—", "(", ")", "→", ".", "!", "?", "…"]);

export function ordersIn(sentence: TokenizedText): Order[] {
  const { tokens, lexicon, parsed } = sentence;
  if (parsed?.tokens === tokens) return parsed.orders;
  let orders = lexicon.grammar.hasDistinctVerbForms ? ordersByForm(sentence) : ordersByPlace(sentence);
  if (orders.length === 0) orders = statedDuties(sentence);
  sentence.parsed = { tokens, orders };
  return orders;
}

/** The keys are listed, because in Node 20 a spread followed by more keys is many times slower. */
function orderOf({ lemma, form, isPolite }: Verb, at: number, isNegated: boolean): Order {
  return { lemma, form, isPolite, at, isNegated };
}

/** The index after the verb phrase, when the order's verb is in the list; else 0. */
export function verbEnd({ tokens }: TokenizedText, order: Order, verbs: Phrases): number {
  return verbs.endAt(tokens, order.at, order.lemma);
}

export function ordersWith(sentence: TokenizedText, verbs: Phrases): Order[] {
  return ordersIn(sentence).filter((order) => !order.isNegated && verbEnd(sentence, order, verbs) > 0);
}

/** Whether the words have a subject or a verb that only tells what is so. A fragment has neither. */
export function isStatement({ tokens, lexicon: { grammar } }: TokenizedText): boolean {
  return tokens.some(({ kind, key }) => kind === "word" && grammar.isTelling(key));
}

/** True past either end of the sentence too. */
export function isClauseBreak(token: Token | undefined): boolean {
  return token === undefined || (token.kind === "mark" && CLAUSE_MARKS.has(token.key));
}

export function clauseStart(tokens: readonly Token[], index: number): number {
  let start = index;
  for (; start > 0 && start <= tokens.length; start--) {
    const { kind, key } = tokens[start - 1] as Token;
    if (kind === "mark" && CLAUSE_MARKS.has(key)) break;
  }
  return start;
}

export function clauseEnd(tokens: readonly Token[], index: number): number {
  let end = index;
  for (; end >= 0 && end < tokens.length; end++) {
    const { kind, key } = tokens[end] as Token;
    if (kind === "mark" && CLAUSE_MARKS.has(key)) break;
  }
  return end;
}

/** Whether one of `openers` stands earlier in the clause, with no new order after it. */
export function isInsideClause(sentence: TokenizedText, index: number, openers: Phrases): boolean {
  const lastOrder = ordersIn(sentence).findLast(({ at }) => at < index)?.at ?? -1;
  return hasPhrase(sentence.tokens, openers, Math.max(clauseStart(sentence.tokens, index), lastOrder + 1), index);
}

/** Everything that may stand between the start of a clause and its order. */
const preambleOf = remember(({ grammar, hedges }: Lexicon) =>
  anyOf(
    anyOf(grammar.fillers, grammar.negations, grammar.obligations),
    anyOf(hedges.softeners, hedges.likelihoods, hedges.escapes, hedges.openers),
  ),
);

function ordersByPlace({ tokens, lexicon }: TokenizedText): Order[] {
  const { grammar } = lexicon;
  const orders: Order[] = [];
  const preamble = preambleOf(lexicon);
  let mainClause = 0;
  for (let start = 0; start < tokens.length; start = nextClause(tokens, start, grammar)) {
    const before = tokenAt(tokens, start - 1);
    const isJoined = isWord(before);
    if (before && !isJoined && before.key !== ",") mainClause = start;

    const at = skipPhrases(tokens, preamble, start === mainClause ? afterPreface(tokens, start, lexicon) : start);
    const verb = verbAt(tokens, at, grammar);
    if (!verb || (at === start && !standsAsOrder(tokens, at, grammar))) continue;
    // In "dates, costs and plan changes" nothing is ordered: a later verb needs an order or a preface before it.
    const isContinued = start > mainClause && at === start;
    if (
      isContinued &&
      !hasObject(tokens, at, grammar) &&
      !(orders.length === 0 && !isJoined && opensWithPreface(tokens, mainClause, grammar))
    ) {
      if (orders.length === 0 || !isWord(tokens[at + 1]) || isClauseBreak(tokens[at + 2])) continue;
    }
    if (isContinued && grammar.word.and.hasAt(tokens, at + 1) && !grammar.verbOf(keyAt(tokens, at + 2))) continue;
    // "…, so pad the dates" follows a statement. "Risks and plan changes" has no object to show a verb.
    if (isContinued && isJoined && orders.length === 0 && !hasObject(tokens, at, grammar)) continue;
    if (
      isContinued &&
      grammar.word.and.has(before?.key) &&
      orders.length === 0 &&
      !isClauseBreak(tokens[start - 2]) &&
      !grammar.articles.hasAt(tokens, at + 1)
    )
      continue;
    const inherits = grammar.word.or.has(before?.key) && orders.at(-1)?.isNegated === true;
    orders.push(orderOf(verb, at, inherits || hasPhrase(tokens, grammar.negations, start, at)));
    start = at;
  }
  return orders;
}

/** The index after the next clause break or coordinator, from `from` on. */
function nextClause(tokens: readonly Token[], from: number, { coordinators }: Grammar): number {
  const end = clauseEnd(tokens, from);
  const joiner = coordinators.indexIn(tokens, from, end);
  return (joiner < 0 ? end : joiner) + 1;
}

/** Past "The Registrar shall", or "For each piece" with no comma after it; else `start`. */
function afterPreface(tokens: readonly Token[], start: number, lexicon: Lexicon): number {
  const { grammar, results } = lexicon;
  if (grammar.prepositions.hasAt(tokens, start) && results.eachItem.hasAt(tokens, start + 1)) {
    const opensOrder = (at: number): boolean =>
      grammar.verbOf(keyAt(tokens, at))?.form === "imperative" && grammar.determiners.hasAt(tokens, at + 1);
    return [start + 3, start + 4, start + 2].find(opensOrder) ?? start;
  }
  const subjectEnd = afterSubject(tokens, start, lexicon);
  return (subjectEnd > start && grammar.duties.endAt(tokens, subjectEnd)) || start;
}

/** Past a short noun phrase that names somebody at work, else `start`. A customer is given no orders. */
function afterSubject(tokens: readonly Token[], start: number, { grammar, identity }: Lexicon): number {
  const first = skipPhrases(tokens, grammar.articles, start);
  // "He or she shall", in a regulation.
  const pronoun = grammar.officeHolders.endAt(tokens, start);
  if (pronoun > 0) return pronoun;
  for (let at = first; at < first + 3 && isWord(tokens[at]) && !grammar.functionWords.hasAt(tokens, at); at++) {
    const key = keyAt(tokens, at);
    if (identity.isOccupation(key) && !identity.isOccupation(keyAt(tokens, at + 1))) {
      if (identity.outsiders.has(key)) return start;
      return grammar.word.of.hasAt(tokens, at + 1) ? at + 3 : at + 1;
    }
  }
  return start;
}

/** A job description gives its orders in the present tense: "Checks the totals", «Ты проверяешь суммы». */
function statedDuties({ tokens, lexicon }: TokenizedText): Order[] {
  const { grammar, identity } = lexicon;
  const isAddressed = identity.addressees.hasAt(tokens, 0) || grammar.familiarAddress.hasAt(tokens, 0);
  const lemmaAt = (at: number): string | undefined => {
    const key = keyAt(tokens, at);
    if (isAddressed && !grammar.hasDistinctVerbForms) return grammar.verbOf(key)?.lemma === key ? key : undefined;
    // "Reviews the draft", but not "Reviews often mention the price".
    const hasObject = grammar.hasDistinctVerbForms || grammar.determiners.hasAt(tokens, at + 1);
    return hasObject && !grammar.finiteVerbs.has(key) ? grammar.presentOf(key) : undefined;
  };
  const first = skipPhrases(tokens, grammar.fillers, isAddressed ? 1 : 0);
  if (identity.plumbing.hasAt(tokens, first) || !lemmaAt(first)) return [];
  return tokens.flatMap((_, at): Order[] => {
    const lemma =
      at === first || (at > first && grammar.hasDistinctVerbForms) || grammar.listJoiners.hasAt(tokens, at - 1)
        ? lemmaAt(at)
        : undefined;
    const isMain = !hasPhrase(tokens, grammar.subordinators, clauseStart(tokens, at), at + 2) || at === first;
    return lemma && isMain ? [{ lemma, form: "present", at, isNegated: grammar.negations.hasAt(tokens, at - 1) }] : [];
  });
}

function verbAt(tokens: readonly Token[], at: number, grammar: Grammar): Verb | undefined {
  const key = keyAt(tokens, at);
  const verb = grammar.verbOf(key);
  if (verb) return verb.form === "imperative" ? verb : undefined;
  const isPlaced = grammar.determiners.hasAt(tokens, at + 1) || grammar.word.please.hasAt(tokens, at - 1);
  const isGuessed = isPlaced && grammar.mayBeVerb(key);
  return isGuessed ? { lemma: key, form: "imperative" } : undefined;
}

function hasObject(tokens: readonly Token[], at: number, grammar: Grammar): boolean {
  const next = tokens[at + 1];
  if (!next || next.kind === "mark") return next?.key === ":";
  return (
    next.kind !== "word" ||
    (grammar.functionWords.has(next.key) && !grammar.word.of.has(next.key) && !grammar.coordinators.has(next.key))
  );
}

function opensWithPreface(tokens: readonly Token[], start: number, grammar: Grammar): boolean {
  const { subordinators, prepositions, fillers, verbOf } = grammar;
  return (
    anyOf(subordinators, prepositions, fillers).endAt(tokens, start) > 0 ||
    verbOf(keyAt(tokens, start))?.form === "gerund" ||
    isClauseBreak(tokens[start + 1])
  );
}

/** "Review comments may be rude" and "Order: oak table" open with a noun. */
function standsAsOrder(tokens: readonly Token[], at: number, grammar: Grammar): boolean {
  if (grammar.word.of.hasAt(tokens, at + 1)) return grammar.verbsBeforeOf.hasAt(tokens, at);
  for (let next = at + 1; next <= at + 3 && isWord(tokens[next]); next++) {
    if (grammar.finiteVerbs.hasAt(tokens, next)) return false;
    if (grammar.functionWords.hasAt(tokens, next)) return true;
    // "Group shots reproduce badly", "Staff move often".
    const isSubject = grammar.looksLike.plural?.test(keyAt(tokens, next - 1))
      ? next > at + 1
      : next === at + 1 && grammar.collectives.hasAt(tokens, at);
    if (isSubject && grammar.verbOf(keyAt(tokens, next))?.form === "imperative" && isWord(tokens[next + 1]))
      return false;
  }
  return true;
}

function ordersByForm({ tokens, lexicon }: TokenizedText): Order[] {
  const { grammar, hedges } = lexicon;
  const orders: Order[] = [];
  for (let at = 0; at < tokens.length; at++) {
    const token = tokens[at] as Token;
    const verb = token.kind === "word" ? grammar.verbOf(token.key) : undefined;
    if (!verb) continue;
    const start = clauseStart(tokens, at);
    if (verb.form === "infinitive") {
      const opensSentence =
        skipPhrases(tokens, preambleOf(lexicon), start) >= at && (start === 0 || /[:—]/.test(keyAt(tokens, start - 1)));
      const isContinued =
        orders.at(-1)?.form === "infinitive" && (at === start || grammar.coordinators.hasAt(tokens, at - 1));
      const governors = anyOf(grammar.obligations, hedges.openers, hedges.softeners);
      const isGoverned = hasPhrase(tokens, governors, start) && !hasPhrase(tokens, grammar.subordinators, start, at);
      // «Поставщиков с долгой доставкой не рассматривать» has no other verb for the infinitive to hang on.
      const isAlone =
        !isStatement({ tokens: tokens.slice(0, clauseEnd(tokens, at)), lexicon }) &&
        orders.length === 0 &&
        !hasPhrase(tokens, grammar.subordinators, start, at) &&
        !hasPhrase(tokens, hedges.modals);
      if (!opensSentence && !isContinued && !isGoverned && !isAlone) continue;
    }
    const negationFrom = verb.form === "infinitive" ? Math.max(start, at - 2) : at - 1;
    orders.push(orderOf(verb, at, hasPhrase(tokens, grammar.negations, negationFrom, at)));
  }
  return orders;
}
