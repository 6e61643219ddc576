// An allergy, a deadline or a ban must reach every field of its name, and the final answer.
import { groupBy, keyAt, nameKey, WORDS } from "#language";
import { valuesIn } from "../excerpt.ts";
import {
  isLabelled,
  isNotStated,
  type Part,
  type Region,
  says,
  sentencesOf,
  split,
  wholeOf,
  wordsIn,
} from "../parts.ts";
import { LONGEST_SHORT_VALUE } from "../presence/wanted.ts";
import { nameOf } from "../received.ts";
import { sortOf } from "../values/likeness.ts";
import { restates } from "../values/same.ts";
import { readWeekday } from "../values/terms.ts";
import { kindOf, quantityOf, type Value } from "../values/value.ts";
import { findLostAllergens } from "./allergens.ts";
import { isAskedFor, isLongAnswer, isTermOf, withholds } from "./answer.ts";
import { type Comparison, type Fault, lossOf } from "./fault.ts";
import { clausesOf, isEmpty, isHeeded, isIn, itemsOf, keysIn, tellingWords } from "./items.ts";
import { findLostBans, findLostDeadline } from "./stated-facts.ts";

/** In words. More than this is advice about a fact, and may be left out. */
const LONGEST_FACT = 6;
const SMALL_COUNT = 12;

export function compareFacts(comparison: Comparison): Fault[] {
  const faults = latestNamed(comparison).flatMap((from) => {
    const fields = from.label ? comparison.fieldsNamed(from.label) : [];
    if (fields.length > 0) return lostFromFields(from, fields, comparison);
    return comparison.turn.isLast ? lostFromAnswer(from, comparison) : [];
  });
  const bans = faults.length === 0 ? findLostBans(comparison) : [];
  return [...faults, ...findLostAllergens(comparison, faults), ...findLostDeadline(comparison), ...bans];
}

/** Of two fields with one name the later counts. Rows, kept values and documents are compared elsewhere. */
export function latestNamed({ received, isKept }: Comparison): Part[] {
  const named = received.parts.filter(({ label, tokens }) => label && tokens.length > 0);
  return [...groupBy(named, (part) => nameKey(nameOf(part) ?? "")).values()].flatMap(([part, ...others]) => {
    if (!part || isKept(part) || isNotStated(wholeOf(part)) || others.some(({ place }) => place.record)) return [];
    const isLong = part.text.length > LONGEST_SHORT_VALUE || sentencesOf(part).length > 1;
    return !part.place.field && isLong && !isCritical(part) ? [] : [part];
  });
}

function lostFromFields(from: Part, fields: Region[], comparison: Comparison): Fault[] {
  // Each allergen is owed, though several share a sentence.
  const membersOf = (region: Region): Region[] =>
    itemsOf(region).flatMap((item) => (isLabelled(from, WORDS.allergies) && item.from === 0 ? itemsIn(item) : item));
  const items = membersOf(wholeOf(from));
  const newItems = fields.flatMap(membersOf).filter((item) => !isEmpty(item));
  const lose = (item: Region): Fault => lossOf(item, isCritical(from) || isVital(item), fields[0]);
  // Another value in a field of one value is a change.
  if (items.length === 1 && from.values.length > 0 && fields.some((field) => valuesIn(field).length > 0)) return [];
  const missing = missingFrom(items, fields, comparison);
  if (missing.length === 0) return [];

  // "Keep it upright" may be "do not lay it down" in other words.  A hazard must be named.
  const old = keysIn([wholeOf(from)]);
  const isNew = (key: string): boolean => !isIn(key, old);
  const isReworded = (clause: Region): boolean =>
    2 * tellingWords(clause).filter(isNew).length > tellingWords(clause).length;
  const isOneSentence = sentencesOf(from).length === 1;
  const rewordings = newItems.filter(
    (item) => tellingWords(item).every(isNew) || (isOneSentence && clausesOf(item).some(isReworded)),
  );
  const others = missing.filter((item) => !isVital(item));
  const isShorter = newItems.length < items.length && others.length > rewordings.length;
  // Where some item is reworded, which one has gone is a guess.
  return [
    ...missing.filter(isVital).map(lose),
    // No rewording leaves out a sum of money, such as a fine.
    ...(isShorter ? others : others.filter((item) => valuesIn(item).some((value) => sortOf(value) === "money"))).map(
      (item) => (rewordings.length > 0 ? lossOf(item, false, fields[0]) : lose(item)),
    ),
  ];
}

