// The members of a field that lists things, and the words by which each may be found again.
import { keyAt, remember, WORDS } from "#language";
import { valuesIn } from "../excerpt.ts";
import { endsSentence, isNotStated, linesOf, type Part, type Region, says, split, wordsIn } from "../parts.ts";
import { isDenied } from "../presence/negation.ts";
import type { Received } from "../received.ts";
import { isBuiltOn, isContentWord, WordSet } from "../values/words.ts";

export const MOST_ITEMS = 40;
const LONGEST_LISTED = 4;

/** The members of a list, whatever parts them. What stands in brackets stays with its member. */
export function itemsOf(region: Region): Region[] {
  const { part } = region;
  const { tokens } = part;
  const isOutside = outsideBrackets(part);
  const isLined = linesOf(part).length > 1 && (tokens[0]?.kind === "mark" || keyAt(tokens, 1) === ".");
  const sentences = split(
    region,
    (at) => keyAt(tokens, at) === "\n" || (!isLined && !!isOutside[at] && endsSentence(part, at)),
  );
  const pieces = sentences.length > 1 ? [] : clausesOf(region);
  // A clause such as "so use gloves" goes on with the member before it.
  const isMember = (piece: Region): boolean =>
    wordsIn(piece).length <= LONGEST_LISTED && !WORDS.resultCues.endAt(tokens, piece.from);
  const isList = pieces.length > 0 && pieces.every(isMember);
  return (isList ? pieces : sentences)
    .slice(0, MOST_ITEMS)
    .map((item) => (keyAt(tokens, item.from) === "-" ? { ...item, from: item.from + 1 } : item));
}

export function clausesOf(region: Region): Region[] {
  const { tokens } = region.part;
  const isOutside = outsideBrackets(region.part);
  return split(region, (at) => !!isOutside[at] && (keyAt(tokens, at) === "," || WORDS.listJoiners.hasAt(tokens, at)));
}

const outsideBrackets = remember(({ tokens }: Part): boolean[] => {
  let depth = 0;
  return tokens.map(({ key }) => {
    depth = Math.max(depth + Number(key === "(") - Number(key === ")"), 0);
    return depth === 0;
  });
});

/** "No known allergies" and «нет» leave nothing to pass on. */
export function isEmpty(item: Region): boolean {
  const words = tellingWords(item);
  const hazard = WORDS.hazards.indexIn(item.part.tokens, item.from, item.to);
  const isNone = hazard >= 0 && isDenied(item.part, { from: hazard, to: hazard + 1 }, () => false);
  const { tokens } = item.part;
  // A dash says "not stated" only when it stands alone.
  const waives = (at: number): boolean =>
    tokens[at]?.kind === "word" && WORDS.notStated.or(WORDS.optional).endAt(tokens, at) > 0;
  const isWaived = words.length < 3 && tokens.slice(item.from, item.to).some((_, at) => waives(item.from + at));
  return (
    isNotStated(item) ||
    (words.length < 4 && says(item, WORDS.reassurances)) ||
    isNone ||
    isWaived ||
    (words.length === 0 && valuesIn(item).length === 0)
  );
}

/** Its words, without those that any item of its field could have. */
export function tellingWords(item: Region): string[] {
  return wordsIn(item)
    .map(({ key }) => key)
    .filter((key) => !isFiller(key) && !item.label?.has(key));
}

export function isFiller(key: string): boolean {
  const lists = [
    WORDS.genericWords,
    WORDS.negationsBefore,
    WORDS.negationsAfter,
    WORDS.no,
    WORDS.bans,
    WORDS.allergies,
  ];
  return lists.some((list) => list.has(key));
}

const HAZARD_FAMILIES = [
  WORDS.ofGluten,
  WORDS.ofDairy,
  WORDS.ofShellfish,
  WORDS.ofDiabetes,
  WORDS.ofAsthma,
  WORDS.ofAccess,
];

/** The item names a hazard, and the regions its usual precaution, or the same hazard by another name. */
export function isHeeded(item: Region, regions: Region[]): boolean {
  return HAZARD_FAMILIES.some((family) => says(item, family) && regions.some((region) => says(region, family)));
}

export const wordsSeen = remember(
  ({ all }: Received) =>
    new WordSet([...new Set(all.flatMap(({ tokens }) => tokens.filter(isContentWord).map(({ key }) => key)))]),
);

export function keysIn(regions: Region[]): WordSet {
  return new WordSet([...new Set(regions.flatMap(wordsIn).map(({ key }) => key))]);
}

/** In any form, or as the start of a longer word: "nut" in "nuts", «орех» in «ореховый». */
export function isIn(key: string, words: WordSet): boolean {
  const stem = key.slice(0, Math.max(key.length - 3, 5));
  return (
    words.has(key) ||
    words.words.some(
      (word) =>
        (key.length > 4 && word.includes(stem)) || (word.length > 4 && key.startsWith(word)) || isBuiltOn(key, word),
    )
  );
}
