// What a vague word is doing in its sentence. The same word is a fault in an order and harmless in a remark.

import { firstPhrase, hasPhrase, type Phrases } from "../../language/phrases.ts";
import { isWord, keyAt } from "../../language/tokens.ts";
import { clauseEnd, clauseStart, isClauseBreak, isStatement, type Order, ordersIn, verbEnd } from "../orders.ts";
import type { Sentence } from "../prose.ts";

export interface Usage {
  /**
   * `test` decides what an order applies to: "if the delay is long". `question` is left to the role's judgement:
   * "check whether it is long". `need` is a requirement with no order, `note` a fragment that may be one, and `fact`
   * any other statement.
   */
  kind: "order" | "test" | "question" | "need" | "note" | "fact";
  /** The order that it falls under. */
  order?: Order;
}

const LONGEST_NOTE = 5;

export function usageAt(sentence: Sentence, index: number): Usage {
  const { tokens, lexicon } = sentence;
  const { grammar, vagueness } = lexicon;
  const orders = ordersIn(sentence);
  const before = orders.findLast(({ at }) => at <= index);
  const ahead = grammar.hasFreeWordOrder ? orders.find(({ at }) => at > index) : undefined;
  const order =
    ahead &&
    (clauseStart(tokens, ahead.at) <= index || (!before && isInset(sentence, index, ahead))) &&
    !isJoined(sentence, index, ahead)
      ? ahead
      : before;
  const opener = subordinatorBefore(sentence, index, order && order.at <= index ? order.at : -1);
  const isNeeded = isNeededAt(sentence, index);
  const isRule = orders.length > 0 || isNeeded || isUnderOrder(sentence);

  if (opener !== undefined) return { kind: kindOfClause(sentence, opener, order, isRule), order };
  if (order && isRemark(sentence, order, index)) return { kind: "fact" };
  if (isUnder(sentence, order, vagueness.derivingVerbs)) return { kind: "question", order };
  // "Do not list cheap items" filters as "drop cheap items" does.
  const isExcluded = order?.isNegated && isUnder(sentence, order, vagueness.admittingVerbs);
  if (isExcluded || isUnder(sentence, order, vagueness.filteringVerbs)) return { kind: "test", order };
  // "For large orders, ask for a deposit."
  if (!order && orders.length > 0) return { kind: vagueness.cases.hasAt(tokens, 0) ? "test" : "fact" };
  if (order) return { kind: "order", order };
  if (isNeeded || isUnderOrder(sentence)) return { kind: "need" };
  if (describesWholeClass(sentence, index)) return { kind: "need" };
  return { kind: isFragment(sentence) ? "note" : "fact" };
}

/** A word such as "must" applies to its own clause, and to a clause that only continues it. */
function isNeededAt(sentence: Sentence, index: number): boolean {
  const { tokens, lexicon } = sentence;
  const start = clauseStart(tokens, index);
  const to = lexicon.grammar.hasFreeWordOrder ? clauseEnd(tokens, index) : index;
  if (hasPhrase(tokens, lexicon.vagueness.needs, start, to)) return true;
  if (start <= 1 && hasPhrase(tokens, lexicon.vagueness.needs, index, clauseEnd(tokens, index))) return true;
  const isOwnStatement = isStatement({ tokens: tokens.slice(start, clauseEnd(tokens, index)), lexicon });
  return !isOwnStatement && hasPhrase(tokens, lexicon.vagueness.needs, 0, start);
}

/** "Skip the shorts, their audience is rather young" adds a remark of its own after the order. */
function isRemark({ tokens, lexicon }: Sentence, order: Order, index: number): boolean {
  const { grammar, vagueness } = lexicon;
  const start = clauseStart(tokens, index);
  const clause = tokens.slice(start, clauseEnd(tokens, index));
  if (start <= order.at || keyAt(tokens, start - 1) === "(" || hasPhrase(clause, vagueness.needs)) return false;
  // `isStatement` is not used for English, where it would take many plural nouns for verbs.
  const hasOwnVerb = grammar.hasDistinctVerbForms
    ? isStatement({ tokens: clause, lexicon })
    : hasPhrase(clause, grammar.finiteVerbs);
  return hasOwnVerb || hasPhrase(clause, grammar.remarkOpeners, 0, 2);
}

/** "Patients with a high temperature go first" sorts a whole class of things. */
function describesWholeClass({ tokens, lexicon }: Sentence, index: number): boolean {
  const { vagueness } = lexicon;
  const isOpening = clauseStart(tokens, index) === 0 && !isStatement({ tokens: tokens.slice(1, index), lexicon });
  const isCase = index <= 5 && isOpening && hasPhrase(tokens, vagueness.outcomes, index, clauseEnd(tokens, index));
  // "Late returns get a hefty fine" has the vague word in the outcome.
  const outcome = firstPhrase(tokens, vagueness.outcomes, Math.max(1, index - 2), index);
  const isAwarded =
    outcome !== undefined && clauseStart(tokens, index) === 0 && !hasPhrase(tokens, lexicon.grammar.otherSubjects);
  return isCase || (isAwarded && hasPhrase(tokens, vagueness.measures, index, index + 3));
}

