// A figure is passed on without what limits it: "only with a doctor's note", "up to", "plus VAT".
import { hasPhrase, keyAt, WORDS } from "#language";
import { excerptAt, valuesIn } from "../excerpt.ts";
import type { Entry } from "../origins/entries.ts";
import {
  countValues,
  isLabelled,
  type Part,
  type Region,
  says,
  sentenceAround,
  sentencesOf,
  split,
  textIn,
  wholeOf,
} from "../parts.ts";
import { LONGEST_SHORT_VALUE } from "../presence/wanted.ts";
import { sortOf } from "../values/likeness.ts";
import { restates } from "../values/same.ts";
import { type Term, termsIn } from "../values/terms.ts";
import { isMeasure, quantityOf, type Value } from "../values/value.ts";
import { isLongAnswer } from "./answer.ts";
import type { Comparison, Fault } from "./fault.ts";
import { isIn, tellingWords } from "./items.ts";
import { type Mention, mentionsIn } from "./names.ts";

const MOST_FIGURES = 100;
/** In tokens. */
const TERM_REACH = 4;

export function findLostConditions(comparison: Comparison): Fault[] {
  const { received, entries, turn, task } = comparison;
  if (task.revises || Math.max(countValues(received.parts), entries.length) > MOST_FIGURES) return [];
  const fields = received.parts.filter(({ place, text }) => place.field && text.length <= LONGEST_SHORT_VALUE);
  const mentions = mentionsIn(received.parts);
  const isAnswer = !!turn.isLast && isLongAnswer(comparison);
  const copiesOf = (value: Value): Entry[] =>
    entries.filter((entry) => sortOf(entry.value) === sortOf(value) && restates(value, entry.value));
  const figures = isAnswer ? mentionsIn(fields) : [];
  return [
    ...fields.flatMap((from) => lostClauses(from, isAnswer, copiesOf, comparison)),
    ...figures.flatMap((figure) => {
      const copies = copiesOf(figure.value);
      return lostTax(figure, copies, comparison) ?? lostBound(figure, copies, mentions) ?? [];
    }),
  ];
}

/** The figure before "only" comes back in the same field or in the answer, and nothing of what follows it does. */
function lostClauses(
  from: Part,
  isAnswer: boolean,
  copiesOf: (value: Value) => Entry[],
  { fieldsNamed, words, states }: Comparison,
): Fault[] {
  const fields = from.label ? fieldsNamed(from.label).map(({ part }) => part) : [];
  return sentencesOf(from).flatMap((sentence): Fault[] => {
    const start = WORDS.provisos.indexIn(from.tokens, sentence.from, sentence.to);
    const [clause] =
      start < 0 ? [] : split({ ...sentence, from: start }, (at) => /^[,)]$/.test(keyAt(from.tokens, at)));
    const figure = clause && valuesIn({ ...sentence, to: start }).findLast((value) => quantityOf(value)?.unit);
    if (!clause || !figure) return [];
    const copies = copiesOf(figure).filter(({ part }) => isAnswer || fields.includes(part));
    const [figures, own] = [valuesIn(clause), tellingWords(clause).filter((key) => !WORDS.provisos.has(key))];
    const hasTrace =
      figures.length > 0 ? figures.some(states) : own.length === 0 || own.some((key) => isIn(key, words()));
    const isLimited = ({ part, value }: Entry): boolean =>
      says({ part, ...sentenceAround(part, value) }, WORDS.provisos.or(WORDS.conditions)) ||
      hasPhrase(part.tokens, WORDS.complementLinks, value.to, value.to + 2);
    if (!copies[0] || hasTrace || copies.some(isLimited)) return [];
    return [{ kind: "lost", holds: false, from, expected: textIn(clause), place: copies[0].part.place }];
  });
}

/** A price that was given before tax, in an answer that never speaks of tax. */
function lostTax(
  { part: from, value }: Mention,
  [copy]: Entry[],
  { regions, received }: Comparison,
): Fault | undefined {
  const follows = (term: Term): boolean => term.from >= value.to && term.from - value.to <= TERM_REACH;
  const term = termsIn(from).find((term) => term.sense === "tax.excluded" && follows(term));
  if (!copy || !term || valuesIn({ part: from, from: value.to, to: term.from }).length > 0) return undefined;
  if (regions.some((region) => says(region, WORDS.taxes))) return undefined;
  // «Без НДС» is also said of a price on which none is due.
  if (received.parts.some((part) => says(wholeOf(part), WORDS.exemptions))) return undefined;
  return changed({ part: from, from: value.from, to: term.to }, copy);
}

/** "From $300" and "up to 500 Mbps" become a promise without their first words. A limit may well be stated bare. */
function lostBound({ part: from, value }: Mention, copies: Entry[], mentions: Mention[]): Fault | undefined {
  const ends = quantityOf(value)?.unit?.isMoney ? WORDS.fromPrices : isMeasure(value) ? WORDS.upTo : undefined;
  const startOf = ({ part, value }: Mention): number | undefined =>
    [2, 1].map((gap) => value.from - gap).find((at) => at >= 0 && ends?.endAt(part.tokens, at) === value.from);
  const start = startOf({ part: from, value });
  const sources = mentions.filter((other) => restates(value, other.value));
  if (start === undefined || !copies[0] || !sources.every((source) => startOf(source) !== undefined)) return undefined;
  const isLimit = ({ part, value }: Mention): boolean =>
    isLabelled(part, WORDS.limitNames) || says({ part, ...sentenceAround(part, value) }, WORDS.limitNames);
  // "From $300 to $400" is a range, and "up from $300" a change.
  const isInRange = ({ part, value }: Mention): boolean =>
    valuesIn({ part, from: value.from - TERM_REACH, to: value.to + TERM_REACH }).some(
      (other) => other !== value && sortOf(other) === sortOf(value),
    ) || hasPhrase(part.tokens, WORDS.resultCues.or(WORDS.risings), value.from - 3, value.from - 2);
  const isBounded = (copy: Entry): boolean => !!copy.value.bound || startOf(copy) !== undefined;
  if ([...sources, ...copies].some(isLimit) || sources.some(isInRange) || copies.some(isBounded)) return undefined;
  return changed({ part: from, from: start, to: value.to }, copies[0]);
}

function changed(was: Region, { part, value }: Entry): Fault {
  return { kind: "changed", holds: false, from: was.part, expected: textIn(was), at: excerptAt(part, value) };
}
