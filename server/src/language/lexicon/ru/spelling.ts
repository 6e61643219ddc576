import type { Spelling } from "../parts/spelling.ts";
import { CYRILLIC } from "../scripts.ts";
import { byLetter } from "../series.ts";

export const spelling: Spelling = {
  script: CYRILLIC,
  // Ukrainian, Belarusian, Serbian, Macedonian and Kazakh.
  foreignLetters: /[іїєґўђјљњћџѓќѕәғқңөұүһ]/,
  endings: `а я о е ы и у ю ь й ой ей ом ем ам ям ах ях ов ев ью ья ье ьи ия ие ии ию ий ый ая яя ое ее ые ую юю
    ым им ых их ами ями ого его ому ему ыми ими ием ией иям иях иев иями`,
  lemmaEndings: ["ь"],
  inLatin: byLetter(
    "абвгдеёжзийклмнопрстуфхцчшщъыьэюя",
    "a b v g d e yo zh z i y k l m n o p r s t u f kh ts ch sh shch  y  e yu ya",
  ),
  lookalikes: byLetter("авекмнорстух", "a b e k m h o p c t y x"),
};
