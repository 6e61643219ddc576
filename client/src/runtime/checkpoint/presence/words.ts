// Looks for the words of a kept value in an output: inflected, shortened, or cut down to initials.
import { FORMS, keyAt, type Stretch, WORDS } from "#language";
import type { Region } from "../parts.ts";
import { idCode } from "../values/codes.ts";
import { type FigureToken, isCapitalised } from "../values/tokens.ts";
import { isBuiltOn, isContentWord, isInflectionOf, WordSet } from "../values/words.ts";
import { isContraction } from "./abbreviations.ts";
import type { Wanted } from "./wanted.ts";

export function findWord(wanted: Wanted, key: string, region: Region, forms = new WordSet([key])): Region[] {
  const { tokens } = region.part;
  const isName = isProperName(wanted);
  const isLabelLetter = key.length === 1 && !isName;
  const isCommon = wanted.words.some((word) => word.key === key && !isCapitalised(word));
  return placesOf(region, (token, at) => {
    if (!isLabelLetter && isContraction(wanted, key, tokens, at)) return true;
    if (isLabelLetter) return token.key.length === 1 && isLetterOf(wanted, key, token, at);
    const isShortened =
      keyAt(tokens, at + 1) === "." &&
      key.startsWith(token.key) &&
      (token.key.length >= (FORMS.clippedToThree.test(key) ? 3 : 4) ||
        (isCapitalised(token) && (isName || wanted.values.length > 0)));
    const isInitial = key.length === 1 && isCapitalised(token) && token.key.startsWith(key);
    // «Безглютеновый» for «без глютена».
    const isPrefixed = wanted.isNegated && forms.has(token.key.replace(FORMS.lackPrefix, ""));
    // Any word has a capital at the start of a sentence.
    const mayBeCommon = isCommon || (!isName && tokens[at - 1]?.kind !== "word");
    const isForm = forms.has(token.key) && (mayBeCommon || !isOtherName(key, token, isName));
    const isDerived = isCommon ? isDerivedFrom(key, token.key) : !isName && isOfNation(key, token.key);
    return isShortened || isInitial || isPrefixed || isForm || isDerived;
  });
}

/** A suffix makes another Russian name, «Марина» of «Мария». Only a place keeps itself in its adjective, «Тверской». */
function isOtherName(key: string, token: FigureToken, isFullName: boolean): boolean {
  if (!/^\p{Lu}\p{Ll}/u.test(token.text) || ![key, token.key].every((word) => FORMS.nameWithSuffixes.test(word)))
    return false;
  const isOfPlace = !isFullName && [key, token.key].some((word) => FORMS.placeAdjective.test(word));
  return !isOfPlace && !isInflectionOf(key, token.key);
}

/** "Asthmatic" and "asthma": one is the whole of the other and a little more. Two drugs that only start alike are not. */
function isDerivedFrom(a: string, b: string): boolean {
  if (isBuiltOn(a, b) || isBuiltOn(b, a)) return true;
  const [short, long] = a.length < b.length ? [a, b] : [b, a];
  return short.length >= 5 && long.length - short.length <= 5 && long.startsWith(short) && !FORMS.lackSuffix.test(long);
}

/** "Portuguese" for Portugal, "Swedish" for Sweden: the name loses two letters at most. */
function isOfNation(name: string, word: string): boolean {
  const stem = FORMS.nationality.exec(word)?.findLast(Boolean);
  return stem !== undefined && name.startsWith(stem) && name.length - stem.length <= 2;
}

/** The "A" of "Plan A" is not an article, nor the «В» of «корпус В» a preposition. */
function isLetterOf({ tokens }: Wanted, key: string, token: FigureToken, at: number): boolean {
  const mayBeFunctionWord =
    WORDS.functionWords.has(token.key) && tokens.length > 1 && (at === 0 || !isCapitalised(token));
  return !mayBeFunctionWord && idCode(token.key).key === idCode(key).key;
}

export function placesOf(region: Region, isMatch: (token: FigureToken, at: number) => boolean): Region[] {
  const places: Region[] = [];
  for (let at = region.from; at < region.to; at++) {
    const token = region.part.tokens[at];
    if (token?.kind === "word" && isMatch(token, at)) places.push({ ...region, from: at, to: at + 1 });
  }
  return places;
}

