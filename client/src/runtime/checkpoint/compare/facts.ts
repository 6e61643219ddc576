// An allergy, a deadline or a ban must reach every field of its name, and the final answer.
import { hasPhrase, keyAt, lazily, nameKey, WORDS } from "#language";
import { valuesIn } from "../excerpt.ts";
import {
  endsSentence,
  isLabelled,
  isNotStated,
  linesOf,
  type Part,
  type Region,
  says,
  sentenceAround,
  sentencesOf,
  split,
  textIn,
  underLabel,
  wholeOf,
  wordsIn,
} from "../parts.ts";
import { isDenied } from "../presence/negation.ts";
import { LONGEST_SHORT_VALUE } from "../presence/wanted.ts";
import { nameOf } from "../received.ts";
import { keyOf } from "../values/likeness.ts";
import { restates } from "../values/same.ts";
import type { FigureToken } from "../values/tokens.ts";
import { type CalendarDate, kindOf, type Value } from "../values/value.ts";
import { isBuiltOn, isContentWord, WordSet } from "../values/words.ts";
import type { Comparison, Fault } from "./fault.ts";

/** An answer of fewer words is a verdict or a figure, and owes only what it was told to give. */
const SHORT_ANSWER = 25;
const MOST_ITEMS = 40;
/** A longer one may tell a whole medical history. */
const SHORT_INPUT = 600;
/** Among more dates than these, an answer may well be about others. */
const FEW_DATES = 3;

export function compareFacts(comparison: Comparison): Fault[] {
  const { received, turn, parts } = comparison;
  const wordsOut = lazily(() => keysIn(comparison.regions));
  const isTold = (label: WordSet): boolean => isAskedFor(label, received.task);
  const seen = new Set<string>();
  const faults: Fault[] = [];
  for (const part of received.parts) {
    const { label } = part;
    const key = nameKey(nameOf(part) ?? "");
    // Of two fields with one name the later counts. Rows and kept values are compared elsewhere.
    if (!label || seen.has(key) || part.tokens.length === 0) continue;
    seen.add(key);
    const isDocument =
      !part.place.field &&
      (part.text.length > LONGEST_SHORT_VALUE || sentencesOf(part).length > 1) &&
      !isCritical({ label });
    const hasRows = received.parts.some(
      (other) => other.label === label && other !== part && other.place.record && other.tokens.length > 0,
    );
    if (comparison.isKept(part) || isNotStated(wholeOf(part)) || isDocument || hasRows) continue;
    const fields = comparison.fieldsNamed(label);
    if (fields.length === 0 && !turn.isLast) continue;

    const items = itemsOf(wholeOf(part));
    const isThere = (item: Region): boolean => leavesTrace(item, items, fields, wordsOut(), comparison);
    const isVital = (item: Region): boolean => says(item, WORDS.hazards) || isLabelled(part, WORDS.hazards);
    // A remark on a line of its own, after a field's value, is no member of that field.
    const isMember = (item: Region): boolean =>
      !part.text.slice(0, part.tokens[item.from]?.start).match(/\n\s*\n[^\n\d*•-]*$/);
    const isOwed = (item: Region): boolean =>
      (isCritical(part) && isMember(item)) || isVital(item) || says(item, WORDS.bans);
    const missing = items.filter((item) => isOwed(item) && !isEmpty(item) && !isThere(item));
    const lose = (item: Region, holds: boolean): number =>
      faults.push({
        kind: "lost",
        subject: "fact",
        holds,
        isFirm: true,
        from: part,
        expected: textIn(item),
        place: fields[0]?.part.place,
      });
    if (fields.length > 0) {
      // Another value in a field of one value is a change.
      if (items.length === 1 && fields.some((field) => valuesIn(field).length > 0) && part.values.length > 0) continue;
      // An item that shares no word with the old ones may be a missing one in other words.
      const old = keysIn([wholeOf(part)]);
      const reworded = fields
        .flatMap(itemsOf)
        .filter(
          (item) => !isEmpty(item) && !wordsIn(item).some(({ key }) => isIn(key, old)) && valuesIn(item).length === 0,
        );
      const isAllergy = (item: Region): boolean =>
        says(item, WORDS.allergies) && !fields.some((field) => says(field, WORDS.allergies));
      for (const item of missing)
        if (missing.length > reworded.length || isAllergy(item)) lose(item, isCritical(part) || isVital(item));
      continue;
    }
    const isLong = parts.reduce((count, { tokens }) => count + tokens.length, 0) >= SHORT_ANSWER;
    for (const item of missing) {
      if (isTold(label) && isCritical(part)) lose(item, isVital(item) || missing.length < items.length);
      else if (isLong && (says(item, WORDS.allergies) || isLabelled(part, WORDS.allergies))) lose(item, false);
      else if (
        isLong &&
        missing.length < items.length &&
        (isVital(item) || isLabelled(part, WORDS.prohibitions.or(WORDS.restrictions)) || says(item, WORDS.prohibitions))
      )
        lose(item, false);
    }
    const [figure, another] = part.values;
    if (
      missing.length === 0 &&
      figure &&
      !another &&
      items.length === 1 &&
      isTold(label) &&
      !comparison.states(figure) &&
      !isThere(wholeOf(part))
    )
      faults.push({ kind: "lost", holds: false, from: part, expected: part.text });
  }
  return [
    ...faults,
    ...findLostAllergens(comparison, wordsOut, faults),
    ...(faults.length === 0 ? findLostInAnswer(comparison, wordsOut) : []),
  ];
}

