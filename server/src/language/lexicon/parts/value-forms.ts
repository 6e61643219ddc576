/** What the checkpoint tells from the form of a word. */
export interface ValueForms {
  patterns: Patterns;
  stemmer: Stemmer;
}

/** Each is asked about the words of every language, and leaves those that are not its own alone. */
export interface Stemmer {
  /** Stems that cutting off an ending does not give: "pricing" is of "price". */
  irregularStems(word: string): string[];
  /** Other spellings of a stem: "colour" and "color", «Павел» and «Павл». */
  respellings(stem: string): string[];
  /** Whether `word` is made from `base` in a way that changes the stem. `stems` gives those of `base`. */
  isBuiltOn(base: string, word: string, stems: () => string[]): boolean;
}

/** Tested on a folded word, unless said otherwise. A language leaves out the optional ones that it has no use for. */
export interface Patterns {
  nights: RegExp;
  /** Between a town and its river. */
  riverLink: RegExp;
  /** Between hours and minutes: "19h30". */
  hourSign: RegExp;
  /** A unit that is one capital, as written. */
  capitalUnit: RegExp;
  /** A form of a unit that cannot mean one of it. */
  neverOneUnit: RegExp;
  /** A month of four letters or fewer that is not cut short. */
  wholeMonth: RegExp;
  /** A word that may lose a suffix though it has no ending. */
  takesBareSuffix: RegExp;
  /** A month that may stand before its day. */
  monthBeforeDay?: RegExp;
  /** A word that only its place shows to be an order. */
  verbOrNoun?: RegExp;
  /** Says that a thing is absent. */
  lackSuffix?: RegExp;
  /** Its group is what is left of the name of the country. */
  nationality?: RegExp;
  /** Says that a thing is absent. */
  lackPrefix?: RegExp;
  /** An adjective that counts times: «двухразовое». */
  occasional?: RegExp;
  verb?: RegExp;
  adjective?: RegExp;
  placeAdjective?: RegExp;
  /** Its group is the stem of the month. */
  monthAdjective?: RegExp;
  /** A name that a suffix turns into another name. */
  nameWithSuffixes?: RegExp;
  /** A word that may be cut to three letters and a dot. */
  clippedToThree?: RegExp;
  /** A unit that means one of it with no word before it. */
  needsNoArticle?: RegExp;
  /** A word that shows a single "I" or "V" before it to be a numeral. */
  afterRomanNumeral?: RegExp;
  /** A word that shows a comma in the number before it to be a decimal point, perhaps. */
  afterDecimalComma?: RegExp;
  /** The start of an adjective with a number built in. */
  numberCompound?: RegExp;
  /** Half an hour before the ordinal in its group: «полпервого». */
  halfToHour?: RegExp;
  /** An ordinal that names the hour under way: «седьмого». */
  comingHour?: RegExp;
  /** As written, where its small letter is another word. */
  voltSign?: RegExp;
  /** As written, joined to its number. */
  thousandSign?: RegExp;
  /** The start of what only looks like an identifier: «8к2», «кв21». */
  addressPiece?: RegExp;
}