function itemsIn(sentence: Region): Region[] {
  const clauses = clausesOf(sentence);
  const isNamed = (clause: Region): boolean =>
    tellingWords(split(clause, (at) => keyAt(clause.part.tokens, at) === "(")[0] ?? clause).length <= 2;
  return clauses.every(isNamed) ? clauses : [sentence];
}

/** The last role owes a field that it was told to give. That it leaves out a hazard unasked is only a warning. */
function lostFromAnswer(from: Part, comparison: Comparison): Fault[] {
  const items = itemsOf(wholeOf(from));
  const missing = missingFrom(items, [], comparison).filter((item) => !isInOlderWords(item, items, comparison));
  const isTold = isAskedFor(from, comparison.received.task);
  const isPartial = missing.length < items.length;
  if (isTold && isCritical(from) && missing.length > 0)
    return missing.map((item) => lossOf(item, isVital(item) || isPartial));

  const [figure, another] = from.values;
  if (isTold && figure && !another && items.length === 1 && !leavesTrace(wholeOf(from), [], [], comparison))
    return [{ kind: "lost", holds: false, from, expected: from.text }];

  if (!isLongAnswer(comparison) || withholds(comparison)) return [];
  // An answer that gives every rule of a list but one has not chosen among them.
  const isSoleLoss = missing.length === 1 && items.length > 3;
  const isBan = (item: Region): boolean =>
    isLabelled(from, WORDS.prohibitions) ||
    (isSoleLoss && valuesIn(item).length === 0 && WORDS.negationsBefore.hasAt(from.tokens, item.from));
  const isUnnamed = (item: Region): boolean => !isIn(tellingWords(item)[0] ?? "", comparison.words());
  const isOwed = (item: Region): boolean =>
    (isAllergy(item) && tellingWords(item).length <= LONGEST_FACT) ||
    (isPartial && isCritical(from) && (isVital(item) || (isBan(item) && isUnnamed(item))));
  return [...missing.filter(isOwed), ...lostUltimatums(from, comparison)].map((item) => lossOf(item, false));
}

/** "No food after 8:30, or the scan will be cancelled": the role before has said what missing the hour costs. */
function lostUltimatums(from: Part, { received, states }: Comparison): Region[] {
  const isMoment = (value: Value): boolean =>
    (kindOf(value) === "date" || kindOf(value) === "time") && isTermOf(from, value);
  return (from.place.field && received.senders[0]?.includes(from) ? sentencesOf(from) : []).filter((sentence) => {
    const threat = WORDS.threats.indexIn(from.tokens, sentence.from, sentence.to);
    const moments = valuesIn({ ...sentence, to: Math.max(threat, sentence.from) }).filter(isMoment);
    return moments.length > 0 && !moments.some(states);
  });
}

/** A field that each role rewords reaches the last one in several wordings, and any of them will do. */
function isInOlderWords(item: Region, items: Region[], comparison: Comparison): boolean {
  const others = keysIn(items.filter((other) => other !== item));
  const versions = comparison.received.parts.filter(
    (part) => part !== item.part && part.place.field === item.part.place.field && part.place.field,
  );
  return versions.some((version) => {
    const older = itemsOf(wholeOf(version));
    const unmatched = older.filter(
      (old) => 2 * tellingWords(old).filter((key) => isIn(key, others)).length < tellingWords(old).length,
    );
    const isReworded = !tellingWords(item).every((key) => isIn(key, keysIn(unmatched)));
    return isReworded && unmatched.length > 0 && unmatched.every((old) => leavesTrace(old, older, [], comparison));
  });
}

