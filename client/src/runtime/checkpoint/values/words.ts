import { ENDINGS, FORMS, LONGEST_ENDING, rememberByKey, STEMMERS, transliterated, WORDS } from "#language";
import { type FigureToken, tokenizeFigures } from "./tokens.ts";

const LONGEST_SUFFIX = 5;

/**
 * Every stem that a folded word may have. Two words are forms of one when they share a stem. A stemmer gives one
 * answer, and gets names wrong: «Хамовники» and «Хамовниках», «Орёл» and «Орле».
 */
export function stemsOf(key: string, longestSuffix = LONGEST_SUFFIX): string[] {
  const word = key
    .normalize("NFD")
    .replace(/(?<=[a-z])\p{M}+/gu, "")
    .normalize("NFC");
  const stems = [word];
  for (let length = 1; length <= LONGEST_ENDING && word.length - length >= (word.length > 3 ? 3 : 2); length++) {
    if (ENDINGS.has(word.slice(-length))) stems.push(word.slice(0, -length));
  }
  for (const stem of [...stems]) {
    for (let length = 1; length <= longestSuffix && stem.length - length >= 4; length++) {
      if (WORDS.suffixes.has(stem.slice(-length)) && (stem !== word || FORMS.takesBareSuffix.test(word)))
        stems.push(stem.slice(0, -length));
    }
  }
  stems.push(...STEMMERS.flatMap(({ irregularStems }) => irregularStems(word)));
  stems.push(...stems.flatMap((stem) => STEMMERS.flatMap(({ respellings }) => respellings(stem))));
  if (word.length > 3) stems.push(inLatin(word));
  return stems;
}

/** A rough transliteration, so that "Ivanov" is «Иванов». */
function inLatin(word: string): string {
  return transliterated(word).replace(/y/g, "i").replace(/x/g, "ks").replace(/i+/g, "i");
}

/** The two differ in their endings only, with no suffix that makes one word from another. */
export function isInflectionOf(a: string, b: string): boolean {
  const stems = stemsOf(a, 0);
  return stemsOf(b, 0).some((stem) => stems.includes(stem));
}

/** «Молочный» of «молоко», «заменить» of «замена». */
export function isBuiltOn(base: string, word: string): boolean {
  return STEMMERS.some((stemmer) => stemmer.isBuiltOn(base, word, () => stemsOf(base, 0)));
}

export function isContentWord(token: FigureToken): boolean {
  return token.kind === "word" && !WORDS.functionWords.has(token.key);
}

/** A set of words that knows each of them in any form. */
export class WordSet {
  readonly words: readonly string[];
  readonly stems: ReadonlySet<string>;
  readonly #hasForm = rememberByKey((key) => stemsOf(key).some((stem) => this.stems.has(stem)));

  constructor(words: readonly string[]) {
    this.words = words;
    this.stems = new Set([...new Set(words)].flatMap((word) => stemsOf(word)));
  }

  has(key: string): boolean {
    // A figure has no other forms.
    return /^\d/.test(key) ? this.stems.has(key) : this.#hasForm(key);
  }
}

/** The words of an input's or a field's name: `order_total`, "orderTotal" and "Total of the order" have the same. */
export function nameWords(name: string): WordSet {
  const tokens = tokenizeFigures(name.replace(/(?<=\p{Ll})(?=\p{Lu})|_/gu, " ")).filter(
    (token) => token.kind !== "mark",
  );
  // The last word of "move in" and "move out" is all that tells them apart.
  const words = tokens.filter(
    (token) => token.kind !== "word" || isContentWord(token) || WORDS.directions.has(token.key),
  );
  return new WordSet((words.length > 0 ? words : tokens).map((token) => token.key));
}
