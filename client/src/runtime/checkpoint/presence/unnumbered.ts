// Looks for a kept figure that an output says in a word which is no numeral.
import { FIGURES, keyAt, UNITS, WORDS } from "#language";
import { type Excerpt, excerptOf, valuesIn } from "../excerpt.ts";
import type { Region } from "../parts.ts";
import { monthHintedAt } from "../values/dates.ts";
import { quantityOf, type Value } from "../values/value.ts";
import { isDenied } from "./negation.ts";
import type { Wanted } from "./wanted.ts";
import { findName, findWord, placesOf } from "./words.ts";

export function findUnnumbered(wanted: Wanted, figure: Value, regions: Region[]): Excerpt | undefined {
  const [place] = regions.flatMap((region) => placesFor(wanted, figure, region));
  return place && excerptOf(place);
}

/**
 * The "first" of "first dance at 8 pm" and the «ночь» of «в ночь на 6 декабря» only read as figures. Beside a figure in
 * digits they may go, unless the output has another of their sort.
 */
export function isPassingWord({ values }: Wanted, figure: Value, regions: Region[]): boolean {
  const own = quantityOf(figure);
  const isOneWord = own?.isSpelled && own.amount === 1 && figure.to - figure.from === 1 && (own.isOrdinal || own.unit);
  if (!isOneWord || !values.some(({ text }) => /\d/.test(text))) return false;
  return !regions.flatMap(valuesIn).some((value) => {
    const other = quantityOf(value);
    return own.isOrdinal ? other?.isOrdinal : other?.unit?.dimension === own.unit?.dimension;
  });
}

function placesFor(wanted: Wanted, figure: Value, region: Region): Region[] {
  const [reading] = figure.readings;
  const { tokens } = region.part;
  if (reading.kind === "date" && !reading.day) {
    const hasYear = !reading.year || tokens.some(({ key }) => key === String(reading.year));
    return hasYear ? placesOf(region, (token) => monthHintedAt(token) === reading.month) : [];
  }
  if (reading.kind !== "quantity") return [];
  const { amount, unit, isCount } = reading;
  if (amount === 0 && (unit?.isMoney || unit === UNITS.percent)) return freeIn(wanted, region);
  if (!isCount) return [];
  const noun = keyAt(wanted.tokens, figure.to);
  if (amount === 1) return findWord(wanted, noun, region).filter((place) => isSingular(noun, place));
  // "Both signatures", «пара билетов».
  const isPair = ({ from }: Region): boolean => [1, 2].some((gap) => WORDS.pair.hasAt(tokens, from - gap));
  return amount === 2 ? findWord(wanted, noun, region).filter(isPair) : [];
}

/** "A cat" for "one cat", «с ребёнком» for «1 ребёнок». */
function isSingular(noun: string, { part, from }: Region): boolean {
  return keyAt(part.tokens, from) !== `${noun}s` && valuesIn({ part, from: from - 2, to: from }).length === 0;
}

/** "Free" and "no fee" for a fee of $0. */
function freeIn(wanted: Wanted, region: Region): Region[] {
  const { part } = region;
  const isNegated = (place: Region): boolean => isDenied(part, place, () => false);
  return [
    ...placesOf(region, (_, at) => FIGURES.term(part.tokens, at)?.meaning === "free").filter(
      (place) => !isNegated(place),
    ),
    ...findName(wanted, region).filter(isNegated),
  ];
}
