import { FIGURES, FORMS, findPhrases, type Phrases, type Stretch, UNITS, WORDS } from "#language";
import { isNotStated, wholeOf } from "../parts.ts";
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

const NO_WORDS = { words: [], spare: 0, terms: [], isNegated: false, isAvoided: false };

/** "Newcastle upon Tyne" and «Ростов-на-Дону» are called by their first word. */
const RIVER = new RegExp(String.raw`(?<=\p{Ll})(?:${FORMS.riverLink.source})\p{Lu}\p{Ll}+$`, "u");

export function wantedOf(text: string, label = ""): Wanted {
  const source = scan(text.trim());
  const { tokens, values } = source;
  const name = nameWords(label);
  if (text.length > LONGEST_SHORT_VALUE) return { ...source, name, nouns: new WordSet([]), ...NO_WORDS };

  const terms = termsIn(source).filter((term) => !values.some((value) => isPieceOf(term, value)));
  // The "free" of "free of charge" and the "negative" of a blood group deny nothing.
  const isOneTerm = terms[0]?.from === 0 && terms[0].to === tokens.length;
  const negations = isOneTerm ? [] : findPhrases(tokens, WORDS.negationsBefore.or(WORDS.negationsAfter));
  const content = contentOf(source, negations);
  const endOfName = RIVER.exec(source.text)?.index ?? Infinity;
  const specific = content.filter(
    (token) =>
      !WORDS.genericWords.has(token.key) &&
      !name.has(token.key) &&
      !WORDS.avoided.has(token.key) &&
      token.start < endOfName,
  );
  const isWhole = (list: Phrases): boolean => tokens.length > 0 && list.endAt(tokens, 0) === tokens.length;
  const onlyDenies = negations.length > 0 && values.length === 0 && specific.length === 0 && name.words.length > 0;

  const isList = tokens.some(({ key }) => key === "," || key === ";" || WORDS.conjunctions.has(key));
  const candidates = [
    isList ? [] : properNameIn(specific, tokens),
    specific,
    content,
    tokens.filter(({ kind }) => kind === "word"),
  ];
  const words =
    values.length > 0
      ? specific.filter((token) => namesFigure(source, token))
      : (candidates.find((list) => list.length > 0) ?? []);
  const isSentence = values.length === 0 && source.text.includes(" ") && words.length > (isList ? 6 : 3);
  return {
    ...source,
    name,
    nouns: new WordSet(content.map(({ key }) => key)),
    words,
    spare: isSentence ? Math.floor(words.length * 0.4) : 0,
    terms,
    isNegated: negations.length > 0,
    answer: isWhole(WORDS.no) || onlyDenies ? false : isWhole(WORDS.yes) ? true : undefined,
    isAvoided: [...name.words, ...content.map(({ key }) => key)].some((word) => WORDS.avoided.has(word)),
  };
}

/** `undefined` for a text that is empty, or says that it is not stated. */
export function statedValue(text: string, name?: string): Wanted | undefined {
  const wanted = wantedOf(text, name);
  const isEmpty = isNotStated(wholeOf({ ...wanted, place: {} }));
  return isEmpty || wanted.values.length + wanted.words.length === 0 ? undefined : wanted;
}

/** The words that carry meaning, outside the figures, their bounds and the negations. */
function contentOf({ tokens, values }: Scan, negations: Stretch[]): FigureToken[] {
  const bounds =
    values.length === 0 ? [] : tokens.map((_, from) => ({ from, to: FIGURES.bound(tokens, from)?.end ?? from }));
  const taken = [...values, ...negations, ...bounds];
  return tokens.filter((token, index) => {
    // The "A" of "Plan A" is no article.
    const isLetter = index > 0 && tokens[index + 1]?.kind !== "word" && /^\p{Lu}$/u.test(token.text);
    return (isLetter || isContentWord(token)) && !taken.some(({ from, to }) => from <= index && index < to);
  });
}

/** In "near Antofagasta" and «посёлок Сосновый Бор» the one plain word only leads up to the name. */
function properNameIn(words: FigureToken[], tokens: FigureToken[]): FigureToken[] {
  const [first, ...rest] = words;
  const isLeadIn =
    first === tokens[0] &&
    !isCapitalised(first) &&
    rest.every((word) => isCapitalised(word) && word.text !== word.text.toUpperCase());
  return isLeadIn ? rest : [];
}

/** The "$" and the "a month" of "$900 a month" are compared as parts of the figure. */
function isPieceOf(term: Stretch, value: Stretch): boolean {
  return term.from < value.to && value.from < term.to && (value.from < term.from || term.to < value.to);
}

/** Beside a figure most words are free to change ("430 jobs", "430 posts"). A proper name or a dosed drug is not. */
function namesFigure({ tokens, values }: Scan, token: FigureToken): boolean {
  const index = tokens.indexOf(token);
  const next = values.find(({ from }) => from === index + 1);
  const dose = next ?? values.find(({ to }) => to === index || (to === index - 1 && WORDS.of.hasAt(tokens, to)));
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
