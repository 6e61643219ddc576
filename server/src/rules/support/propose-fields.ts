// The parts that a role's result should have, read from its task and from what later roles take.
import type { Lexicon } from "../../lexicon/lexicon.ts";
import type { Chain, Role } from "../../model/chain.ts";
import { sentencesOf } from "../../model/sentences.ts";
import { capitalise } from "../../text/capitals.ts";
import { textOf } from "../../text/lines.ts";
import { nameKey } from "../../text/names.ts";
import { headOf, isVagueResult, nounPhrasesAt } from "../../text/nouns.ts";
import { ordersWith, verbEnd } from "../../text/orders.ts";
import type { Sentence } from "../../text/prose.ts";
import { rangeOf, type Stretch } from "../../text/tokens.ts";
import type { ProposedField } from "./handoff-text.ts";
import { takenFrom } from "./takings.ts";
import { byTopic } from "./topics.ts";

const FEWEST = 2;
const MOST = 5;
const LONGEST_NAME = 4;

export function proposeFields(chain: Chain, role: Role, lexicon: Lexicon): ProposedField[] {
  const sentences = sentencesOf(role);
  const used = takenFrom(chain, role).flatMap(({ sentence, phrase }) => fieldOf(sentence, phrase) ?? []);
  const workedOut = sentences.flatMap((sentence) =>
    ordersWith(sentence, sentence.lexicon.results.findingVerbs).flatMap((order) =>
      nounPhrasesAt(sentence, verbEnd(sentence, order, sentence.lexicon.results.findingVerbs)).flatMap(
        (phrase) => fieldOf(sentence, phrase, isChecked(sentence, order.lemma)) ?? [],
      ),
    ),
  );
  const named = distinct(chain, [...used, ...workedOut]);
  if (named.length >= FEWEST) return named.slice(0, MOST);

  const { workKinds, defaultFields } = lexicon.wording;
  const usual = (byTopic(workKinds, sentences)[0]?.fields ?? defaultFields).map(([name, hint]) => ({ name, hint }));
  return distinct(chain, [...named, ...usual]).slice(0, named.length > 0 ? 3 : MOST);
}

/** "Check the lease" has the material for its object, and only "check the price" a part of the result. */
function isChecked({ lexicon }: Sentence, lemma: string): boolean {
  return lexicon.results.ponderingVerbs.has(lemma) && !lexicon.results.spottingVerbs.has(lemma);
}

function fieldOf(sentence: Sentence, phrase: Stretch, mustBeMeasure = false): ProposedField | undefined {
  const { tokens, lexicon, passage } = sentence;
  const { wording, vagueness } = lexicon;
  const words = tokens.slice(phrase.from, phrase.to);
  const isMeasure = vagueness.measures.has(headOf(words, lexicon)?.key);
  if (words.length > LONGEST_NAME || isVagueResult(words, lexicon) || (mustBeMeasure && !isMeasure)) return undefined;
  const name = wording.fieldName(textOf(passage.text, rangeOf(tokens, phrase)).split(/\s+/));
  return name ? { name: capitalise(name), hint: isMeasure ? wording.hints.measure : wording.hints.text } : undefined;
}

/** A field named like an input would take over that input's slots. */
function distinct({ inputs }: Chain, fields: ProposedField[]): ProposedField[] {
  const taken = new Set(inputs.map(({ name }) => nameKey(name.text)));
  return fields.filter(({ name }) => !taken.has(nameKey(name)) && taken.add(nameKey(name)));
}
