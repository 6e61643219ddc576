// A received figure is gone, and another stands under its name. That some sum reaches the new one is then chance.
import { groupBy, keyAt, UNITS, WORDS } from "#language";
import { excerptAt, valuesIn } from "../excerpt.ts";
import { follows, goalOf, termOf, termsFor } from "../origins/arithmetic.ts";
import { isCalledResult, isCalledTotal } from "../origins/derivation.ts";
import type { Entry } from "../origins/entries.ts";
import { operandsOf } from "../origins/given.ts";
import { mayReplace } from "../origins/licence.ts";
import { countValues, lineOf, says, sentenceAround, wholeOf, wordsIn } from "../parts.ts";
import { isSlip, resembles, sortOf } from "../values/likeness.ts";
import { restates } from "../values/same.ts";
import { isMeasure, kindOf, type Quantity, quantityOf, type Value } from "../values/value.ts";
import { isContentWord, type WordSet } from "../values/words.ts";
import type { Comparison, Fault } from "./fault.ts";
import { keysIn } from "./items.ts";
import { type Mention, mentionsIn, neighboursOf } from "./names.ts";
import { isReworkOf } from "./rework.ts";

/** Among more figures than this, names repeat by chance. */
const MOST_FIGURES = 150;
const MOST_OPERANDS = 40;
const LONGEST_PLAIN_FIELD = 2;

export function findStandIns(comparison: Comparison): Fault[] {
  const { received, entries, task } = comparison;
  if (task.revises || Math.max(countValues(received.parts), entries.length) > MOST_FIGURES) return [];
  const mentions = mentionsIn(received.parts);
  const [given, passed] = [bySort(mentions), bySort(entries)];
  return entries.flatMap((entry): Fault[] => {
    const sort = sortOf(entry.value);
    const moved = movedEnd(entry, mentions, comparison) ?? movedEvent(entry, mentions, comparison);
    const old = moved ?? namesakeOf(entry, given.get(sort) ?? [], passed.get(sort) ?? [], comparison);
    const effect = moved ? "warns" : old && effectOf(old, entry, comparison);
    if (!old || !effect) return [];
    const at = excerptAt(entry.part, entry.value);
    return [{ kind: "changed", holds: effect === "holds", from: old.part, expected: old.value.text, at }];
  });
}

/** The one received figure that has the entry's name, if the output lacks it. Both lists are of the entry's sort. */
function namesakeOf(
  entry: Entry,
  given: Mention[],
  passed: Mention[],
  { task, states }: Comparison,
): Mention | undefined {
  const { value, origin, why, miscount } = entry;
  const quantity = quantityOf(value);
  // A role that plans the day chooses its times and sums, and not the doses that it was given.
  const isChosen = why === "chosen" && !isMeasure(value);
  if (!quantity || quantity.isSpelled || origin === "minor" || isChosen || miscount || isCalledTotal(entry))
    return undefined;
  const isNamesake = (other: Mention): boolean =>
    neighboursOf(entry).words.some((word) => neighboursOf(other).has(word));
  // The only weight or volume on each side needs no name.
  const isLone =
    isMeasure(value) &&
    !task.knows &&
    task.choices.length === 0 &&
    [given, passed].every(areOneValue) &&
    given.every((old) => quantityOf(old.value)?.unit === quantity.unit);
  const [olds, news] = isLone ? [given, passed] : [given.filter(isNamesake), passed.filter(isNamesake)];
  const [old] = olds;
  // A name that several figures bear says nothing of any one.
  return old && areOneValue(olds) && areOneValue(news) && !states(old.value) ? old : undefined;
}

/** It is sure only in a field that holds the figure alone, from a role that had nothing to work out or choose. */
function effectOf(old: Mention, entry: Entry, comparison: Comparison): "holds" | "warns" | undefined {
  const { task } = comparison;
  const { part, value, origin } = entry;
  const [was, now] = [quantityOf(old.value), quantityOf(value)];
  if (!was || !now || was.isOrdinal || was.per !== now.per || old.value.bound !== value.bound) return undefined;
  if (mayDiffer(old, entry, comparison) || followsFromItsSentence(old, now)) return undefined;
  const isField = !!part.label && part.values.length === 1 && wordsIn(wholeOf(part)).length <= LONGEST_PLAIN_FIELD;
  // A dose is not worked out anew in passing, and a sum seldom differs from its operand in one digit.
  const isMiscopy = isDose(value) || (isSlip(was.amount, now.amount) && !isCalledResult(entry));
  const isResult = !task.retells && !isMiscopy && mayFollow(old, entry, comparison);
  if (isField && !task.computes && task.choices.length === 0)
    return isResult ? (now.unit?.isMoney ? "warns" : undefined) : "holds";
  // In a text one word stands beside many figures: "a coach seats 48" and "14 seats are empty".
  const isTelling =
    (origin !== "received" || isOfSameDrug(old, entry)) &&
    (task.retells || !!now.unit) &&
    (!task.computes || isMiscopy || isMeasure(value));
  return (isField || isTelling) && !isResult && origin !== "derived" ? "warns" : undefined;
}

