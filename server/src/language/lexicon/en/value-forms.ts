import type { ValueForms } from "../parts/value-forms.ts";

const ANY_WORD = /^[a-z]/;

export const valueForms: ValueForms = {
  patterns: {
    nights: /night/,
    riverLink: /[ -]upon[ -]|-on-/,
    hourSign: /h/,
    capitalUnit: /^[LWV]$/,
    neverOneUnit: /[^']s$|^(?:times|second|min|sec|night)$/,
    wholeMonth: /^(?:may|june|july)$/,
    takesBareSuffix: ANY_WORD,
    monthBeforeDay: ANY_WORD,
    verbOrNoun: ANY_WORD,
    lackSuffix: /(?:less|free)$/,
    nationality: /^([a-z]{4,}?)(?:u?ese|ish)$/,
  },
  stemmer: {
    irregularStems: (word) => (/^[a-z]{3,}(ing|ed)$/.test(word) ? [word.replace(/(ing|ed)$/, "e")] : []),
    respellings: (stem) => (/^[a-z]{5}/.test(stem) ? [inAmerican(stem)] : []),
    isBuiltOn: () => false,
  },
};

/** "Colour", "centre", "organise", and the doubled letter of "cancelled" or "shipping". */
function inAmerican(stem: string): string {
  return stem
    .replace(/our$/, "or")
    .replace(/tre$/, "ter")
    .replace(/ise?$/, "iz")
    .replace(/([lpt])\1$/, "$1");
}
