import { defaultLexicon, type Lexicon, lexiconsByScript } from "./lexicon/index.ts";
import { otherLanguageWords } from "./lexicon/other-languages.ts";
import type { Language } from "./lexicon/registry.ts";
import type { Token } from "./tokens.ts";
import type { Standing } from "./words.ts";

export interface Evidence {
  /** One for each of `candidates`. */
  tallies: Tally[];
  /** The words in the scripts of our languages. */
  words: number;
  otherScripts: number;
}

/** The words in a language's script. `known` are its own common words, and `foreign` those of other languages. */
interface Tally {
  lexicon: Lexicon;
  words: number;
  known: number;
  foreign: number;
}

const ENOUGH_WORDS = 400;
const candidates = lexiconsByScript.flat();

export function noEvidence(): Evidence {
  const tallies = candidates.map((lexicon) => ({ lexicon, words: 0, known: 0, foreign: 0 }));
  return { tallies, words: 0, otherScripts: 0 };
}

function standingsOf(key: string): Standing[] {
  return candidates.flatMap(({ spelling, grammar }, index) => {
    if (!spelling.script.test(key.slice(-1))) return [];
    const isKnown = grammar.functionWords.has(key);
    const isForeign = !isKnown && (otherLanguageWords.has(key) || spelling.foreignLetters?.test(key) === true);
    return { index, isKnown, isForeign };
  });
}

export function gatherEvidence(tokens: readonly Token[], evidence = noEvidence()): Evidence {
  for (let at = 0; at < tokens.length && !isEnough(evidence); at++) {
    const { kind, key, word } = tokens[at] as Token;
    if (kind !== "word") continue;
    word.standings ??= standingsOf(key);
    if (word.standings.length > 0) evidence.words++;
    else evidence.otherScripts += key.length / 2;
    for (const { index, isKnown, isForeign } of word.standings) {
      const tally = evidence.tallies[index] as Tally;
      tally.words++;
      if (isKnown) tally.known++;
      if (isForeign) tally.foreign++;
    }
  }
  return evidence;
}

export function isEnough({ words }: Evidence): boolean {
  return words > ENOUGH_WORDS;
}

/** No word points to another language, so the sentences need not be judged one by one. */
export function showsOnlyDefault({ tallies }: Evidence): boolean {
  return tallies.every(({ lexicon, known, foreign }) => (lexicon === defaultLexicon ? foreign : known) === 0);
}

/** Undefined for a language that we do not support. Where the words do not tell, the text around them does. */
export function languageOf(own: Evidence, around: Evidence = own): Language | undefined {
  const { tallies, otherScripts } = own.words + own.otherScripts > 0 ? own : around;
  const inSurroundings = (tally: Tally): Tally => around.tallies[tallies.indexOf(tally)] as Tally;
  const outweighs = (rival: Tally, best: Tally): boolean =>
    rival.lexicon.spelling.script === best.lexicon.spelling.script
      ? (rival.known - best.known || inSurroundings(rival).known - inSurroundings(best).known) > 0
      : // Sentences in other scripts are full of English terms, and English ones rarely hold a word of theirs.
        rival.words > 0 && (rival.words * 3 >= best.words || rival.known > best.known);
  const tally = tallies.reduce((best, rival) => (outweighs(rival, best) ? rival : best));
  const { lexicon, words, known, foreign } = tally;
  if (otherScripts > words) return undefined;

  const surroundings = inSurroundings(tally);
  const isForeignAround = surroundings.foreign * 3 > surroundings.known || around.otherScripts > surroundings.words;
  const isForeign = isForeignAround ? known < 2 || foreign * 2 >= known : foreign > known && foreign > 1;
  return isForeign ? undefined : lexicon.language;
}
