// Each distinct word is one object, so that what is learnt of it once serves for all its occurrences.
import { fold } from "./names.ts";
import { initialsOf, NO_NODES, type Node } from "./trie.ts";

export interface Word {
  readonly key: string;
  readonly initials: number;
  /** Kept by `header-signs.ts`. */
  mayBeTrade: boolean | undefined;
  /** Kept by `detection.ts`. */
  standings: readonly Standing[] | undefined;
  /** The rest is kept by `phrases.ts`: the trie's nodes for this word, and its flags for the first `listsLearnt` lists. */
  nodes: readonly Node[];
  nodesByList: (readonly Node[] | undefined)[] | undefined;
  flags: readonly number[];
  listsLearnt: number;
  /** How many sources the trie had when `nodes` was looked up. */
  sourcesLearnt: number;
}

/** What a word is to the language at `index`, which is written in its script. */
export interface Standing {
  index: number;
  isKnown: boolean;
  isForeign: boolean;
}

const MOST_WORDS = 80_000;
const NO_FLAGS: readonly number[] = [];

const vocabulary = new Map<string, Word>();
/** The spellings met lately and their words, each in the place that its hash gives. */
const PLACES = 2 ** 14;
const recentSpellings = new Array<string>(PLACES).fill("");
const recentWords = new Array<Word | undefined>(PLACES).fill(undefined);

/** The word for a key that is already folded. */
export function wordOf(key: string): Word {
  return vocabulary.get(key) ?? addWord(key);
}

/** The word for a spelling in any case. Most have been seen before, and need not be folded again. */
export function wordByHash(text: string, start: number, end: number, hash: number): Word {
  const place = hash & (PLACES - 1);
  const known = recentSpellings[place] as string;
  let isSame = known.length === end - start;
  for (let at = start; isSame && at < end; at++) isSame = known.charCodeAt(at - start) === text.charCodeAt(at);
  if (!isSame) {
    const spelling = detached(text.slice(start, end));
    recentSpellings[place] = spelling;
    recentWords[place] = wordOf(fold(spelling));
  }
  return recentWords[place] as Word;
}

/** A long word that is cut out of a document points into it, and would keep it alive. */
function detached(slice: string): string {
  return ` ${slice}`.slice(1);
}

function addWord(slice: string): Word {
  const key = detached(slice);
  if (vocabulary.size >= MOST_WORDS) vocabulary.clear();
  const word = {
    key,
    initials: initialsOf(key),
    mayBeTrade: undefined,
    standings: undefined,
    nodes: NO_NODES,
    nodesByList: undefined,
    flags: NO_FLAGS,
    listsLearnt: 0,
    sourcesLearnt: 0,
  };
  vocabulary.set(key, word);
  return word;
}
