// Finds the fields and the labelled lines of an output that bear a value's name.
import { addToList, WORDS } from "#language";
import type { Region } from "../parts.ts";
import { stemsOf, type WordSet } from "../values/words.ts";

/** The labels are indexed by their stems, so that thousands of names are not each tried against thousands of labels. */
export function labelFinder(regions: Region[]): (name: WordSet) => Region[] {
  const places = new Map<string, number[]>();
  regions.forEach(({ label }, place) => {
    for (const key of label ? [...label.stems, label.words.join("")] : []) addToList(places, key, place);
  });
  return (name) => {
    // A label has every word of the name, so the rarest word will do.
    const [rarest = []] = name.words
      .map((word) => stemsOf(word).map((stem) => places.get(stem) ?? []))
      .sort((a, b) => countOf(a) - countOf(b));
    return [...new Set([...rarest, places.get(name.words.join("")) ?? []].flat())]
      .sort((a, b) => a - b)
      .map((place) => regions[place] as Region)
      .filter(({ label }) => label && isLabelFor(label, name));
  };
}

function countOf(lists: number[][]): number {
  return lists.reduce((count, list) => count + list.length, 0);
}

/** Whether a label names this very thing. "Monthly budget" does name `budget`, and "Budget left" does not. */
function isLabelFor(label: WordSet, name: WordSet): boolean {
  if (label.words.length === 0 || name.words.length === 0) return false;
  if (label.words.join("") === name.words.join("")) return true;
  const isSpare = (word: string): boolean =>
    WORDS.qualifiers.has(word) || (WORDS.within.has(word) && word !== label.words[0]);
  // A name that is all qualifiers is too common to take any more: "Total" is not "Monthly total".
  const takesQualifiers = !name.words.every((word) => WORDS.qualifiers.has(word));
  return (
    name.words.every((word) => label.has(word)) &&
    label.words.every((word) => name.has(word) || (takesQualifiers && isSpare(word)))
  );
}
