import { WORDS } from "../../../../server/src/lexicon/values/index.ts";
import { lastAtOrBefore } from "../../../../server/src/text/positions.ts";
import type { Range } from "../../../../server/src/text/span.ts";
import { keyAt, rangeOf, type Stretch } from "../../../../server/src/text/tokens.ts";
import { endsSentence, type Part, type Region, sentenceAround, textIn } from "../parts.ts";
import { findCode } from "../values/codes.ts";
import { restates } from "../values/same.ts";
import { isCapitalised } from "../values/tokens.ts";
import { kindOf, quantityOf, type Value } from "../values/value.ts";
import { isContentWord, WordSet } from "../values/words.ts";
import { isDenied, isNearDenial } from "./negation.ts";
import type { Wanted } from "./wanted.ts";

export interface Sighting extends Range {
  part: Part;
}

/** `reversed`: the words are there, but denied, or with the opposite bound. */
export type Presence =
  { state: "present" | "reversed"; at: Sighting } | { state: "absent"; figure?: Value; remnant?: Sighting };

const MOST_FIGURES = 100;

export function presenceOf(wanted: Wanted, regions: Region[]): Presence {
  if (wanted.answer !== undefined) return presenceOfAnswer(wanted, regions);
  const sightings: Sighting[] = [];
  for (const figure of wanted.values.slice(0, MOST_FIGURES)) {
    const presence = presenceOfFigure(wanted, figure, regions);
    const joined =
      presence.state === "absent" && /^[\p{Lu}\d -]{6,}$/u.test(wanted.text) && findRunTogether(wanted, regions);
    if (joined) return { state: "present", at: joined };
    if (presence.state !== "present") return presence;
    sightings.push(presence.at);
  }

  const found = wanted.words
    .map(({ key }) => new WordSet([key]))
    .map((word) => regions.flatMap((region) => findWord(wanted, word, region)));
  const missing = wanted.words.filter((_, index) => found[index]?.length === 0);
  const firsts = found.flatMap((places) => places.slice(0, 1));
  sightings.push(...firsts.map(sightingOf));
  if (missing.length > wanted.spare || missing.some((word) => word !== wanted.tokens[0] && isCapitalised(word))) {
    const joined = findRunTogether(wanted, regions);
    return joined
      ? { state: "present", at: joined }
      : { state: "absent", remnant: firsts[0] ? sentenceOf(firsts[0]) : sightings[0] && sentenceAt(sightings[0]) };
  }
  const [first] = sightings;
  if (!first) return { state: "absent" };

  const [places = []] = found.filter((list) => list.length > 0);
  if (wanted.values.length === 0 && places.every((place) => isReversed(wanted, place))) {
    return { state: "reversed", at: sentenceOf(places[0] as Region) };
  }
  const together = sightings.filter(
    ({ part, start }) => part === first.part && Math.abs(start - first.start) <= 2 * wanted.text.length,
  );
  return {
    state: "present",
    at: {
      ...first,
      start: Math.min(...together.map(({ start }) => start)),
      end: Math.max(...together.map(({ end }) => end)),
    },
  };
}

export function valuesIn({ part: { values }, from, to }: Region): Value[] {
  const indexAt = (token: number): number => lastAtOrBefore(values, token - 1, (value) => value.from) + 1;
  return values.slice(indexAt(from), indexAt(to));
}

function presenceOfFigure(wanted: Wanted, figure: Value, regions: Region[]): Presence {
  const quantity = quantityOf(figure);
  // The 3 of "Screen 3" is a name, and "3 tickets" does not repeat it.
  const noun = quantity && !quantity.unit && quantity.amount < 100 ? wanted.tokens[figure.from - 1] : undefined;
  const isName = noun !== undefined && isContentWord(noun) && !figure.bound;
  let reversed: Sighting | undefined;
  let unnamed: Sighting | undefined;
  let hasNamesake = false;

  for (const region of regions) {
    const { part } = region;
    for (const value of valuesIn(region)) {
      const isNamed =
        quantity && !quantity.unit && wanted.values.length === 1 && standsBeside(wanted.nouns, part, value);
      const at = { part, start: value.start, end: value.end };
      if (isName && value.text.toLowerCase() === `${noun.key[0]}${quantity?.amount}`) return { state: "present", at };
      if (!restates(figure, value) || hasOtherPrefix(wanted, figure, part, value))
        hasNamesake ||= !!isNamed && kindOf(value) === "amount" && !quantityOf(value)?.unit;
      else if (isOpposite(figure, value)) reversed ??= { ...at, start: part.tokens[value.from - 1]?.start ?? at.start };
      else if (isNamed || !isName) return { state: "present", at };
      else if (!quantityOf(value)?.unit) unnamed ??= at;
    }
  }
  if (unnamed && !hasNamesake) return { state: "present", at: unnamed };
  if (reversed) return { state: "reversed", at: reversed };
  for (const region of kindOf(figure) === "code" || /^\d{5,}$/.test(figure.text) ? regions : []) {
    const range = findCode(figure.text, textIn(region));
    const offset = region.part.tokens[region.from]?.start ?? 0;
    if (range)
      return { state: "present", at: { part: region.part, start: offset + range.start, end: offset + range.end } };
  }
  return { state: "absent", figure };
}

function isOpposite(figure: Value, value: Value): boolean {
  return (figure.bound === "upper" && value.bound === "lower") || (figure.bound === "lower" && value.bound === "upper");
}

