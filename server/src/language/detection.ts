import { lexicons } from "./lexicon/index.ts";
import type { Language } from "./lexicon/lexicon.ts";
import { OTHER_CYRILLIC, otherLanguageWords } from "./lexicon/other-languages.ts";
import type { Token } from "./tokens.ts";
import type { Word } from "./words.ts";

/** Words counted by alphabet. `known` and `other` are the common words of our language and of its neighbours. */
export interface Evidence {
  en: Tally;
  ru: Tally;
  otherScripts: number;
}

interface Tally {
  words: number;
  known: number;
  other: number;
}

export function noEvidence(): Evidence {
  return { en: noTally(), ru: noTally(), otherScripts: 0 };
}

function noTally(): Tally {
  return { words: 0, known: 0, other: 0 };
}

const ENOUGH_WORDS = 400;

/** The bits of `Word.sign`. A word has one of the first three, and at most one of the last two. */
const LATIN = 1;
const CYRILLIC = 2;
const OTHER_SCRIPT = 4;
const KNOWN = 8;
const OTHER = 16;

export function gatherEvidence(tokens: readonly Token[], evidence = noEvidence()): Evidence {
  const { en, ru } = evidence;
  for (let at = 0; at < tokens.length && en.words + ru.words <= ENOUGH_WORDS; at++) {
    const { kind, word } = tokens[at] as Token;
    if (kind !== "word") continue;
    const sign = word.sign || signOf(word);
    if (sign === OTHER_SCRIPT) {
      evidence.otherScripts += word.key.length / 2;
      continue;
    }
    const tally = sign & CYRILLIC ? ru : en;
    tally.words++;
    if (sign & OTHER) tally.other++;
    else if (sign & KNOWN) tally.known++;
  }
  return evidence;
}

export function isEnough({ en, ru }: Evidence): boolean {
  return en.words + ru.words > ENOUGH_WORDS;
}

function signOf(word: Word): number {
  const { key } = word;
  const code = key.charCodeAt(key.length - 1);
  const isRussian = code >= 0x400 && code < 0x530;
  if (code >= 0x250 && !isRussian) word.sign = OTHER_SCRIPT;
  else {
    const isOther = otherLanguageWords.hasWord(word) || (isRussian && OTHER_CYRILLIC.test(key));
    const isKnown = !isOther && (isRussian ? lexicons.ru : lexicons.en).grammar.functionWords.hasWord(word);
    word.sign = (isRussian ? CYRILLIC : LATIN) | (isOther ? OTHER : 0) | (isKnown ? KNOWN : 0);
  }
  return word.sign;
}

/** Undefined for a language that we do not support. Where the words do not tell, the text around them does. */
export function languageOf(own: Evidence, around: Evidence = own): Language | undefined {
  const evidence = own.en.words + own.ru.words + own.otherScripts > 0 ? own : around;
  // Russian sentences are full of English terms, and English ones rarely hold a Russian word.
  const isRussian =
    evidence.ru.words > 0 && (evidence.ru.words * 3 >= evidence.en.words || evidence.ru.known > evidence.en.known);
  const language = isRussian ? "ru" : "en";
  const { words, known, other } = evidence[language];
  if (evidence.otherScripts > words) return undefined;

  const surroundings = around[language];
  const isForeignAround = surroundings.other * 3 > surroundings.known || around.otherScripts > surroundings.words;
  const isForeign = isForeignAround ? known < 2 || other * 2 >= known : other > known && other > 1;
  return isForeign ? undefined : language;
}
