// Letters and keywords of all languages at once, for text whose language is not known.
import * as languages from "./languages.ts";
import { merged, partsOf } from "./registry.ts";

const packs = Object.values(partsOf(languages, "keywords"));
const IN_LATIN: Record<string, string> = Object.assign({}, ...packs.map(({ spelling }) => spelling.inLatin));
const LOOKALIKES: Record<string, string> = Object.assign({}, ...packs.map(({ spelling }) => spelling.lookalikes));

/** Each is a group, to be set into a regular expression. */
export const KEYWORDS = merged(
  packs.map(({ keywords }) => keywords),
  (sources) => `(?:${sources.join("|")})`,
);

/** «Иванов» as "ivanov". A letter that no language respells stays as it is. */
export function transliterated(text: string): string {
  return text.replace(/[^\0-\x7f]/g, (letter) => IN_LATIN[letter.toLowerCase()] ?? letter);
}

/** A Cyrillic «а» as a Latin "a". */
export function withLatinLookalikes(lowerCase: string): string {
  return lowerCase.replace(/[^\0-\x7f]/g, (letter) => LOOKALIKES[letter] ?? letter);
}

/** A small Latin letter, and all that are taken for it. */
export function lookalikesOf(latin: string): string {
  return [latin, ...Object.keys(LOOKALIKES).filter((letter) => LOOKALIKES[letter] === latin)].join("");
}

/** The dictionary forms that a stem may have besides itself: «учител» is of «учитель». */
export function lemmasOf(stem: string): string[] {
  return packs.flatMap(({ spelling }) => spelling.lemmaEndings.map((ending) => stem + ending));
}
