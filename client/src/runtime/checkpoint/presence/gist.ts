// Whether a kept phrase has only been reworded. A word that is gone proves little, unless another has taken its place.
import { FORMS, keyAt, WORDS } from "#language";
import type { Region } from "../parts.ts";
import { type FigureToken, isCapitalised } from "../values/tokens.ts";
import { isContentWord, isInflectionOf } from "../values/words.ts";
import type { Wanted } from "./wanted.ts";

/** `found` has the places in the output of each of the value's words. */
export function keepsGist(wanted: Wanted, found: Region[][], missing: FigureToken[]): boolean {
  if (wanted.values.length > 0 || wanted.isAvoided || missing.some(isCapitalised)) return false;
  const isMostlyThere = (item: FigureToken[]): boolean =>
    2 * item.filter((word) => missing.includes(word)).length <= item.length;
  const isGone = (word: FigureToken): boolean => isReplaced(wanted, found, word) || isDropped(wanted, found, word);
  return itemsOf(wanted).every(isMostlyThere) && !missing.some(isGone);
}

/** "Wine" for "red wine": the word that it described is still there, and nothing after that says the same another way. */
function isDropped({ tokens, words }: Wanted, found: Region[][], word: FigureToken): boolean {
  const head = tokens[stepFrom(tokens, tokens.indexOf(word), 1)];
  const places = (head && found[words.indexOf(head)]) ?? [];
  if (places.length === 0 || classOf(word.key) !== (FORMS.verbOrNoun.test(word.key) ? "other" : "adjective"))
    return false;
  return places.every(
    ({ part, from }) =>
      isInflectionOf(head?.key ?? "", keyAt(part.tokens, from)) &&
      (WORDS.qualities.has(word.key) || !WORDS.complementLinks.hasAt(part.tokens, from + 1)),
  );
}

/** The words of each member of a list, since no member may go. */
function itemsOf({ tokens, words }: Wanted): FigureToken[][] {
  const items: FigureToken[][] = [[]];
  for (const token of tokens) {
    if (/^[,;+/\n]$/.test(token.key) || WORDS.conjunctions.has(token.key)) items.push([]);
    else if (words.includes(token)) items.at(-1)?.push(token);
  }
  return items;
}

/** "White wine" for "red wine": wherever its neighbour is found, another word stands in its place. */
function isReplaced({ tokens, words, nouns }: Wanted, found: Region[][], word: FigureToken): boolean {
  return [-1, 1].some((side) => {
    const neighbour = tokens[stepFrom(tokens, tokens.indexOf(word), side)];
    const places = (neighbour && found[words.indexOf(neighbour)]) ?? [];
    return (
      places.length > 0 &&
      places.every(({ part, from }) => {
        // Another part of speech has other neighbours: "fully remote", "works remotely".
        if (!isInflectionOf(neighbour?.key ?? "", keyAt(part.tokens, from))) return false;
        const other = part.tokens[stepFrom(part.tokens, from, -side)];
        return !!other && isContentWord(other) && !nouns.has(other.key) && classOf(other.key) === classOf(word.key);
      })
    );
  });
}

function stepFrom(tokens: readonly FigureToken[], index: number, side: number): number {
  return index + (keyAt(tokens, index + side) === "-" ? 2 * side : side);
}

/** A Russian ending tells that «меняет» cannot stand for «замена». English gives no such sign. */
function classOf(key: string): "adjective" | "verb" | "other" {
  if (FORMS.verb.test(key)) return "verb";
  return FORMS.adjective.test(key) ? "adjective" : "other";
}