/** "From 9:30 to 11" for "7:30–11": one end of a range, or the day of a time, is kept, and the value beside it is gone. */
function movedEnd(entry: Entry, mentions: Mention[], { states, task }: Comparison): Mention | undefined {
  const isByChance = entry.origin === "possible" && !task.computes;
  if ((entry.origin !== "unknown" && entry.why !== "unchecked" && !isByChance) || task.choices.length > 0)
    return undefined;
  const otherEnd = ({ part, value }: Mention, step: 1 | -1): Value | undefined => {
    const other = part.values[part.values.indexOf(value) + step];
    const [first, last] = step > 0 ? [value, other] : [other, value];
    if (!other || !first || !last) return undefined;
    const isLinked = keyAt(part.tokens, first.to) === "-" || WORDS.rangeLinks.hasAt(part.tokens, first.to);
    const isRange = isLinked && last.from === first.to + 1 && sortOf(other) === sortOf(value);
    const [reading] = value.readings;
    const isItsDay =
      reading.kind === "time" && reading.zone === undefined && kindOf(other) === "date" && last.from - first.to <= 2;
    return isRange || (isItsDay && !isByChance) ? other : undefined;
  };
  return mentions.find((old) =>
    ([1, -1] as const).some((step) => {
      const [was, now] = [otherEnd(old, step), otherEnd(entry, step)];
      return was && now && restates(was, now) && sortOf(old.value) === sortOf(entry.value) && !states(old.value);
    }),
  );
}

/** A role that draws up a timetable sets times of its own, and keeps the time of an event that was fixed. */
function movedEvent(
  { part, value, why }: Entry,
  mentions: Mention[],
  { states, task }: Comparison,
): Mention | undefined {
  if (kindOf(value) !== "time" || why !== "chosen") return undefined;
  const line = lineOf(part, value);
  if (!line || valuesIn(line).filter((other) => kindOf(other) === "time").length > 1) return undefined;
  const words = keysIn([line]);
  const nameOf = (old: Mention): WordSet | undefined =>
    old.part.values.filter((other) => kindOf(other) === "time").length === 1 ? old.part.label : neighboursOf(old);
  return mentions.find((old) => {
    const name = old.part.place.field && kindOf(old.value) === "time" && !old.value.bound ? nameOf(old) : undefined;
    const isNamed = !!name?.words.length && name.words.every((word) => words.has(word));
    return (
      isNamed &&
      resembles(old.value, value) &&
      !states(old.value) &&
      !task.choices.some((choice) => mayReplace(name, choice))
    );
  });
}

function bySort(mentions: Mention[]): Map<string, Mention[]> {
  return groupBy(mentions, ({ value }) => sortOf(value));
}

function areOneValue(mentions: Mention[]): boolean {
  return mentions.every(({ value }) => restates((mentions[0] as Mention).value, value));
}

function isOfSameDrug(old: Mention, entry: Entry): boolean {
  const [was, now] = [old, entry].map(({ part, value }) => part.tokens[value.from - 1]);
  return isDose(entry.value) && !!was && isContentWord(was) && was.key === now?.key;
}

function isDose(value: Value): boolean {
  const { unit } = quantityOf(value) ?? {};
  return unit?.dimension === UNITS.milligram.dimension && unit.size <= UNITS.milligram.size;
}

/** The name now stands for something else, such as "the remaining budget" or "up by $2", or the role was to work the figure out anew. */
function mayDiffer(old: Mention, entry: Entry, comparison: Comparison): boolean {
  const { task } = comparison;
  const { part, value } = entry;
  const name = neighboursOf(entry);
  const clause = { part, from: sentenceAround(part, value, 4).from, to: value.to + 1 };
  if (
    WORDS.differenceLinks.hasAt(part.tokens, value.from - 1) &&
    !WORDS.differenceLinks.hasAt(old.part.tokens, old.value.from - 1)
  )
    return true;
  if (says(clause, WORDS.narrowing) || (!isDose(value) && isReworkOf(old.value, value, comparison))) return true;
  return name.words.some((word) => task.results.has(word)) || task.choices.some((choice) => mayReplace(name, choice));
}

/** "3 bags, 25 kg each" weigh 75 kg, and a rent that "goes up by $100" is a new rent. */
function followsFromItsSentence({ part, value }: Mention, now: Quantity): boolean {
  const own = sentenceAround(part, value);
  const near = valuesIn({ part, from: own.from, to: sentenceAround(part, { from: own.to + 1, to: own.to + 1 }).to });
  return near.some((other) => {
    const operand = other !== value && quantityOf(other);
    const isChange = WORDS.differenceLinks.hasAt(part.tokens, other.from - 1);
    if (!operand || (operand.unit && !isChange)) return false;
    const terms = [termOf(quantityOf(value) as Quantity), termOf(operand)];
    return follows(goalOf(now, false), terms, 1, isChange ? "plain" : "scaling");
  });
}

/** The new figure is one step from the old one, or is too exact for a longer sum to have reached it by chance. */
function mayFollow(old: Mention, { value, origin }: Entry, { received, entries }: Comparison): boolean {
  const [was, now] = [quantityOf(old.value), quantityOf(value)] as [Quantity, Quantity];
  if ((origin === "derived" || origin === "possible") && goalOf(now, false).isPrecise) return true;
  const chosen = entries.flatMap((entry) =>
    entry.why === "chosen" && !restates(entry.value, value) ? entry.value : [],
  );
  const given = received.all.flatMap(({ values }) => values.filter((other) => !restates(old.value, other)));
  const operands = operandsOf([...chosen, ...given], MOST_OPERANDS);
  return operands.some((operand) => follows(goalOf(now, false), termsFor(now, [was, operand], new Set()), 1, "plain"));
}
