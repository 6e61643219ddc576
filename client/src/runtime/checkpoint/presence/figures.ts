// Looks for one figure of a kept value in an output.

import { keyAt } from "#language";
import { type Excerpt, excerptAt, findRespaced, type Presence, regionOf, sentenceOf, valuesIn } from "../excerpt.ts";
import type { Part, Region } from "../parts.ts";
import { groupedNumbersIn } from "../values/codes.ts";
import type { Scan } from "../values/read.ts";
import { restates } from "../values/same.ts";
import { kindOf, quantityOf, type Value } from "../values/value.ts";
import { isContentWord, WordSet } from "../values/words.ts";
import { findBareDigits } from "./bare-digits.ts";
import { findImpliedLength } from "./lengths.ts";
import { hasOtherBasis } from "./terms.ts";
import { findUnnumbered } from "./unnumbered.ts";
import { LONGEST_SHORT_VALUE, type Wanted } from "./wanted.ts";

export function presenceOfFigure(wanted: Wanted, figure: Value, regions: Region[]): Presence {
  const quantity = quantityOf(figure);
  const isOnlyNumber = quantity !== undefined && !quantity.unit && wanted.values.length === 1;
  // The 3 of "Screen 3" is a name, and "3 tickets" does not repeat it.
  const noun = quantity && !quantity.unit && quantity.amount < 100 ? wanted.tokens[figure.from - 1] : undefined;
  const isName = noun !== undefined && isContentWord(noun) && !figure.bound;
  let reversed: Excerpt | undefined;
  let unnamed: Excerpt | undefined;
  let hasNamesake = false;

  for (const region of regions) {
    const { part } = region;
    for (const value of valuesIn(region)) {
      const isNamed = isOnlyNumber && standsBeside(wanted.nouns, part, value);
      const isRestated = restates(figure, value);
      if (!isRestated && !isNamed && !isName) continue;
      const at = excerptAt(part, value);
      if (isName && value.text.toLowerCase() === `${noun.key[0]}${quantity?.amount}`) return { state: "present", at };
      if (!isRestated || hasOtherPrefix(wanted, figure, part, value))
        hasNamesake ||= isNamed && kindOf(value) === "amount" && !quantityOf(value)?.unit;
      else if (isOpposite(figure, value)) reversed ??= { ...at, start: part.tokens[value.from - 1]?.start ?? at.start };
      else if (hasOtherBasis(wanted, figure, part, value))
        reversed ??= sentenceOf({ part, from: value.from, to: value.to });
      else if (isNamed || !isName) return { state: "present", at };
      else if (!quantityOf(value)?.unit && !(isOnlyNumber && isPlainCount(part, value))) unnamed ??= at;
    }
  }
  if (unnamed && !hasNamesake) return { state: "present", at: unnamed };
  if (reversed) return { state: "reversed", at: reversed };
  // A masked card, "2200 **** 7741", is known by its last digits.
  const last = wanted.values.at(-1);
  if (last && last !== figure && /^[\d -]{0,6}[*•]{2}[*•\d -]*$/.test(wanted.text.slice(figure.end, last.start)))
    return presenceOfFigure(wanted, last, regions);
  const isCode = kindOf(figure) === "code" || /^\d{5,}$/.test(figure.text);
  const at =
    (isCode ? findRespaced(figure.text, regions) : undefined) ??
    findRegrouped(wanted, figure, regions) ??
    findImpliedLength(figure, regions) ??
    (hasNamesake ? undefined : (findUnnumbered(wanted, figure, regions) ?? findBareDigits(figure, regions)));
  return at ? { state: "present", at } : { state: "absent", figure };
}

/** The figure is one group of a long number, "account 4400 1827", which the output groups another way. */
function findRegrouped({ text, values }: Wanted, figure: Value, regions: Region[]): Excerpt | undefined {
  if (text.length > LONGEST_SHORT_VALUE || values.length < 2) return undefined;
  const run = groupedNumbersIn(text).find(({ start, end }) => start <= figure.start && figure.end <= end);
  return run && findRespaced(run.text, regions);
}

function isOpposite(figure: Value, value: Value): boolean {
  return (figure.bound === "upper" && value.bound === "lower") || (figure.bound === "lower" && value.bound === "upper");
}

/** Flight "QF 418" is not flight "ZX 418". */
function hasOtherPrefix(wanted: Wanted, figure: Value, part: Part, value: Value): boolean {
  const [a = "", b = ""] = [wanted.tokens[figure.from - 1]?.text, part.tokens[value.from - 1]?.text];
  return !quantityOf(figure)?.unit && /^[A-Z]{2}$/.test(a) && /^[A-Z]{2}$/.test(b) && a !== b;
}

/** A noun follows it, and no word before it could be its name. */
function isPlainCount({ tokens }: Part, value: Value): boolean {
  const { isCount, isOrdinal } = quantityOf(value) ?? {};
  const before = tokens[value.from - 1];
  return !!isCount && !isOrdinal && !(before && (isContentWord(before) || /^[№#]$/.test(before.key)));
}

export function standsBeside(nouns: WordSet, part: Part, value: Value): boolean {
  const isInLabel = value === part.values[0] && (part.label?.words.some((word) => nouns.has(word)) ?? false);
  return isInLabel || neighboursOf(part, value).some((word) => word !== "" && nouns.has(word));
}

/** The word before a value and the word after it, each empty if there is none. */
function neighboursOf({ tokens }: Scan, { from, to }: Value): [string, string] {
  const wordAt = (at: number): string => (tokens[at]?.kind === "word" ? keyAt(tokens, at) : "");
  return [wordAt(/^[№#:.]$/.test(keyAt(tokens, from - 1)) ? from - 2 : from - 1), wordAt(to)];
}

const MOST_SWAPPED = 4;

/** "3 adults and 2 children" for "2 adults and 3 children": each of two numbers is beside the other's noun only. */
export function findSwap(wanted: Wanted, regions: Region[]): Excerpt | undefined {
  if (wanted.values.length < 2 || wanted.values.length > MOST_SWAPPED) return undefined;
  const numbers = wanted.values.flatMap((figure) => {
    const quantity = quantityOf(figure);
    const noun = neighboursOf(wanted, figure)[quantity?.isCount ? 1 : 0];
    if (!quantity || quantity.unit || !noun) return [];
    const places = regions.flatMap((region) =>
      valuesIn(region).flatMap((value) => (restates(figure, value) ? [{ part: region.part, value }] : [])),
    );
    return [{ noun: new WordSet([noun]), places }];
  });
  const beside = (number: (typeof numbers)[number], noun: WordSet) =>
    number.places.find(({ part, value }) => standsBeside(noun, part, value));
  const strays = numbers.filter((number) => !beside(number, number.noun));
  for (const a of strays) {
    for (const b of strays) {
      const place = beside(b, a.noun) && beside(a, b.noun);
      if (place) return sentenceOf(regionOf(excerptAt(place.part, place.value)));
    }
  }
  return undefined;
}
