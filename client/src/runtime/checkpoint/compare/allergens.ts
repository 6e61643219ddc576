import { FIGURES, hasPhrase, keyAt, nameKey, WORDS } from "#language";
import { isLabelled, type Part, type Region, says, wholeOf, wordsIn } from "../parts.ts";
import { isDenied } from "../presence/negation.ts";
import type { FigureToken } from "../values/tokens.ts";
import { isContentWord, WordSet } from "../values/words.ts";
import { retellsNote } from "./answer.ts";
import { type Comparison, type Fault, lossOf } from "./fault.ts";
import { isFiller, isHeeded, isIn } from "./items.ts";

/** A shorter word cannot be told in its other forms: «ос», «осиный». */
const SHORTEST_STEM = 3;

/** An allergen that an input names in a sentence is owed by a role that has a field for such things, speaks of others or retells it. */
export function findLostAllergens(comparison: Comparison, known: Fault[]): Fault[] {
  const { received, regions, turn, isKept, words } = comparison;
  const field =
    regions.find((region) => isLabelled(region, WORDS.allergies)) ??
    regions.find((region) => isLabelled(region, WORDS.restrictions));
  const isOnSubject =
    turn.isLast &&
    (says(wholeOf(received.task), WORDS.allergies) || regions.some((region) => says(region, WORDS.allergies)));
  if (!field && !isOnSubject && !retellsNote(comparison)) return [];
  const reported = new WordSet(known.flatMap(({ expected = "" }) => nameKey(expected).split(" ")));
  // Once a handoff has such a field, that is what later roles go by.
  if (received.parts.some((part) => part.place.field && isLabelled(part, WORDS.allergies))) return [];
  return received.parts
    .filter((part) => !isKept(part))
    .flatMap((from) =>
      allergensIn(from, !!field)
        .filter(
          (allergen) =>
            !isHeeded(allergen, regions) &&
            !wordsIn(allergen).some(({ key }) => key.length < SHORTEST_STEM || isIn(key, words()) || reported.has(key)),
        )
        .map((allergen) => lossOf(allergen, !!field, field)),
    );
}

/** "Allergic to penicillin and latex", "a nut allergy", «аллергия на орехи». */
function allergensIn(part: Part, takesVerbs: boolean): Region[] {
  const { tokens } = part;
  const isThing = (at: number): boolean => {
    const token = tokens[at] as FigureToken | undefined;
    return !!token && isContentWord(token) && !isFiller(token.key) && !WORDS.degreeWords.has(token.key);
  };
  return tokens.flatMap(({ key }, at) => {
    const end = WORDS.allergies.endAt(tokens, at);
    if (!end || hasPhrase(tokens, WORDS.negationsBefore, at - 3, at)) return [];
    // A verb takes its object with no link, «не переношу лидокаин», and is as often said of rudeness or heat.
    const start =
      WORDS.objectLinks.endAt(tokens, end) || (end > at + 1 && takesVerbs && !FIGURES.bound(tokens, end) ? end : 0);
    if (!start) return /^[a-z]+y$/.test(key) && isThing(at - 1) ? [{ part, from: at - 1, to: at }] : [];
    const things: Region[] = [];
    for (let from = start; isThing(from); ) {
      const to = isThing(from + 1) ? from + 2 : from + 1;
      const isLastOrLinked = tokens[to]?.kind !== "word" || WORDS.listJoiners.hasAt(tokens, to);
      if (things.length === 0 || (isLastOrLinked && to === from + 1)) things.push({ part, from, to });
      if (!WORDS.listJoiners.hasAt(tokens, to) && keyAt(tokens, to) !== ",") break;
      from = to + 1;
    }
    return things.filter((thing) => !isDenied(part, thing, (word) => WORDS.allergies.has(word)));
  });
}