function kindOfClause(sentence: Sentence, opener: number, order: Order | undefined, isRule: boolean): Usage["kind"] {
  const { tokens, lexicon } = sentence;
  const { grammar, vagueness, results, hedges } = lexicon;
  const key = keyAt(tokens, opener);
  if (grammar.questionParticles.has(key)) return "question";
  if (grammar.conditionals.endAt(tokens, opener) > 0) {
    if (!isRule && !hasPhrase(tokens, grammar.ifWords, opener, opener + 1)) return "fact";
    // "Check if it is too long" asks, as "whether" would.
    return order && order.at === opener - 1 && isUnder(sentence, order, results.ponderingVerbs) ? "question" : "test";
  }
  if (grammar.reasons.endAt(tokens, opener) > 0) return "fact";
  // In English a comma makes the clause an aside: "the mower, which crosses a few times a year".
  const isAside = !grammar.setsOffEveryClause && keyAt(tokens, opener - 1) === ",";
  if (isAside && grammar.relatives.has(key)) return "fact";
  // "Samples that have thawed many times are lost" lays down a rule for a whole class.
  const isClass =
    grammar.relatives.has(key) &&
    opener <= 3 &&
    !hasPhrase(tokens, grammar.definites, 0, opener) &&
    !isStatement({ tokens: tokens.slice(0, opener - 1), lexicon });
  if (!isRule) return isClass ? "test" : "fact";
  const isDirect =
    order !== undefined && order.at < opener && tokens.slice(order.at + 1, opener).filter(isWord).length <= 1;
  if (isUnder(sentence, order, vagueness.derivingVerbs)) return "question";
  if (isDirect && grammar.complements.has(key) && isUnder(sentence, order, hedges.sayingVerbs)) return "need";
  if (isDirect && grammar.complements.has(key) && isUnder(sentence, order, results.recordingVerbs)) return "need";
  const isAsked = grammar.questionWords.has(key) && (isDirect || !grammar.relatives.has(key));
  return isAsked &&
    !isUnder(sentence, order, vagueness.filteringVerbs) &&
    !isUnder(sentence, order, vagueness.changingVerbs) &&
    !isPointedAt(sentence, opener)
    ? "question"
    : "test";
}

/** «Те, что висят давно» narrows a noun with the word that otherwise asks. */
function isPointedAt({ tokens, lexicon }: Sentence, opener: number): boolean {
  return keyAt(tokens, opener - 1) === "," && lexicon.grammar.functionWords.hasAt(tokens, opener - 2);
}

export function isUnder(sentence: Sentence, order: Order | undefined, verbs: Phrases): boolean {
  return order !== undefined && verbEnd(sentence, order, verbs) > 0;
}

/** «Работы, требующие больших затрат, перенести» has its object first, and a phrase set into it. */
function isInset(sentence: Sentence, index: number, order: Order): boolean {
  const { tokens, lexicon } = sentence;
  const start = clauseStart(tokens, index);
  const isParticiple = start > 1 && lexicon.grammar.looksLike.participle?.test(keyAt(tokens, start)) === true;
  return (
    isParticiple &&
    clauseEnd(tokens, index) + 1 === clauseStart(tokens, order.at) &&
    !isStatement({ tokens: tokens.slice(0, start), lexicon })
  );
}

function isJoined({ tokens, lexicon }: Sentence, from: number, order: Order): boolean {
  return hasPhrase(tokens, lexicon.grammar.coordinators, from, order.at);
}

/** The word that opens the clause at `index`, if that clause hangs on another. */
function subordinatorBefore({ tokens, lexicon }: Sentence, index: number, orderAt: number): number | undefined {
  // "If there are problems (a shortage, many returns)" spells out its condition in the brackets.
  const bracket = tokens.findLastIndex(({ key }, at) => at < index && (key === "(" || key === ")"));
  const isSpelledOut =
    keyAt(tokens, bracket) === "(" && hasPhrase(tokens, lexicon.grammar.ifWords, clauseStart(tokens, bracket), bracket);
  for (let at = (isSpelledOut ? bracket : index) - 1; at > orderAt && !isClauseBreak(tokens[at]); at--) {
    if (lexicon.grammar.subordinators.endAt(tokens, at) > 0) return at;
  }
  // «Не слишком ли дорого» asks with a particle that comes second.
  return lexicon.grammar.questionParticles.hasAt(tokens, index + 1) ? index + 1 : undefined;
}

/** A line such as «Толстостенное сушить подольше» or "A few options, please" states no fact, so it is a request. */
function isFragment(sentence: Sentence): boolean {
  const { tokens, line } = sentence;
  return tokens.length <= LONGEST_NOTE && !isStatement(sentence) && tokens.at(-1)?.key !== "?" && line.kind !== "item";
}

/** An item of a list that an order opens. */
function isUnderOrder({ leadIn }: Sentence): boolean {
  return leadIn !== undefined && ordersIn(leadIn).length > 0;
}
