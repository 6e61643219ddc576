import { FORMS, hasPhrase, keyAt, type Stretch, WORDS } from "#language";
import { endsSentence, type Region, sentenceAround } from "../parts.ts";
import type { Scan } from "../values/read.ts";
import type { Wanted } from "./wanted.ts";

const REACH = 5;

/** Whether a negation governs these very words: "not allergic", "no known allergy", «аллергии на латекс нет». */
export function isDenied(source: Scan, words: Stretch, isPartOfIt: (key: string) => boolean): boolean {
  const { tokens } = source;
  const isPassable = (at: number): boolean => WORDS.negationFillers.hasAt(tokens, at) || isPartOfIt(keyAt(tokens, at));
  for (let at = words.from; at > words.from - REACH; at--) {
    const isNegation = [1, 2].some((length) => at >= length && WORDS.negationsBefore.endAt(tokens, at - length) === at);
    if (isNegation) return keyAt(tokens, at) !== ":";
    if (!isPassable(at - 1)) break;
  }
  for (let at = words.to; at < words.to + REACH; at++) {
    const end = WORDS.negationsAfter.endAt(tokens, at);
    // In "penicillin: no reaction since" and «Мише нельзя давать» the denial starts a phrase of its own.
    const startsPhrase =
      WORDS.leadingNegations.hasAt(tokens, at) &&
      tokens[end]?.kind === "word" &&
      !WORDS.functionWords.hasAt(tokens, end) &&
      !isPassable(end);
    if (end > 0) return !startsPhrase;
    if (endsSentence(source, at) || !isPassable(at)) break;
  }
  return false;
}

/** Any negation in the sentence: enough to agree with a value that is itself a denial. */
export function isNearDenial(source: Scan, words: Stretch): boolean {
  const { from, to } = sentenceAround(source, words);
  return [WORDS.negationsBefore, WORDS.negationsAfter].some((list) => hasPhrase(source.tokens, list, from, to));
}

/** Whether the output says the opposite of a value. `found` has, for each of its words, the places that use it. */
export function isReversed(wanted: Wanted, found: Region[][]): boolean {
  const seen = wanted.words.flatMap((word, index) => {
    const from = wanted.tokens.indexOf(word);
    const places = found[index] ?? [];
    return places.length > 0 ? [{ from, to: from + 1, places }] : [];
  });
  // In "window seat, no dairy" it is the dairy that must stay denied.
  const denied = wanted.isNegated
    ? (seen.find((word) => isDenied(wanted, word, () => false)) ?? seen.find((word) => isNearDenial(wanted, word)))
    : undefined;
  return (denied ?? seen[0])?.places.every((place) => isReversedAt(wanted, place, denied !== undefined)) ?? false;
}

function isReversedAt(wanted: Wanted, place: Region, isDenial: boolean): boolean {
  const { part } = place;
  if (isDenial)
    return (
      !FORMS.lackPrefix.test(keyAt(part.tokens, place.from)) && !isNearDenial(part, place) && !isAvoidedHere(place)
    );
  const isPartOfIt = (key: string): boolean => wanted.nouns.has(key) || WORDS.avoided.has(key);
  if (!wanted.isAvoided) return isDenied(part, place, isPartOfIt);

  // "No penicillin" honours an allergy. Only "no allergy to penicillin" denies it.
  let { from } = place;
  while (from > 0 && place.from - from < 4 && !endsSentence(part, from - 1) && keyAt(part.tokens, from - 1) !== ",")
    from--;
  const to = Math.min(place.to + 2, part.tokens.length);
  if (hasPhrase(part.tokens, WORDS.tolerated, from, to))
    return (
      !isNearDenial(part, place) && !isAvoidedHere(place) && !hasPhrase(part.tokens, WORDS.exceptions, from - 3, to + 1)
    );
  for (let at = from; at < to; at++) {
    if (WORDS.avoided.hasAt(part.tokens, at) && isDenied(part, { from: at, to: at + 1 }, isPartOfIt)) {
      return !hasPhrase(part.tokens, WORDS.exceptions, at, place.from);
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
