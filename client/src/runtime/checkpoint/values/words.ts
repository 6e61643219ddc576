import { ENDINGS, LONGEST_ENDING, WORDS } from "#language";
import { type FigureToken, tokenizeFigures } from "./tokens.ts";

const LONGEST_SUFFIX = 5;
const CYRILLIC = "абвгдезийклмнопрстуфыэжхцчшщюяьъ";
const LATIN = "a b v g d e z i i k l m n o p r s t u f i e zh kh ts ch sh shch iu ia".split(" ");

/**
 * Every stem that a folded word may have. Two words are forms of one when they share a stem. A stemmer gives one
 * answer, and gets names wrong: «Хамовники» and «Хамовниках», «Орёл» and «Орле».
 */
export function stemsOf(key: string, longestSuffix = LONGEST_SUFFIX): string[] {
  const word = /[^a-zа-я]/.test(key)
    ? key
        .normalize("NFD")
        .replace(/(?<=[a-z])\p{M}+/gu, "")
        .normalize("NFC")
    : key;
  const stems = [word];
  for (let length = 1; length <= LONGEST_ENDING && word.length - length >= (word.length > 3 ? 3 : 2); length++) {
    if (ENDINGS.has(word.slice(-length))) stems.push(word.slice(0, -length));
  }
  for (const stem of [...stems]) {
    for (let length = 1; length <= longestSuffix && stem.length - length >= 4; length++) {
      if (WORDS.suffixes.has(stem.slice(-length)) && (stem !== word || /^[a-z]|(ец|ик)$/.test(word)))
        stems.push(stem.slice(0, -length));
    }
  }
  if (/^[a-z]{3,}(ing|ed)$/.test(word)) stems.push(word.replace(/(ing|ed)$/, "e"));
  for (const stem of [...stems]) {
    // A Russian vowel may drop out before the last consonant: «Павел», «Павла».
    if (/[^аеиоуыэюя][ео][клнцрвм]$/.test(stem))
      stems.push(stem.slice(0, -2) + stem.slice(-1), `${stem.slice(0, -2)}ь${stem.slice(-1)}`);
    if (/^[a-z]{5}/.test(stem)) stems.push(inAmerican(stem));
  }
  if (word.length > 3) stems.push(inLatin(word));
  return stems;
}

/** "Colour", "centre", "organise", and the doubled letter of "cancelled" or "shipping". */
function inAmerican(stem: string): string {
  return stem
    .replace(/our$/, "or")
    .replace(/tre$/, "ter")
    .replace(/ise?$/, "iz")
    .replace(/([lpt])\1$/, "$1");
}

/** A rough transliteration, so that "Ivanov" is «Иванов». */
function inLatin(word: string): string {
  return word
    .replace(/[а-я]/g, (letter) => LATIN[CYRILLIC.indexOf(letter)] ?? "")
    .replace(/y/g, "i")
    .replace(/x/g, "ks")
    .replace(/i+/g, "i");
}

/** The two differ in their endings only, with no suffix that makes one word from another. */
export function isInflectionOf(a: string, b: string): boolean {
  const stems = stemsOf(a, 0);
  return stemsOf(b, 0).some((stem) => stems.includes(stem));
}

const RUSSIAN_DERIVATION =
  /^(?:[ое]в|[ая]н|ин|[еь]?н|[еь]?ск|н?ическ|[иая]тельн|[аеия]т|(?:[ие]р)?ова[тнл]|[ае]ни|к)?н?[аеийоуыьюя][а-я]{0,2}$/;
const VERB_PREFIX = /^(?:от|за|про|по|на|вы)(?=.+ова)/;
const SOFTENED: Record<string, string> = { к: "ч", ц: "ч", г: "ж", х: "ш" };

/** «Молочный» of «молоко», «заменить» of «замена»: the whole stem of one, softened or not, and then a suffix. */
export function isBuiltOn(base: string, word: string): boolean {
  if (!/^[а-я]/.test(base)) return false;
  const roots = [word, word.replace(VERB_PREFIX, "")].filter((root) => root.slice(0, 1) === base[0]);
  if (roots.length === 0) return false;
  return stemsOf(base, 0)
    .filter((stem) => stem.length >= 4 || stem.includes("ь"))
    .flatMap((stem) => [stem, stem.replace(/[кцгх]$/, (last) => SOFTENED[last] ?? last)])
    .some((stem) => roots.some((root) => root.startsWith(stem) && RUSSIAN_DERIVATION.test(root.slice(stem.length))));
}

export function isContentWord(token: FigureToken): boolean {
  return token.kind === "word" && !WORDS.functionWords.has(token.key);
}

/** A set of words that knows each of them in any form. */
export class WordSet {
  readonly words: readonly string[];
  readonly stems: ReadonlySet<string>;
  readonly #answers = new Map<string, boolean>();

  constructor(words: readonly string[]) {
    this.words = words;
    this.stems = new Set([...new Set(words)].flatMap((word) => stemsOf(word)));
  }

  has(key: string): boolean {
    // A figure has no other forms.
    if (/^\d/.test(key)) return this.stems.has(key);
    let answer = this.#answers.get(key);
    if (answer === undefined) {
      answer = stemsOf(key).some((stem) => this.stems.has(stem));
      this.#answers.set(key, answer);
    }
    return answer;
  }
}

/** The words of an input's or a field's name: `order_total`, "orderTotal" and "Total of the order" have the same. */
export function nameWords(name: string): WordSet {
  const tokens = tokenizeFigures(name.replace(/(?<=\p{Ll})(?=\p{Lu})|_/gu, " ")).filter(
    (token) => token.kind !== "mark",
  );
  // The last word of "move in" and "move out" is all that tells them apart.
  const words = tokens.filter(
    (token) =>
      token.kind !== "word" ||
      isContentWord(token) ||
      /^(in|out|from|to|within|over|under|after|в|с|до|от|после)$/.test(token.key),
  );
  return new WordSet((words.length > 0 ? words : tokens).map((token) => token.key));
}
