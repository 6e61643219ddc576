// A value in running text, compared with the received one that the same words stand around. Wording is all that shows
// such a fault, so it is a warning.

import { groupBy, hasPhrase, keyAt, remember, WORDS } from "#language";
import { excerptAt, excerptOf, valuesIn } from "../excerpt.ts";
import { follows, goalOf, termOf } from "../origins/arithmetic.ts";
import { isYear } from "../origins/chronology.ts";
import { isCalledResult } from "../origins/derivation.ts";
import type { Entry } from "../origins/entries.ts";
import { countValues, lineOf, type Part, type Region, sentenceAround, textIn, wholeOf, wordsIn } from "../parts.ts";
import { isInput } from "../received.ts";
import type { Task } from "../task.ts";
import { couldReplace, isSlip, isTransposed, keyOf, resembles, sortOf } from "../values/likeness.ts";
import { restates, roundness } from "../values/same.ts";
import { isEqual, kindOf, type Quantity, quantityOf, type Value } from "../values/value.ts";
import { WordSet } from "../values/words.ts";
import type { Comparison, Fault } from "./fault.ts";
import { type Mention, namesOf, neighboursOf } from "./names.ts";
import { isReworkOf } from "./rework.ts";

const WORDS_BEFORE = 8;
const WORDS_AFTER = 4;
const MOST_MENTIONS = 400;
const MOST_SEARCHES = 60;
/** An output of more values is data, and not running text. */
const MOST_ENTRIES = 3000;

export function compareSentences(comparison: Comparison): Fault[] {
  const { received, entries, states } = comparison;
  const count = countValues(received.parts);
  comparison.isCutShort =
    count > 0 && Math.max(count, entries.length) > MOST_MENTIONS && entries.some(({ origin }) => origin !== "minor");
  if (entries.length > MOST_ENTRIES) return [];
  const mentions = received.parts.flatMap((part) =>
    part.values.slice(0, MOST_MENTIONS).map((value) => ({ part, value })),
  );
  const byValue = groupBy(mentions, ({ value }) => keyOf(value).replace(/^0+(?=\d)/, ""));
  const gone = mentions.slice(0, MOST_MENTIONS).filter(({ value }) => !states(value));

  let searches = 0;

  return entries.slice(0, MOST_MENTIONS).flatMap((entry): Fault[] => {
    const { part, value, origin } = entry;
    // An operand of a written sum is not what its sentence is about.
    if (
      entry.miscount ||
      (origin === "received" && [value.from - 1, value.to].some((at) => /^[*+/×÷=]$/.test(keyAt(part.tokens, at))))
    )
      return [];
    const twins = byValue.get(keyOf(value)) ?? [];
    const misread = misreadingOf(entry, twins, gone);
    if (misread) return [misread];
    const original = gone.find((mention) => isPlainSlip(entry, mention, comparison));
    const words = gone.length > 0 ? wordsAround(entry).words : [];
    const isInPlace = (twin: Mention): boolean =>
      words.some((word) => wordsAround(twin).has(word)) ||
      [rowWords(twin, received.parts)].some((row) => words.some((word) => row.has(word)));
    if ((words.length === 0 && !original) || (origin === "received" && (twins.length === 0 || twins.some(isInPlace))))
      return [];
    if (searches++ >= MOST_SEARCHES) {
      comparison.isCutShort = true;
      return [];
    }
    const [best] = gone
      .filter((mention) => couldReplace(mention.value, value) && !restates(mention.value, value))
      .map((mention) => ({ mention, shared: words.filter((word) => wordsAround(mention).has(word)).length }))
      .filter(({ mention, shared }) => shared > 0 && isMiscopy(entry, mention, shared, comparison))
      .sort(
        (a, b) =>
          b.shared - a.shared || Number(resembles(b.mention.value, value)) - Number(resembles(a.mention.value, value)),
      );
    const meant = best?.mention ?? original;
    if (!meant || isReworkOf(meant.value, value, comparison)) return [];
    const from = meant.part;
    // In an input the likeliest original is only a hint, and what is certain is that the value has no source.
    const kind = origin !== "received" && isInput(from) ? "invented" : "changed";
    return [{ kind, holds: false, from, expected: meant.value.text, at: excerptAt(part, value) }];
  });
}

