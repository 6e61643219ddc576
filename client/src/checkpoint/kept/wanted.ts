import { FIGURES, WORDS } from "../../../../server/src/lexicon/values/index.ts";
import { UNITS } from "../../../../server/src/lexicon/values/units.ts";
import { findPhrases } from "../../../../server/src/text/phrases.ts";
import type { Stretch } from "../../../../server/src/text/tokens.ts";
import { type Scan, scan } from "../values/read.ts";
import { readWeekday, type Term, termsIn } from "../values/terms.ts";
import { type FigureToken, isCapitalised } from "../values/tokens.ts";
import { quantityOf } from "../values/value.ts";
import { isContentWord, nameWords, WordSet } from "../values/words.ts";

/** A value to look for in an output. */
export interface Wanted extends Scan {
  /** The words of its input's or field's name. */
  name: WordSet;
  /** The words beside its figures that say what they are: "screen" in "Screen 3". */
  nouns: WordSet;
  /** The words that must come with it. */
  words: FigureToken[];
  /** How many of `words` may be missing, as a sentence is seldom repeated word for word. */
  spare: number;
  /** Its words that have synonyms or opposites. */
  terms: Term[];
  isNegated: boolean;
  /** Set when all that it says is yes or no. */
  answer?: boolean;
  /** It is to be kept away, like an allergen, so "no nuts" agrees with it. */
  isAvoided: boolean;
}

/** Beyond this an input is a document, and nobody expects its words back. */
export const LONGEST_SHORT_VALUE = 200;

export function wantedOf(text: string, label = ""): Wanted {
  const source = scan(text.trim());
  const { tokens, values } = source;
  const name = nameWords(label);
  const taken = new Set<number>();
  const isLong = text.length > LONGEST_SHORT_VALUE;
  const terms = isLong ? [] : termsIn(source).filter((term) => !values.some((value) => isPieceOf(term, value)));
  // The "free" of "free of charge" and the "negative" of a blood group deny nothing.
  const isOneTerm = terms[0]?.from === 0 && terms[0].to === tokens.length;
  const negations = (isOneTerm ? [] : [WORDS.negationsBefore, WORDS.negationsAfter]).flatMap((list) =>
    findPhrases(tokens, list),
  );
  for (const { from, to } of [...values, ...negations]) for (let at = from; at < to; at++) taken.add(at);
  for (const index of tokens.keys()) {
    const end = FIGURES.bound(tokens, index)?.end ?? 0;
    if (values.length > 0) for (let at = index; at < end; at++) taken.add(at);
  }

  // The "A" of "Plan A" is no article.
  const isLetter = (token: FigureToken, index: number): boolean =>
    index > 0 && tokens[index + 1]?.kind !== "word" && /^\p{Lu}$/u.test(token.text);
  const content = tokens.filter(
    (token, index) => !taken.has(index) && (isContentWord(token) || isLetter(token, index)),
  );
  const specific = content
    .filter(({ key }) => !WORDS.genericWords.has(key) && !name.has(key) && !WORDS.avoided.has(key))
    .filter((token) => !isClassifier(tokens, token));
  const isWhole = (list: typeof WORDS.yes): boolean => tokens.length > 0 && list.endAt(tokens, 0) === tokens.length;
  const onlyDenies = negations.length > 0 && values.length === 0 && specific.length === 0 && name.words.length > 0;
  const answer = isWhole(WORDS.no) || onlyDenies ? false : isWhole(WORDS.yes) ? true : undefined;

  const fallback = content.length > 0 ? content : tokens.filter((token) => token.kind === "word");
  const words = isLong
    ? []
    : values.length > 0
      ? specific.filter((token) => namesFigure(source, token))
      : specific.length > 0
        ? specific
        : fallback;
  const isList = tokens.some(({ key }) => key === "," || key === ";" || WORDS.conjunctions.has(key));
  return {
    ...source,
    name,
    nouns: new WordSet(isLong ? [] : content.map(({ key }) => key)),
    words,
    terms,
    spare:
      values.length > 0 || !source.text.includes(" ") || words.length <= (isList ? 6 : 3)
        ? 0
        : Math.floor(words.length * 0.4),
    isNegated: negations.length > 0,
    answer,
    isAvoided: [...name.words, ...content.map(({ key }) => key)].some((word) => WORDS.avoided.has(word)),
  };
}

/** The first word of «посёлок Сосновый Бор» only says what sort of thing has the name. An adjective would say which. */
function isClassifier(tokens: FigureToken[], token: FigureToken): boolean {
  const [first, next] = tokens.slice(0, 3).filter(({ kind }) => kind === "word");
  return (
    token === first &&
    /^[а-я]+$/.test(token.text.replaceAll("ё", "е")) &&
    isCapitalised(next) &&
    !/(ий|ый|ая|ое)$/.test(token.key)
  );
}

/** The "$" and the "a month" of "$900 a month" are compared as parts of the figure. */
function isPieceOf(term: Stretch, value: Stretch): boolean {
  return term.from < value.to && value.from < term.to && (value.from < term.from || term.to < value.to);
}

/** Beside a figure most words are free to change ("430 jobs", "430 posts"). A proper name or a dosed drug is not. */
function namesFigure({ tokens, values }: Scan, token: FigureToken): boolean {
  const index = tokens.indexOf(token);
  const next = values.find(({ from }) => from === index + 1);
  const dose = next ?? values.find(({ to }) => to === index || (to === index - 1 && tokens[to]?.key === "of"));
  const unit = dose && quantityOf(dose)?.unit;
  if (
    (unit === UNITS.milligram || unit === UNITS.microgram) &&
    (next || !tokens.slice(0, dose?.from).some(isContentWord))
  )
    return true;
  if (
    !isCapitalised(token) ||
    readWeekday(tokens, index) !== undefined ||
    (next && token.text === token.text.toUpperCase())
  )
    return false;
  const startsSentence = index === 0 || /^[.!?\n]$/.test(tokens[index - 1]?.key ?? "");
  const followsAbbreviation = WORDS.genericWords.has(tokens[index - 2]?.key);
  return (
    !startsSentence ||
    followsAbbreviation ||
    isCapitalised(tokens[index + 1]) ||
    WORDS.genericWords.has(tokens[index + 1]?.key)
  );
}
