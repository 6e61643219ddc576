// The parts that a role's result should have, read from its task and from what later roles take.
import type { Lexicon } from "../../lexicon/lexicon.ts";
import type { Chain, Role } from "../../model/chain.ts";
import { sentencesOf } from "../../model/sentences.ts";
import { capitalise } from "../../text/capitals.ts";
import { textOf } from "../../text/lines.ts";
import { nameKey } from "../../text/names.ts";
import { headOf, isVagueResult, nounPhrasesAt, objectAt } from "../../text/nouns.ts";
import { type Order, ordersIn, ordersWith, verbEnd } from "../../text/orders.ts";
import { hasPhrase } from "../../text/phrases.ts";
import type { Sentence } from "../../text/prose.ts";
import { keyAt, rangeOf, type Stretch } from "../../text/tokens.ts";
import type { ProposedField } from "./handoff-text.ts";
import { takenFrom } from "./takings.ts";
import { byTopic } from "./topics.ts";

const FEWEST = 2;
const MOST = 5;
const LONGEST_NAME = 4;
const LONGEST_QUESTION = 7;

export function proposeFields(chain: Chain, role: Role, lexicon: Lexicon): ProposedField[] {
  const sentences = sentencesOf(role);
  const used = takenFrom(chain, role).flatMap(({ sentence, phrase }) => fieldOf(sentence, phrase) ?? []);
  const workedOut = sentences.flatMap((sentence) =>
    ordersWith(sentence, sentence.lexicon.results.findingVerbs).flatMap((order) =>
      nounPhrasesAt(sentence, verbEnd(sentence, order, sentence.lexicon.results.findingVerbs)).flatMap(
        (phrase) => fieldOf(sentence, phrase, isChecked(sentence, order)) ?? [],
      ),
    ),
  );
  const named = distinct(chain, [...used, ...workedOut, ...sentences.flatMap(questionsIn)]);
  if (named.length >= FEWEST) return named.slice(0, MOST);

  const { workKinds, defaultFields } = lexicon.wording;
  // One named part is the conclusion, and needs only its evidence.
  const usual =
    named.length > 0 ? defaultFields.slice(1, 2) : (byTopic(workKinds, sentences)[0]?.fields ?? defaultFields);
  return distinct(chain, [...named, ...usual.map(([name, hint]) => ({ name, hint }))]);
}

/** "Work out what happened" asks for the field "What happened". */
function questionsIn(sentence: Sentence): ProposedField[] {
  const { tokens, lexicon, passage } = sentence;
  const { results, grammar, wording } = lexicon;
  return ordersIn(sentence).flatMap((order) => {
    const verb = Math.max(
      ...[results.ponderingVerbs, results.findingVerbs].map((verbs) => verbEnd(sentence, order, verbs)),
    );
    if (verb === 0 || order.isNegated || results.readingVerbs.has(order.lemma)) return [];
    const from = keyAt(tokens, verb) === "," || results.aboutWords.hasAt(tokens, verb) ? verb + 1 : verb;
    const clause = objectAt(sentence, from);
    const joiner = clause.findIndex(({ key }) => grammar.listJoiners.has(key));
    const words = joiner < 0 ? clause : clause.slice(0, joiner);
    const isYesOrNo = hasPhrase(words, grammar.yesOrNoWords, 0, 3);
    const isQuestion = isYesOrNo || grammar.questionWords.hasAt(words, 0);
    // "Consider how it would look to you" is a way of thinking, and cut at "and" it may be half a thought.
    const isPlain = words.every(({ kind, key }) => kind === "word" && !grammar.pronouns.has(key));
    const isWhole = joiner < 0 || joiner === clause.length - 1 || grammar.questionWords.hasAt(clause, joiner + 1);
    if (!isQuestion || !isPlain || !isWhole || words.length < 2 || words.length > LONGEST_QUESTION) return [];
    const name = capitalise(textOf(passage.text, rangeOf(words)).replace(/\s+/g, " "));
    return [{ name, hint: isYesOrNo ? wording.hints.yesOrNo : wording.hints.text }];
  });
}

/** "Check the lease" has the material for its object, and only "check the price" a part of the result. */
function isChecked(sentence: Sentence, order: Order): boolean {
  const { results } = sentence.lexicon;
  return results.ponderingVerbs.has(order.lemma) && verbEnd(sentence, order, results.spottingVerbs) === 0;
}

function fieldOf(sentence: Sentence, phrase: Stretch, mustBeFigure = false): ProposedField | undefined {
  const { tokens, lexicon, passage } = sentence;
  const { wording, vagueness } = lexicon;
  const words = tokens.slice(phrase.from, phrase.to);
  const head = headOf(words, lexicon)?.key;
  const isMeasure = vagueness.measures.has(head);
  const isFigure = vagueness.constraints.has(head) || vagueness.sums.has(head);
  if (words.length > LONGEST_NAME || isVagueResult(words, lexicon) || (mustBeFigure && !isFigure)) return undefined;
  const isGraded = [vagueness.judgements, vagueness.scales, vagueness.amounts].some((list) => hasPhrase(words, list));
  if (isGraded) return undefined;
  const name = wording.fieldName(textOf(passage.text, rangeOf(tokens, phrase)).split(/\s+/));
  return name ? { name: capitalise(name), hint: isMeasure ? wording.hints.measure : wording.hints.text } : undefined;
}

/** A field named like an input would take over that input's slots. */
function distinct({ inputs }: Chain, fields: ProposedField[]): ProposedField[] {
  const taken = new Set(inputs.map(({ name }) => nameKey(name.text)));
  return fields.filter(({ name }) => !taken.has(nameKey(name)) && taken.add(nameKey(name)));
}