/** The digits are those received, and the unit, the period, the bound or the zeros in front are not. */
function misreadingOf(entry: Entry, twins: Mention[], gone: Mention[]): Fault | undefined {
  const { part, value, origin } = entry;
  const quantity = quantityOf(value);
  if (!quantity || (quantity.isSpelled && quantity.amount === 1)) return undefined;
  const changed = (twin: Mention, holds: boolean, from = value.from, twinFrom = twin.value.from): Fault => ({
    kind: "changed",
    holds,
    from: twin.part,
    expected: textIn({ part: twin.part, from: twinFrom, to: twin.value.to }),
    at: from === value.from ? excerptAt(part, value) : excerptOf({ part, from, to: value.to }),
  });
  if (hasGainedMinus(entry, twins) && (origin !== "derived" || !isCalledResult(entry)))
    return changed(twins[0] as Mention, isField(part) && part.values.length === 1);
  if (origin === "derived") return undefined;

  const padded = twins.find((twin) => /^0\d{2,}$/.test(twin.value.text) && !part.text.includes(twin.value.text));
  const isCut =
    /^[1-9]\d+$/.test(value.text) && !quantity.isCount && twins.every((twin) => twin.value.text !== value.text);
  if (padded && isCut && (gone.includes(padded) || padded.value.text.startsWith("00")))
    return changed(padded, quantity.amount > 999);

  const alike = twins.filter((twin) => quantityOf(twin.value) && sortOf(twin.value) === sortOf(value));
  const [twin] = alike.filter((twin) => wordsAround(entry).words.some((word) => wordsAround(twin).has(word)));
  const isOtherUnit =
    quantity.unit && alike.length === twins.length && alike.every((other) => !restates(other.value, value));
  if (
    isOtherUnit &&
    alike[0] &&
    (twin || (gone.includes(alike[0]) && kindOf(value) === "amount")) &&
    (origin === "received" || gone.includes(alike[0]))
  )
    return changed(twin ?? alike[0], false);
  const [own, theirs] = [limitStart(entry), twin && limitStart(twin)];
  const isTurned = value.bound && value.bound !== "about" && alike.every((other) => other.value.bound !== value.bound);
  return twin?.value.bound && twin.value.bound !== "about" && isTurned && own !== undefined && theirs !== undefined
    ? changed(twin, false, own, theirs)
    : undefined;
}

