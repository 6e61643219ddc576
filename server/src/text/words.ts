// Each distinct word is one object, so that what is learnt of it once serves for all its occurrences.
import { initialsOf, NO_NODES, type Node } from "./trie.ts";

export interface Word {
  readonly key: string;
  readonly initials: number;
  /** Kept by `language.ts`: what it tells of a text's language, or 0 until that is asked. */
  sign: number;
  /** Kept by `header-signs.ts`. */
  mayBeTrade: boolean | undefined;
  /** The rest is kept by `phrases.ts`: the trie's nodes for this word, and its flags for the first `listsLearnt` lists. */
  nodes: readonly Node[];
  nodesByList: (readonly Node[] | undefined)[] | undefined;
  flags: readonly number[];
  listsLearnt: number;
  /** How many sources the trie had when `nodes` was looked up. */
  sourcesLearnt: number;
}

const MOST_WORDS = 40_000;
const NO_FLAGS: readonly number[] = [];

/** Not a map: V8 keeps one flat copy of a property's name, where a slice would hold its whole document alive. */
let vocabulary: Record<string, Word> = Object.create(null);
let wordCount = 0;

/** The word for a key that is already folded. */
export function wordOf(key: string): Word {
  return vocabulary[key] ?? addWord(key);
}

function addWord(key: string): Word {
  if (++wordCount > MOST_WORDS) {
    vocabulary = Object.create(null);
    wordCount = 0;
  }
  const word = {
    key,
    initials: initialsOf(key),
    sign: 0,
    mayBeTrade: undefined,
    nodes: NO_NODES,
    nodesByList: undefined,
    flags: NO_FLAGS,
    listsLearnt: 0,
    sourcesLearnt: 0,
  };
  vocabulary[key] = word;
  return word;
}