/** A deadline, a ban or a hazard that an input states and a role picked up, in whatever form, belongs in the answer. */
function findLostInAnswer({ received, turn, parts, states, isKept }: Comparison, wordsOut: () => WordSet): Fault[] {
  if (!turn.isLast || parts.reduce((count, { tokens }) => count + tokens.length, 0) < SHORT_ANSWER) return [];
  const inputs = received.parts.filter((part) => part.source && "input" in part.source && !isKept(part));
  const handed = received.parts.filter(({ source }) => source && "role" in source);
  const wordsHanded = lazily(() => keysIn(handed.map(wholeOf)));
  const dates = new Set(inputs.flatMap(({ values }) => values.filter((value) => kindOf(value) === "date").map(keyOf)));
  const lose = (from: Part, expected: string): Fault => ({
    kind: "lost",
    subject: "fact",
    holds: false,
    isFirm: true,
    from,
    expected,
  });
  return inputs.flatMap((from) =>
    sentencesOf(from)
      .slice(0, MOST_ITEMS)
      .flatMap((sentence) => {
        const date = valuesIn(sentence).findLast((value) => kindOf(value) === "date" && /\d/.test(value.text));
        const isDue = (part: Part, value: Value): boolean =>
          says({ part, ...sentenceAround(part, value, 10) }, WORDS.dueWords) || isLabelled(part, WORDS.dueWords);
        const copies = date
          ? handed.flatMap((part) =>
              part.values.filter((value) => restates(date, value)).map((value) => ({ part, value })),
            )
          : [];
        if (
          date &&
          dates.size <= FEW_DATES &&
          copies.length > 0 &&
          !states(date) &&
          !states({ ...date, readings: [{ ...date.readings[0], year: undefined } as CalendarDate] })
        )
          return isDue(from, date) || copies.some(({ part, value }) => isDue(part, value))
            ? [lose(from, date.text)]
            : [];
        const at = WORDS.prohibitions
          .or(from.text.length > SHORT_INPUT ? WORDS.allergies : WORDS.hazards)
          .indexIn(from.tokens, sentence.from, sentence.to);
        const clause = split(sentence, (at) => keyAt(from.tokens, at) === ",").find(({ to }) => at >= 0 && at < to);
        const words =
          clause && !isEmpty(clause) ? wordsIn(clause).filter(({ key }) => !isFiller(key) && key.length > 2) : [];
        const isPickedUp =
          handed.some((part) => says(wholeOf(part), WORDS.prohibitions.or(WORDS.hazards).or(WORDS.negationsBefore))) &&
          words.filter(({ key }) => isIn(key, wordsHanded())).length > words.length / 2;
        return clause &&
          words.length > 0 &&
          isPickedUp &&
          words.filter(({ key }) => isIn(key, wordsOut())).length < words.length / 4
          ? [lose(from, textIn(clause))]
          : [];
      }),
  );
}