/** A minus may mark a deduction, but not before a balance or a profit, or where the source wrote a plus. */
function hasGainedMinus(entry: Entry, twins: Mention[]): boolean {
  const isNegative = ({ value }: Mention): boolean =>
    value.readings.some((reading) => reading.kind === "quantity" && reading.amount < 0);
  if (!/^[-−]/.test(entry.value.text) || !isNegative(entry) || twins.some(isNegative)) return false;
  const isSigned = (mention: Mention): boolean =>
    sortOf(mention.value) === "temperature" || neighboursOf(mention).words.some((name) => WORDS.signedNames.has(name));
  const hasPlus = ({ part, value }: Mention): boolean =>
    /^[\s(]?\+$/.test(part.text.slice(Math.max(value.start - 2, 0), value.start));
  return twins.length > 0 && (twins.every(hasPlus) || (isSigned(entry) && twins.some(isSigned)));
}

/** Where "at least" or «не более» begins, before the value. */
function limitStart({ part, value }: Mention): number | undefined {
  return [3, 2, 1].map((gap) => value.from - gap).find((at) => WORDS.limits.endAt(part.tokens, at) === value.from);
}

/** A received figure is gone, and one that shows no working has its digits in another order, or its point moved. */
function isPlainSlip(entry: Entry, mention: Mention, { task }: Comparison): boolean {
  const { origin, value, why } = entry;
  const [a, b] = [quantityOf(mention.value), quantityOf(value)];
  const isHandedOver = isField(mention.part) && mention.part.values.length === 1;
  const isUnworked =
    origin === "proposed" ||
    (origin === "possible" &&
      (isHandedOver || (!task.computes && !isCalledResult(entry) && !!a && a.amount / a.step >= 100)));
  if (a && b && origin !== "received" && origin !== "derived" && isField(mention.part) && isShuffled(a, b)) return true;
  if (!isUnworked || !a || !b) return false;
  if (a.unit !== b.unit || a.per !== b.per || (!a.unit && a.amount < 1000)) return false;
  const isLarge = a.amount >= 100 || a.step < 1;
  const hasLostPoint = a.amount < 1 && isEqual(10 * a.amount, b.amount);
  // What a role knows by heart is not an exact figure of this case with one digit changed.
  const isMisremembered = why === "known" && a.amount / roundness(a) > 100 && isSlip(a.amount, b.amount);
  return hasLostPoint || isMisremembered || (isLarge && isTransposed(Math.round(a.amount / b.step) * b.step, b.amount));
}

/** Two neighbours among three or more exact digits have traded places, which no sum does by chance. */
function isShuffled(was: Quantity, now: Quantity): boolean {
  const digitsOf = ({ amount }: Quantity): string => [...amount.toFixed(2)].sort().join("");
  const isExact = was.amount / roundness(was) >= 100;
  return (
    isExact && (!was.unit || was.unit === now.unit) && isSlip(was.amount, now.amount) && digitsOf(was) === digitsOf(now)
  );
}

/** The better a value is explained, the more it takes to call it a wrong copy. */
function isMiscopy(entry: Entry, mention: Mention, shared: number, { task, entries, received }: Comparison): boolean {
  const { origin, value, why } = entry;
  const [a, b] = [quantityOf(mention.value), quantityOf(value)];
  if (
    a &&
    b &&
    ((a.unit && b.unit && sortOf(mention.value) !== sortOf(value)) || Math.abs(Math.log10(a.amount / b.amount)) > 3)
  )
    return false;
  const isClose = a && b ? isSlip(a.amount, b.amount) : resembles(mention.value, value);
  const hasSameName = namesOf(entry).some((name) => new WordSet(namesOf(mention)).has(name));
  if (origin === "unknown") return shared > 1 || hasSameName || resembles(mention.value, value);
  if (origin === "minor")
    return (
      kindOf(value) === "date" &&
      kindOf(mention.value) === "date" &&
      !/\d/.test(mention.value.text) &&
      (shared > 1 || hasSameName)
    );
  const isNarrowed = wordsAround(entry).words.some((word) => WORDS.narrowing.has(word));
  if (origin === "received")
    return !isNarrowed && hasSameName && !isSharedName(mention, received.parts) && isMisplaced(entry, mention, task);
  const isNamedField =
    mention.part.values.length === 1 && !!mention.part.label?.words.every((word) => wordsAround(entry).has(word));
  if (origin === "derived") return isNamedField && isClose && task.choices.length > 0;
  if (why === "chosen" || task.revises) return false;
  if (!task.computes && !isNarrowed && isInOtherMonth(mention.value, value)) {
    // Several dates on one day of the month are a series, which may go on.
    const series = received.parts.flatMap(({ values }) => values.filter((other) => isInOtherMonth(other, value)));
    return new Set(series.map(keyOf)).size === 1;
  }
  const isReworked = entries.some((other) => {
    const operand = other !== entry && quantityOf(other.value);
    const isAtHand = operand && (other.line === entry.line || operand.unit?.dimension === "percent");
    return a && b && isAtHand && follows(goalOf(b, false), [termOf(a), termOf(operand)], 1, "plain");
  });
  if (isReworked && (task.computes || task.choices.length > 0 || isCalledResult(entry))) return false;
  if (hasSameName && !why && !task.computes && !isCalledResult(entry) && a?.unit && a.unit === b?.unit) return true;
  // Otherwise a figure that some sum reaches is a miscopy only of a value that had a field to itself, or of an exact one.
  const isTelling =
    !a ||
    (isField(mention.part) && mention.part.values.length === 1) ||
    (!isYear(a) && a.amount / roundness(a) >= (a.unit ? 100 : 1000));
  return isTelling && isClose && (shared > 1 || hasSameName);
}

/**
 * A received figure stands under the name of another. A text has so many figures that some words always coincide, so the
 * name must be a noun for an amount, such as "budget", or stand in a field that the role had only to copy.
 */
function isMisplaced(entry: Entry, mention: Mention, { computes }: Task): boolean {
  const { part, value } = entry;
  const [a, b] = [quantityOf(mention.value), quantityOf(value)];
  if (!a || !b || kindOf(mention.value) !== kindOf(value)) return false;
  const isTelling = Math.abs(Math.log10(a.amount / b.amount)) < 1 && (!!b.unit || b.amount > 31);
  const others = wordsAround(entry).words.filter((word) => !wordsAround(mention).has(word));
  if (!isTelling || others.length > 3 || hasPhrase(part.tokens, WORDS.computing, value.from - 4, value.from))
    return false;
  const { label, values } = mention.part;
  // The name of a list is not that of any one of its figures.
  if (values.length > 3 && wordsAround(mention).words.every((word) => label?.has(word))) return false;
  const isAmount = a.unit?.dimension !== "percent" && namesOf(entry).some((name) => WORDS.amountNouns.has(name));
  return isAmount || (isField(mention.part) && !computes && (!!b.unit || values.length === 1));
}

/** Each of three offers has a deposit, so the word does not say which is meant. */
function isSharedName(mention: Mention, parts: Part[]): boolean {
  const names = new WordSet(namesOf(mention));
  const isRival = (value: Value): boolean => couldReplace(mention.value, value) && !restates(mention.value, value);
  return parts.some((part) =>
    part.values
      .slice(0, MOST_MENTIONS)
      .some((value) => isRival(value) && namesOf({ part, value }).some((name) => names.has(name))),
  );
}

function isField({ place }: Part): boolean {
  return place.field !== undefined;
}

function isInOtherMonth({ readings: [a] }: Value, { readings: [b] }: Value): boolean {
  return a.kind === "date" && b.kind === "date" && !!a.day && a.day === b.day;
}

/** The words of its field's name, and those of its clause that are nearer to it than to the next value of its sort. */
const wordsAround = remember(({ part, value }: Mention): WordSet => {
  const { tokens, values } = part;
  const sentence = sentenceAround(part, value, WORDS_BEFORE);
  const near = valuesIn({ part, ...sentence });
  const others = near.filter((other) => other !== value && sortOf(other) === sortOf(value));
  const from = Math.max(sentence.from, ...others.filter(({ to }) => to <= value.from).map(({ to }) => to));
  let to = value.to;
  while (
    to < Math.min(sentence.to, value.to + WORDS_AFTER) &&
    keyAt(tokens, to) !== "," &&
    !others.some(({ from }) => from === to)
  )
    to++;
  const words = wordsIn({ part, from, to }).filter(
    ({ key, start }) => key.length > 2 && !near.some((other) => other.start <= start && start < other.end),
  );
  const label = part.place.field || values.length === 1 ? (part.label?.words ?? []) : [];
  return new WordSet([...new Set([...label, ...words.map(({ key }) => key)])]);
});

/** The words of its sentence, its table row or its record. A sentence that lists like values tells nothing of any one. */
function rowWords({ part, value }: Mention, parts: Part[]): WordSet {
  const { tokens, source, place } = part;
  const line = lineOf(part, value) as Region;
  const sentence = keyAt(tokens, line.from) === "|" ? line : { part, ...sentenceAround(part, value, 20) };
  const isList = sentence !== line && valuesIn(sentence).filter((other) => sortOf(other) === sortOf(value)).length > 2;
  const isOfRecord = (other: Part): boolean =>
    other.place.record === place.record &&
    JSON.stringify({ ...other.source, field: 0 }) === JSON.stringify({ ...source, field: 0 });
  const cells =
    place.field && tokens.length < 8
      ? parts.filter((other) => other.tokens.length < 8 && isOfRecord(other)).map(wholeOf)
      : [];
  return new WordSet([...(isList ? [] : [sentence]), ...cells].flatMap(wordsIn).map(({ key }) => key));
}
