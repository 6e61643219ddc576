import type { ValueForms } from "../parts/value-forms.ts";

const ANY_WORD = /^[а-я]/;
const DERIVATION =
  /^(?:[ое]в|[ая]н|ин|[еь]?н|[еь]?ск|н?ическ|[иая]тельн|[аеия]т|(?:[ие]р)?ова[тнл]|[ае]ни|к)?н?[аеийоуыьюя][а-я]{0,2}$/;
const VERB_PREFIX = /^(?:от|за|про|по|на|вы)(?=.+ова)/;
const SOFTENED: Record<string, string> = { к: "ч", ц: "ч", г: "ж", х: "ш" };

export const valueForms: ValueForms = {
  patterns: {
    nights: /ноч/,
    riverLink: /-на-/,
    hourSign: /ч/,
    capitalUnit: /^Л$/,
    neverOneUnit: /^(?:лет|дн|дней)$/,
    wholeMonth: /^(?:ма.|ию..|март)$/,
    takesBareSuffix: /(?:ец|ик)$/,
    lackPrefix: /^бе[зс]/,
    occasional: /разов/,
    verb: /(?:[аеия]ть|[аеяу]е[тм]|[аяу]ют|[ие]те|ться|тся)$/,
    adjective: /(?:[ыио]й|[ая]я|ое|ые|[кгхжшчщ]ие|ую|[ое]го|[ое]му|[ыи]х|[ыи]ми?)$/,
    placeAdjective: /ск.{2,3}$/,
    monthAdjective: /^([а-я]{3,}?)(?:ов)?ск[а-я]{2,3}$/,
    nameWithSuffixes: ANY_WORD,
    clippedToThree: ANY_WORD,
    needsNoArticle: ANY_WORD,
    afterRomanNumeral: ANY_WORD,
    afterDecimalComma: ANY_WORD,
    numberCompound: /^(?:од|дв|тр|че|пя|ше|се|во|де|со|ст|по)/,
    halfToHour: /^пол(.+го)$/,
    comingHour: /го$/,
    voltSign: /^В$/,
    thousandSign: /^к$/,
    addressPiece: /^(?:\d{1,3}(?=(?:к|корп|с|стр)\d)|(?:д|к|корп|с|стр|кв|оф|каб)(?=\d{1,4}(?:$|[кс])))/,
  },
  stemmer: { irregularStems: () => [], respellings: withoutFleetingVowel, isBuiltOn },
};

/** A vowel may drop out before the last consonant: «Павел», «Павла». */
function withoutFleetingVowel(stem: string): string[] {
  if (!/[^аеиоуыэюя][ео][клнцрвм]$/.test(stem)) return [];
  return ["", "ь"].map((softSign) => stem.slice(0, -2) + softSign + stem.slice(-1));
}

/** «Молочный» of «молоко», «заменить» of «замена»: the whole stem of one, softened or not, and then a suffix. */
function isBuiltOn(base: string, word: string, stems: () => string[]): boolean {
  if (!ANY_WORD.test(base)) return false;
  const roots = [word, word.replace(VERB_PREFIX, "")].filter((root) => root.slice(0, 1) === base[0]);
  if (roots.length === 0) return false;
  return stems()
    .filter((stem) => stem.length >= 4 || stem.includes("ь"))
    .flatMap((stem) => [stem, stem.replace(/[кцгх]$/, (last) => SOFTENED[last] ?? last)])
    .some((stem) => roots.some((root) => root.startsWith(stem) && DERIVATION.test(root.slice(stem.length))));
}
