import { rememberByKey } from "../remember.ts";

/** What a noun or an adjective may add to its stem. The two alphabets keep the languages apart. */
export const ENDINGS: ReadonlySet<string> = new Set(
  `s es 's
   а я о е ы и у ю ь й ой ей ом ем ам ям ах ях ов ев ью ья ье ьи ия ие ии ию ий ый ая яя ое ее ые ую юю ым им ых их
   ами ями ого его ому ему ыми ими ием ией иям иях иев иями`.split(/\s+/),
);

export const LONGEST_ENDING = 4;

/** A rough stem, good for telling that two folded words are forms of one. */
export const stemOf = rememberByKey((key) => {
  for (let length = Math.min(LONGEST_ENDING, key.length - 3); length > 0; length--) {
    if (ENDINGS.has(key.slice(-length))) return key.slice(0, -length).replace(/e$/, "");
  }
  return key.replace(/e$/, "");
});