function isCritical(part: { label?: WordSet }): boolean {
  return isLabelled(part, WORDS.criticalNames.or(WORDS.hazards));
}

function keysIn(regions: Region[]): WordSet {
  return new WordSet([...new Set(regions.flatMap(wordsIn).map(({ key }) => key))]);
}

/** In any form, or as the start of a longer word: "nut" in "nuts", «орех» in «ореховый». */
function isIn(key: string, words: WordSet): boolean {
  const stem = key.slice(0, Math.max(key.length - 3, 5));
  return words.has(key) || words.words.some((word) => (key.length > 4 && word.includes(stem)) || isBuiltOn(key, word));
}

/** "No known allergies" and «нет» leave nothing to pass on. */
function isEmpty(item: Region): boolean {
  const words = wordsIn(item).filter(({ key }) => !isFiller(key) && !item.label?.has(key));
  const hazard = WORDS.hazards.indexIn(item.part.tokens, item.from, item.to);
  const isNone = hazard >= 0 && isDenied(item.part, { from: hazard, to: hazard + 1 }, () => false);
  return (
    isNotStated(item) ||
    isNone ||
    (says(item, WORDS.notStated.or(WORDS.optional)) && words.length < 3) ||
    (words.length === 0 && valuesIn(item).length === 0)
  );
}

function isFiller(key: string): boolean {
  return [WORDS.genericWords, WORDS.negationsBefore, WORDS.negationsAfter, WORDS.bans, WORDS.allergies].some((list) =>
    list.has(key),
  );
}

/** The members of a list, whatever parts them. What stands in brackets stays with its member. */
function itemsOf(region: Region): Region[] {
  const { part } = region;
  let depth = 0;
  const isOutside = part.tokens.map(({ key }) => {
    depth = Math.max(depth + Number(key === "(") - Number(key === ")"), 0);
    return depth === 0;
  });
  const isLined = linesOf(part).length > 1 && (part.tokens[0]?.kind === "mark" || keyAt(part.tokens, 1) === ".");
  const items = split(
    region,
    (at) => keyAt(part.tokens, at) === "\n" || (!isLined && !!isOutside[at] && endsSentence(part, at)),
  );
  const pieces =
    items.length > 1
      ? items
      : split(
          region,
          (at) => !!isOutside[at] && (keyAt(part.tokens, at) === "," || WORDS.listJoiners.hasAt(part.tokens, at)),
        );
  const isList = items.length > 1 || pieces.every((piece) => wordsIn(piece).length <= 4);
  return (isList ? pieces : items)
    .slice(0, MOST_ITEMS)
    .map((item) => (keyAt(part.tokens, item.from) === "-" ? { ...item, from: item.from + 1 } : item));
}

/** The output has a figure of the item, or a word of it that no other item has. Outside its field one word in three must be there. */
function leavesTrace(
  item: Region,
  items: Region[],
  fields: Region[],
  wordsOut: WordSet,
  { states }: Comparison,
): boolean {
  if (valuesIn(item).some(states)) return true;
  const others = keysIn(items.filter((other) => other !== item));
  const all = wordsIn(item).filter(({ key }) => !isFiller(key) && !item.label?.has(key) && key.length > 2);
  const own = all.filter(({ key }) => !others.has(key));
  if (own.length === 0) return valuesIn(item).length === 0;
  const inFields = keysIn(fields);
  if (valuesIn(item).length > 0 && own.length <= 2 && isCritical(item) && fields.length === 0)
    return own.every(({ key }) => isIn(key, wordsOut)) && !isLabelled(item, WORDS.deadlines);
  return (
    own.some(({ key }) => isIn(key, inFields)) ||
    own.filter(({ key }) => isIn(key, wordsOut)).length >= own.length / (fields.length > 0 ? 2 : 4)
  );
}