/** Flight "QF 418" is not flight "ZX 418". */
function hasOtherPrefix(wanted: Wanted, figure: Value, part: Part, value: Value): boolean {
  const [a = "", b = ""] = [wanted.tokens[figure.from - 1]?.text, part.tokens[value.from - 1]?.text];
  return !quantityOf(figure)?.unit && /^[A-Z]{2}$/.test(a) && /^[A-Z]{2}$/.test(b) && a !== b;
}

export function standsBeside(nouns: WordSet, { tokens, label, values }: Part, value: Value): boolean {
  const before = /^[№#:.]$/.test(keyAt(tokens, value.from - 1)) ? value.from - 2 : value.from - 1;
  const isNoun = (at: number): boolean => tokens[at]?.kind === "word" && nouns.has(keyAt(tokens, at));
  return (
    isNoun(before) ||
    isNoun(value.to) ||
    (value === values[0] && (label?.words.some((word) => nouns.has(word)) ?? false))
  );
}

function findWord(wanted: Wanted, word: WordSet, region: Region): Region[] {
  const { part } = region;
  const [key = ""] = word.words;
  const isName = wanted.words.length > 1 && wanted.words.every(isCapitalised);
  const places: Region[] = [];
  for (let at = region.from; at < region.to; at++) {
    const token = part.tokens[at];
    if (token?.kind !== "word") continue;
    const isShortened =
      keyAt(part.tokens, at + 1) === "." &&
      key.startsWith(token.key) &&
      (token.key.length >= 4 || (isCapitalised(token) && (isName || wanted.values.length > 0)));
    const isInitial = key.length === 1 && isName && isCapitalised(token) && token.key.startsWith(key);
    if (isShortened || isInitial || word.has(token.key)) places.push({ ...region, from: at, to: at + 1 });
  }
  return places;
}

/** "Readonly" for "read-only". */
function findRunTogether(wanted: Wanted, regions: Region[]): Sighting | undefined {
  for (const region of wanted.text.length <= 40 ? regions : []) {
    const range = findCode(wanted.text, textIn(region));
    const offset = region.part.tokens[region.from]?.start ?? 0;
    if (range) return { part: region.part, start: offset + range.start, end: offset + range.end };
  }
  return undefined;
}

function isReversed(wanted: Wanted, place: Region): boolean {
  const { part } = place;
  if (wanted.isNegated) return !isNearDenial(part, place) && !isAvoidedHere(place);
  const isPartOfIt = (key: string): boolean => wanted.nouns.has(key) || WORDS.avoided.has(key);
  if (!wanted.isAvoided) return isDenied(part, place, isPartOfIt);

  // "No penicillin" honours an allergy. Only "no allergy to penicillin" denies it.
  let { from, to } = place;
  while (from > 0 && place.from - from < 4 && !endsSentence(part, from - 1) && keyAt(part.tokens, from - 1) !== ",")
    from--;
  to = Math.min(to + 2, part.tokens.length);
  for (let at = from; at < to; at++) {
    if (WORDS.avoided.has(keyAt(part.tokens, at)) && isDenied(part, { from: at, to: at + 1 }, isPartOfIt)) {
      return !part.tokens.slice(at, place.from).some(({ key }) => /^(except|but|other|besides|кроме)$/.test(key));
    }
  }
  return false;
}

function isAvoidedHere(place: Region): boolean {
  const { from, to } = sentenceAround(place.part, place);
  return [...place.part.tokens.slice(from, to).map(({ key }) => key), ...(place.label?.words ?? [])].some((word) =>
    WORDS.avoided.has(word),
  );
}

/** A bare yes or no is found under its label, or by what a sentence says of its name. */
function presenceOfAnswer(wanted: Wanted, regions: Region[]): Presence {
  const verdicts = regions.flatMap((region): { says: boolean; place: Region }[] => {
    const { part, from, label } = region;
    const isLabelled = wanted.name.words.length === 0 || label?.words.some((word) => wanted.name.has(word));
    const denies = WORDS.no.endAt(part.tokens, from) > 0 || WORDS.negationsBefore.endAt(part.tokens, from) > 0;
    if (
      isLabelled &&
      from < region.to &&
      (denies || wanted.name.words.length > 0 || WORDS.yes.endAt(part.tokens, from))
    ) {
      return [{ says: !isNearDenial(part, { from, to: from }) && !denies, place: { ...region, to: from + 1 } }];
    }
    return findName(wanted, region).map((place) => ({ says: !isNearDenial(part, place), place }));
  });
  const agreeing = verdicts.find(({ says }) => says === wanted.answer);
  if (agreeing) return { state: "present", at: sightingOf(agreeing.place) };
  return verdicts[0] ? { state: "reversed", at: sentenceOf(verdicts[0].place) } : { state: "absent" };
}

export function findName({ name }: Wanted, region: Region): Region[] {
  const places: Region[] = [];
  for (let at = region.from; at < region.to; at++) {
    const token = region.part.tokens[at];
    if (token && isContentWord(token) && name.has(token.key) && !WORDS.genericWords.has(token.key))
      places.push({ ...region, from: at, to: at + 1 });
  }
  return places;
}

function sightingOf({ part, ...stretch }: Stretch & { part: Part }): Sighting {
  return { part, ...rangeOf(part.tokens, stretch) };
}

export function sentenceOf(place: Region): Sighting {
  return sightingOf({ part: place.part, ...sentenceAround(place.part, place) });
}

function sentenceAt({ part, start }: Sighting): Sighting {
  const from = lastAtOrBefore(part.tokens, start, (token) => token.start);
  return sentenceOf({ part, from, to: from + 1 });
}