function isProperName({ words }: Wanted): boolean {
  return words.length > 1 && words.every(isCapitalised);
}

/** Where the output uses a word of the value's own name. */
export function findName({ name }: Wanted, region: Region): Region[] {
  return placesOf(region, (token) => isContentWord(token) && name.has(token.key) && !WORDS.genericWords.has(token.key));
}

/** "Mr Chen" for Robert Chen, and «Уважаемая Мария Сергеевна»: a form of address, with no other name in it. */
export function isFormOfAddress(wanted: Wanted, places: Region[]): boolean {
  const [first] = places.toSorted((a, b) => a.from - b.from);
  if (!first || !isProperName(wanted)) return false;
  const { tokens } = first.part;
  const title = /^[.,]$/.test(keyAt(tokens, first.from - 1)) ? first.from - 2 : first.from - 1;
  const hasTitle = WORDS.titles.hasAt(tokens, title) || (places.length > 1 && WORDS.titles.hasAt(tokens, first.from));
  return (
    hasTitle &&
    !isCapitalised(tokens[first.from + places.length]) &&
    places.every(({ from }) => from < first.from + places.length)
  );
}

const ACRONYM = /^\p{Lu}{2,6}$/u;
const MOST_WORDS = 12;

/** Stretches of the value that the output writes as an acronym, and acronyms of the value that it writes out. */
export function findAcronyms(wanted: Wanted, regions: Region[]): { stands: Stretch; place: Region }[] {
  if (wanted.tokens.length > MOST_WORDS || !wanted.tokens.some(({ kind }) => kind !== "number" && kind !== "mark"))
    return [];
  const own = [...wanted.tokens.keys()];
  const acronyms = own.filter((index) => ACRONYM.test(wanted.tokens[index]?.text ?? ""));
  return regions.flatMap((region) => {
    const { tokens } = region.part;
    const shortened = placesOf(region, ({ text }) => ACRONYM.test(text)).flatMap((place) =>
      own.flatMap((from) => {
        const to = endOfInitials(wanted.tokens, from, keyAt(tokens, place.from));
        return to > 0 ? [{ stands: { from, to }, place }] : [];
      }),
    );
    const writtenOut = acronyms.flatMap((from) => {
      const letters = keyAt(wanted.tokens, from);
      // Any text has two words that start with two given letters, so these must look like a name or follow a figure.
      const isLikely = (token: FigureToken, at: number): boolean =>
        letters.length > 2 || (isCapitalised(token) && at > 0) || tokens[at - 1]?.kind === "number";
      return placesOf(region, (token, at) => endOfInitials(tokens, at, letters) > 0 && isLikely(token, at)).map(
        (place) => ({
          stands: { from, to: from + 1 },
          place: { ...place, to: place.from + letters.length },
        }),
      );
    });
    return [...shortened, ...writtenOut];
  });
}

function endOfInitials(tokens: FigureToken[], from: number, letters: string): number {
  let at = from;
  for (const letter of letters) {
    const isLink = keyAt(tokens, at) === "-" || WORDS.of.or(WORDS.numberJoiners).hasAt(tokens, at);
    if (at > from && isLink && !keyAt(tokens, at).startsWith(letter)) at++;
    const token = tokens[at++];
    if (!token?.key.startsWith(letter) || token.key.length < 3 || !isContentWord(token)) return 0;
  }
  return at;
}

/** "From York to Leeds" for "from Leeds to York": the two names have traded the words before them. */
export function areSwapped({ tokens, words }: Wanted, found: Region[][]): boolean {
  const ends = words.flatMap((word, index) => {
    const link = keyAt(tokens, tokens.indexOf(word) - 1);
    const links = found[index]?.map(({ part, from }) => keyAt(part.tokens, from - 1)) ?? [];
    return isCapitalised(word) && WORDS.functionWords.has(link) && !links.includes(link) ? [{ link, links }] : [];
  });
  return ends.some((a) => ends.some((b) => a.links.includes(b.link) && b.links.includes(a.link)));
}
