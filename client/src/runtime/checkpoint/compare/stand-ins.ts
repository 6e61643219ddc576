// A received figure is gone, and another stands under its name. That some sum reaches the new one is then chance.
import { groupBy, keyAt, WORDS } from "#language";
import { excerptAt } from "../excerpt.ts";
import { follows, goalOf, termsFor } from "../origins/arithmetic.ts";
import { isCalledTotal } from "../origins/derivation.ts";
import type { Entry } from "../origins/entries.ts";
import { operandsOf } from "../origins/given.ts";
import { mayReplace } from "../origins/licence.ts";
import { says, sentenceAround, wholeOf, wordsIn } from "../parts.ts";
import { sortOf } from "../values/likeness.ts";
import { restates } from "../values/same.ts";
import { isMeasure, type Quantity, quantityOf, type Value } from "../values/value.ts";
import type { Comparison, Fault } from "./fault.ts";
import { type Mention, namesOf, neighboursOf } from "./names.ts";
import { isReworkOf } from "./rework.ts";

/** Among more figures than this, names repeat by chance. */
const MOST_FIGURES = 60;
const MOST_OPERANDS = 12;
const LONGEST_PLAIN_FIELD = 2;

export function findStandIns(comparison: Comparison): Fault[] {
  const { received, entries, states, task } = comparison;
  const count = received.parts.reduce((sum, { values }) => sum + values.length, 0);
  if (task.revises || Math.max(count, entries.length) > MOST_FIGURES) return [];
  const mentions = received.parts.flatMap((part) => part.values.map((value): Mention => ({ part, value })));
  const [given, passed] = [bySort(mentions), bySort(entries)];
  return entries.flatMap((entry): Fault[] => {
    const { part, value, origin, why, miscount } = entry;
    const moved =
      origin === "unknown" && !task.computes && task.choices.length === 0 && movedEnd(entry, mentions, comparison);
    if (moved)
      return [
        { kind: "changed", holds: false, from: moved.part, expected: moved.value.text, at: excerptAt(part, value) },
      ];
    // A role that plans the day chooses its times and sums, and not the doses that it was given.
    const isChosen = why === "chosen" && !isMeasure(value);
    if (!quantityOf(value) || origin === "minor" || isChosen || miscount || isCalledTotal(entry)) return [];
    const isNamesake = (other: Mention): boolean =>
      neighboursOf(entry).words.some((word) => neighboursOf(other).has(word));
    const [allOld = [], allNew = []] = [given, passed].map((sorts) => sorts.get(sortOf(value)));
    // The only weight or volume on each side needs no name.
    const isLone = isMeasure(value) && !task.knows && task.choices.length === 0 && [allOld, allNew].every(areOneValue);
    const [olds, news] = isLone ? [allOld, allNew] : [allOld.filter(isNamesake), allNew.filter(isNamesake)];
    const [old] = olds;
    // A name that several figures bear says nothing of any one.
    if (!old || !areOneValue(olds) || !areOneValue(news) || states(old.value)) return [];
    if (!isComparable(old.value, value) || mayDiffer(old, entry, comparison)) return [];
    const isPlainField =
      !!part.label && part.values.length === 1 && wordsIn(wholeOf(part)).length <= LONGEST_PLAIN_FIELD;
    // A text has so many figures that a received one often stands beside the word of another.
    if (origin === "received" && !isPlainField && !namesOf(entry).some((name) => WORDS.amountNouns.has(name)))
      return [];
    // One word counts many things: "a coach seats 48" and "14 seats are empty".
    if (!isPlainField && !task.retells && !quantityOf(value)?.unit) return [];
    const isCopyField = isPlainField && !task.computes && task.choices.length === 0;
    const isResult = !task.retells && mayFollow(old, entry, comparison);
    if (isResult && !(isCopyField && quantityOf(value)?.unit?.isMoney)) return [];
    const holds = isCopyField && !isResult;
    return [{ kind: "changed", holds, from: old.part, expected: old.value.text, at: excerptAt(part, value) }];
  });
}

/** "From 9:30 to 11" for "7:30–11": one end of a received range is kept, and the other is gone. */
function movedEnd(entry: Entry, mentions: Mention[], { states }: Comparison): Mention | undefined {
  const otherEnd = ({ part, value }: Mention, step: 1 | -1): Value | undefined => {
    const other = part.values[part.values.indexOf(value) + step];
    const [first, last] = step > 0 ? [value, other] : [other, value];
    const isLinked = !!first && (keyAt(part.tokens, first.to) === "-" || WORDS.rangeLinks.hasAt(part.tokens, first.to));
    return other && isLinked && last?.from === first.to + 1 && sortOf(other) === sortOf(value) ? other : undefined;
  };
  return mentions.find((old) =>
    ([1, -1] as const).some((step) => {
      const [was, now] = [otherEnd(old, step), otherEnd(entry, step)];
      return was && now && restates(was, now) && !states(old.value);
    }),
  );
}

function bySort(mentions: Mention[]): Map<string, Mention[]> {
  return groupBy(mentions, ({ value }) => sortOf(value));
}

function areOneValue(mentions: Mention[]): boolean {
  return mentions.every(({ value }) => restates((mentions[0] as Mention).value, value));
}

function isComparable(old: Value, value: Value): boolean {
  const [was, now] = [quantityOf(old), quantityOf(value)];
  return !!was && !!now && was.per === now.per && old.bound === value.bound && !was.isOrdinal;
}

/** The name now stands for something else, such as "the remaining budget", or the role was to work the figure out anew. */
function mayDiffer(old: Mention, entry: Entry, comparison: Comparison): boolean {
  const { task } = comparison;
  const { part, value } = entry;
  const name = neighboursOf(entry);
  const clause = { part, from: sentenceAround(part, value, 4).from, to: value.to + 1 };
  if (says(clause, WORDS.narrowing) || isReworkOf(old.value, value, comparison)) return true;
  return name.words.some((word) => task.results.has(word)) || task.choices.some((choice) => mayReplace(name, choice));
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
