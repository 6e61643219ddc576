// Each distinct word is one object, so that what is learnt of it once serves for all its occurrences.
import { initialsOf, NO_NODES, type Node } from "./trie.ts";

export interface Word {
  readonly key: string;
  readonly initials: number;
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
const SHORTEST_SLICE = 13;
const NO_FLAGS: readonly number[] = [];

const vocabulary = new Map<string, Word>();

/** The word for a key that is already folded. */
export function wordOf(key: string): Word {
  return vocabulary.get(key) ?? addWord(key);
}

function addWord(slice: string): Word {
  // V8 cuts a long word out by pointing into its document, which would then stay alive.
  const key = slice.length < SHORTEST_SLICE ? slice : ` ${slice}`.slice(1);
  if (vocabulary.size >= MOST_WORDS) vocabulary.clear();
  const word = {
    key,
    initials: initialsOf(key),
    mayBeTrade: undefined,
    nodes: NO_NODES,
    nodesByList: undefined,
    flags: NO_FLAGS,
    listsLearnt: 0,
    sourcesLearnt: 0,
  };
  vocabulary.set(key, word);
  return word;
}
