// What a vague word is doing in its sentence. The same word is a fault in an order and harmless in a remark.
import { clauseStart, isClauseBreak, isStatement, type Order, ordersIn, verbEnd } from "../orders.ts";
import { hasPhrase, type Phrases } from "../phrases.ts";
import type { Sentence } from "../prose.ts";
import { isWord, keyAt } from "../tokens.ts";

export interface Setting {
  /**
   * `test` decides what an order applies to: "if the delay is long". `question` is left to the role's judgement:
   * "check whether it is long". `need` is a requirement with no order, `note` a fragment that may be one, and `fact`
   * any other statement.
   */
  kind: "order" | "test" | "question" | "need" | "note" | "fact";
  /** The order that it falls under. */
  order?: Order;
}

export function settingAt(sentence: Sentence, index: number): Setting {
  const { tokens, lexicon } = sentence;
  const { grammar, vagueness } = lexicon;
  const orders = ordersIn(sentence);
  const before = orders.findLast(({ at }) => at <= index);
  // Russian puts an object before its verb as readily as after it.
  const ahead = grammar.hasFreeWordOrder ? orders.find(({ at }) => at > index) : undefined;
  const order = ahead && clauseStart(tokens, ahead.at) <= index && !isJoined(sentence, index, ahead) ? ahead : before;
  const opener = subordinatorBefore(sentence, index, order && order.at <= index ? order.at : -1);
  const isRule = orders.length > 0 || hasPhrase(tokens, vagueness.needs) || isUnderOrder(sentence);

  if (opener !== undefined) return { kind: kindOfClause(sentence, opener, order, isRule), order };
  if (isUnder(sentence, order, vagueness.derivingVerbs)) return { kind: "question", order };
  // "Do not list cheap items" filters as "drop cheap items" does.
  const isExcluded = order?.isNegated && isUnder(sentence, order, vagueness.admittingVerbs);
  if (isExcluded || isUnder(sentence, order, vagueness.filteringVerbs)) return { kind: "test", order };
  // "For large orders, ask for a deposit."
  if (!order && orders.length > 0) return { kind: grammar.prepositions.has(keyAt(tokens, 0)) ? "test" : "fact" };
  return { kind: order ? "order" : isRule ? "need" : isFragment(sentence) ? "note" : "fact", order };
}

function kindOfClause(sentence: Sentence, opener: number, order: Order | undefined, isRule: boolean): Setting["kind"] {
  const { tokens, lexicon } = sentence;
  const { grammar, vagueness, results, hedges } = lexicon;
  const key = keyAt(tokens, opener);
  if (grammar.questionParticles.has(key)) return "question";
  if (grammar.conditionals.endAt(tokens, opener) > 0) {
    // "Check if it is too long" asks, as "whether" would.
    return order && order.at === opener - 1 && isUnder(sentence, order, results.ponderingVerbs) ? "question" : "test";
  }
  if (grammar.reasons.endAt(tokens, opener) > 0) return "fact";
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
  return keyAt(tokens, opener - 1) === "," && lexicon.grammar.functionWords.has(keyAt(tokens, opener - 2));
}

export function isUnder(sentence: Sentence, order: Order | undefined, verbs: Phrases): boolean {
  return order !== undefined && verbEnd(sentence, order, verbs) > 0;
}

function isJoined({ tokens, lexicon }: Sentence, from: number, order: Order): boolean {
  return hasPhrase(tokens, lexicon.grammar.coordinators, from, order.at);
}

/** The word that opens the clause at `index`, if that clause hangs on another. */
function subordinatorBefore({ tokens, lexicon }: Sentence, index: number, orderAt: number): number | undefined {
  for (let at = index - 1; at > orderAt && !isClauseBreak(tokens[at]); at--) {
    if (lexicon.grammar.subordinators.endAt(tokens, at) > 0) return at;
  }
  // «Не слишком ли дорого» asks with a particle that comes second.
  return lexicon.grammar.hasFreeWordOrder && lexicon.grammar.questionParticles.has(keyAt(tokens, index + 1))
    ? index + 1
    : undefined;
}

/** A line such as «Толстостенное сушить подольше» or "A few options, please" states nothing, so it asks. */
function isFragment(sentence: Sentence): boolean {
  return !isStatement(sentence) && sentence.tokens.at(-1)?.key !== "?" && sentence.line.kind !== "item";
}

/** An item of a list that an order opens. */
function isUnderOrder({ leadIn }: Sentence): boolean {
  return leadIn !== undefined && ordersIn(leadIn).length > 0;
}
