// Short forms that no list could hold, known by their shape and their place.
import { keyAt } from "#language";
import { type Excerpt, regionOf } from "../excerpt.ts";
import { type FigureToken, isCapitalised, type Tokens } from "../values/tokens.ts";
import { quantityOf } from "../values/value.ts";
import type { Wanted } from "./wanted.ts";

/** "905 W Maple", "Lake Pkwy", "Austin, TX": one word is the other cut short, and both have the same neighbour. */
export function isContraction(wanted: Wanted, key: string, tokens: Tokens, at: number): boolean {
  const token = tokens[at] as FigureToken;
  if (token.key[0] !== key[0] || !isCapitalised(token) || !(shortens(token.key, key) || shortens(key, token.key)))
    return false;
  const own = wanted.tokens.findIndex((word) => word.key === key && isCapitalised(word));
  const sharesNeighbour = (side: number): boolean => {
    const neighbour = neighbourOf(wanted.tokens, own, side);
    return neighbour !== "" && neighbour === neighbourOf(tokens, at, side);
  };
  return own >= 0 && (sharesNeighbour(-1) || sharesNeighbour(1));
}

/** By its first letters, or by leaving out the vowels. */
function shortens(short: string, long: string): boolean {
  if (!/^[a-z]{1,4}$/.test(short) || long.length - short.length < 2) return false;
  if (short.length <= 3 && long.startsWith(short)) return true;
  let at = 0;
  for (const letter of long) if (letter === short[at]) at++;
  return at === short.length && !/.[aeiou]/.test(short);
}

function neighbourOf(tokens: Tokens, index: number, side: number): string {
  return keyAt(tokens, index + (/^[,.]$/.test(keyAt(tokens, index + side)) ? 2 * side : side));
}

const ACRONYM = /^\p{Lu}{2,5}$/u;

/** The "ABV" of "5.2% ABV" only says what is measured. It may go, unless another takes its place: "512 GB HDD". */
export function isDroppedMeasureName({ tokens, values }: Wanted, word: FigureToken, figures: Excerpt[]): boolean {
  const index = values.findIndex(({ to }) => tokens[to] === word);
  const [figure, excerpt] = [values[index], figures[index]];
  const unit = figure && quantityOf(figure)?.unit;
  if (!unit || unit.isMoney || !excerpt || !ACRONYM.test(word.text)) return false;
  return !ACRONYM.test(excerpt.part.tokens[regionOf(excerpt).to]?.text ?? "");
}