/** The last role's task names the field in an order to give it. */
function isAskedFor(label: WordSet, task: Part): boolean {
  return sentencesOf(task).some((sentence) => {
    const words = keysIn([sentence]);
    const named = label.words.filter((word) => isIn(word, words));
    const isNamed =
      named.length === label.words.length || named.some((word) => WORDS.criticalNames.or(WORDS.hazards).has(word));
    return (
      isNamed &&
      says(sentence, WORDS.including) &&
      !says(sentence, WORDS.negationsBefore) &&
      !underLabel(sentence)?.label.has(label.words[0] ?? "")
    );
  });
}

/** An allergen that an input names in a sentence is owed by a role that has a field for such things, or speaks of others. */
function findLostAllergens(
  { received, regions, turn, isKept }: Comparison,
  wordsOut: () => WordSet,
  known: Fault[],
): Fault[] {
  const field =
    regions.find((region) => isLabelled(region, WORDS.allergies)) ??
    regions.find((region) => isLabelled(region, WORDS.restrictions));
  const isOnSubject =
    turn.isLast &&
    (says(wholeOf(received.task), WORDS.allergies) || regions.some((region) => says(region, WORDS.allergies)));
  if (!field && !isOnSubject) return [];
  const reported = new WordSet(known.flatMap(({ expected = "" }) => nameKey(expected).split(" ")));
  // Once a handoff has such a field, that is what later roles go by.
  if (received.parts.some((part) => part.place.field && isLabelled(part, WORDS.allergies))) return [];
  return received.parts
    .filter((part) => !isKept(part))
    .flatMap((from) =>
      allergensIn(from)
        .filter((allergen) => !wordsIn(allergen).some(({ key }) => isIn(key, wordsOut()) || reported.has(key)))
        .map(
          (allergen): Fault => ({
            kind: "lost",
            subject: "fact",
            holds: !!field && isLabelled(field, WORDS.allergies),
            isFirm: true,
            from,
            expected: textIn(allergen),
            place: field?.part.place,
          }),
        ),
    );
}

/** "Allergic to penicillin and latex", "a nut allergy", «аллергия на орехи». */
function allergensIn(part: Part): Region[] {
  const { tokens } = part;
  const isThing = (at: number): boolean => {
    const token = tokens[at] as FigureToken | undefined;
    return !!token && isContentWord(token) && !isFiller(token.key) && !WORDS.degreeWords.has(token.key);
  };
  return tokens.flatMap(({ key }, at) => {
    if (!WORDS.allergies.has(key) || hasPhrase(tokens, WORDS.negationsBefore, at - 3, at)) return [];
    if (!WORDS.objectLinks.hasAt(tokens, at + 1))
      return /^[a-z]+y$/.test(key) && isThing(at - 1) ? [{ part, from: at - 1, to: at }] : [];
    const things: Region[] = [];
    for (let from = at + 2; isThing(from); ) {
      const to = isThing(from + 1) ? from + 2 : from + 1;
      const isLastOrLinked = tokens[to]?.kind !== "word" || WORDS.listJoiners.hasAt(tokens, to);
      if (things.length === 0 || (isLastOrLinked && to === from + 1)) things.push({ part, from, to });
      if (!WORDS.listJoiners.hasAt(tokens, to) && keyAt(tokens, to) !== ",") break;
      from = to + 1;
    }
    return things.filter((thing) => !isDenied(part, thing, (word) => WORDS.allergies.has(word)));
  });
}
