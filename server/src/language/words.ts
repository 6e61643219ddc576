// Each distinct word is one object, so that what is learnt of it once serves for all its occurrences.
import { fold } from "./names.ts";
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

const MOST_WORDS = 80_000;
const NO_FLAGS: readonly number[] = [];

const vocabulary = new Map<string, Word>();
const spellings = new Map<string, Word>();

/** The word for a key that is already folded. */
export function wordOf(key: string): Word {
  return vocabulary.get(key) ?? addWord(key);
}

/** The word for a spelling in any case. Most have been seen before, and need not be folded again. */
export function wordAsWritten(written: string): Word {
  const known = spellings.get(written);
  if (known) return known;
  const word = wordOf(fold(written));
  spellings.set(detached(written), word);
  return word;
}

/** A long word that is cut out of a document points into it, and would keep it alive. */
function detached(slice: string): string {
  return ` ${slice}`.slice(1);
}

function addWord(slice: string): Word {
  const key = detached(slice);
  if (vocabulary.size + spellings.size >= MOST_WORDS) for (const each of [vocabulary, spellings]) each.clear();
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