function missingFrom(items: Region[], fields: Region[], comparison: Comparison): Region[] {
  const isOwed = (item: Region): boolean =>
    (isCritical(item) && !isRemark(item) && !isBesideDeadline(item)) || isVital(item) || says(item, WORDS.bans);
  return items.filter((item) => isOwed(item) && !isEmpty(item) && !leavesTrace(item, items, fields, comparison));
}

/** A paragraph of its own after a field's value is no member of that field. */
function isRemark({ part, from }: Region): boolean {
  return /\n\s*\n[^\n\d*•-]*$/.test(part.text.slice(0, part.tokens[from]?.start));
}

/** In a field for a deadline the date is the fact, and the words after it are comment. */
function isBesideDeadline(item: Region): boolean {
  return isLabelled(item, WORDS.deadlines) && item.part.values.length > 0 && valuesIn(item).length === 0;
}

function isCritical(named: Part | Region): boolean {
  return isLabelled(named, WORDS.criticalNames.or(WORDS.hazards));
}

function isVital(item: Region): boolean {
  return says(item, WORDS.hazards) || isLabelled(item, WORDS.hazards);
}

function isAllergy(item: Region): boolean {
  return says(item, WORDS.allergies) || isLabelled(item, WORDS.allergies);
}

/** The output has a figure of the item, or a word that no other item has. Outside its field it takes more words. */
function leavesTrace(item: Region, items: Region[], fields: Region[], { states, words, regions }: Comparison): boolean {
  // The 1 of "1 nut allergy" is in any text.
  const all = valuesIn(item).filter(({ text }) => !isVital(item) || text.length > 2);
  const dates = isLabelled(item, WORDS.deadlines) ? all.filter((figure) => kindOf(figure) === "date") : [];
  const figures = dates.length > 0 ? dates : all;
  // So is the 2 of "a clot two years ago", so outside the item's field it counts only with its unit.
  const isStated = (figure: Value): boolean =>
    fields.length > 0 && (quantityOf(figure)?.amount ?? Infinity) <= SMALL_COUNT
      ? [
          ...fields.flatMap(valuesIn),
          ...regions.flatMap(valuesIn).filter((other) => sortOf(other) === sortOf(figure)),
        ].some((other) => restates(figure, other))
      : states(figure);
  if (figures.some(isStated) || isHeeded(item, fields.length > 0 ? fields : regions)) return true;
  const others = keysIn(items.filter((other) => other !== item));
  const own = tellingWords(item).filter((key) => key.length > 2 && !others.has(key));
  const found = own.filter((key) => isIn(key, words()));
  if (own.length === 0) return figures.length === 0;
  const fieldWords = keysIn(fields);
  // "Ring the vet" is "ring" in a field that has several reasons to.
  const isTerse =
    tellingWords(item).length === 2 && !isVital(item) && !says(item, WORDS.negationsBefore.or(WORDS.bans));
  if (isTerse && figures.length === 0 && tellingWords(item).some((key) => isIn(key, fieldWords))) return true;
  // One word of a long item may be chance: the "line" of a power line and of a taped line.
  const inField = own.filter((key) => isIn(key, fieldWords)).length;
  if (fields.length > 0)
    return inField >= (own.length > 4 && figures.length > 0 ? 2 : 1) || 2 * found.length >= own.length;
  // The words of a deadline say what is due, and only its day says when.
  if (dates.length > 0)
    return wordsIn(item).some((word) => readWeekday([word], 0) !== undefined && words().has(word.key));
  const isFigure = figures.length > 0 && own.length <= 2 && isCritical(item);
  return isFigure ? found.length === own.length && !isLabelled(item, WORDS.deadlines) : 4 * found.length >= own.length;
}
