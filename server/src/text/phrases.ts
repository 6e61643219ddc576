// The one phrase matcher. The lexicon's lists share a root, so one look at a word tells every list that it can open.
import { detached, fold } from "./names.ts";
import { type Stretch, type Token, tokenize } from "./tokens.ts";
import {
  addBranches,
  type Branches,
  follow,
  joined,
  longestFrom,
  NO_NODES,
  type Node,
  noBranches,
  type Pattern,
} from "./trie.ts";

const MOST_REMEMBERED = 40_000;
/** Stands for any list with a root of its own. */
const UNSHARED = 0;

const sharedRoot = noBranches();
/** The nodes under that root which each word leads to. */
const openings = new Map<string, readonly Node[]>();
/** A list joins the root when it is first used, and most runs use few of them. */
const waiting = new Map<number, string>();
let listCount = 0;

export class Phrases {
  /** By list. Made on first use. */
  private isMember: Uint8Array | undefined;
  private unions: WeakMap<Phrases, Phrases> | undefined;

  constructor(
    private readonly lists: readonly number[],
    private readonly ownRoots: readonly Branches[],
  ) {}

  /** The index after the longest phrase that starts at `index`, else 0. `firstKey` stands in for that token's key. */
  endAt(tokens: readonly Token[], index: number, firstKey = tokens[index]?.key): number {
    const isMember = this.isMember ?? this.enrol();
    const nodes = firstKey ? this.candidates(firstKey) : NO_NODES;
    let end = 0;
    // Indexed, because an iterator is slow until the code is optimised, and this runs several times for each word.
    for (let at = 0; at < nodes.length; at++) {
      const node = nodes[at] as Node;
      if (isMember[node.list]) end = Math.max(end, longestFrom(node, tokens, index + 1));
    }
    return end;
  }

  /** Whether a folded word is a whole phrase by itself. */
  has(key: string | undefined): boolean {
    const isMember = this.isMember ?? this.enrol();
    const nodes = key ? this.candidates(key) : NO_NODES;
    for (let at = 0; at < nodes.length; at++) {
      const node = nodes[at] as Node;
      if (isMember[node.list] && node.isEnd) return true;
    }
    return false;
  }

  /** Whether a folded word is the first of any phrase. */
  mayOpenWith(key: string): boolean {
    const isMember = this.isMember ?? this.enrol();
    return this.candidates(key).some((node) => isMember[node.list]);
  }

  /** Remembered, so that a union may be written where it is used, even in a loop. */
  or(other: Phrases): Phrases {
    this.unions ??= new WeakMap();
    let union = this.unions.get(other);
    if (!union) {
      union = new Phrases([...this.lists, ...other.lists], [...this.ownRoots, ...other.ownRoots]);
      this.unions.set(other, union);
    }
    return union;
  }

  private candidates(key: string): readonly Node[] {
    let nodes = this.lists.length > 0 ? (openings.get(key) ?? learn(key)) : NO_NODES;
    for (let at = 0; at < this.ownRoots.length; at++) nodes = joined(nodes, follow(this.ownRoots[at] as Branches, key));
    return nodes;
  }

  private enrol(): Uint8Array {
    this.isMember = new Uint8Array(listCount + 1);
    for (const list of [UNSHARED, ...this.lists]) {
      this.isMember[list] = 1;
      if (waiting.has(list)) addToRoot(list);
    }
    return this.isMember;
  }
}

const NO_PHRASES = new Phrases([], []);

/**
 * A list of the lexicon, which is kept for good.
 *
 * Phrases are parted by commas or line ends. In a phrase, `a|b` is either word, `a?` may be absent, `stem~` takes any
 * noun or adjective ending, `prefix*` any letters, `#` is a number, `_` any one word and `COMMA` a comma.
 */
export function phrases(source: string): Phrases {
  waiting.set(++listCount, source);
  return new Phrases([listCount], []);
}

/** A list that is made for one prompt and then dropped, from folded words in the notation of `phrases`. */
export function temporaryPhrases(patterns: readonly Pattern[]): Phrases {
  return patterns.length > 0 ? new Phrases([], [addBranches(noBranches(), UNSHARED, patterns)]) : NO_PHRASES;
}

/** Phrases that a user wrote: no character is special, except a `*` that ends a phrase. */
export function literalPhrases(texts: readonly string[]): Phrases {
  return temporaryPhrases(
    texts.map((text) =>
      tokenize(text)
        .filter(({ key }) => key !== "" && !"?|~".includes(key))
        .map(({ key }, index, all) => (index === all.length - 1 && text.endsWith("*") ? `${key}*` : key)),
    ),
  );
}

export function anyOf(...lists: readonly Phrases[]): Phrases {
  let union = lists[0] ?? NO_PHRASES;
  for (let at = 1; at < lists.length; at++) union = union.or(lists[at] as Phrases);
  return union;
}

export function findPhrases(tokens: readonly Token[], list: Phrases): Stretch[] {
  const found: Stretch[] = [];
  for (let from = 0; from < tokens.length; ) {
    const to = list.endAt(tokens, from);
    if (to > 0) found.push({ from, to });
    from = Math.max(to, from + 1);
  }
  return found;
}

/** The first phrase that starts in `from`..`to`. */
export function firstPhrase(
  tokens: readonly Token[],
  list: Phrases,
  from = 0,
  to = tokens.length,
): Stretch | undefined {
  for (let index = Math.max(from, 0); index < Math.min(to, tokens.length); index++) {
    const end = list.endAt(tokens, index);
    if (end > 0) return { from: index, to: end };
  }
  return undefined;
}

export function hasPhrase(tokens: readonly Token[], list: Phrases, from = 0, to = tokens.length): boolean {
  return firstPhrase(tokens, list, from, to) !== undefined;
}

/** The index after any run of these phrases at `index`. */
export function skipPhrases(tokens: readonly Token[], list: Phrases, index: number): number {
  let at = index;
  for (let end = list.endAt(tokens, at); end > 0; end = list.endAt(tokens, at)) at = end;
  return at;
}

function learn(key: string): readonly Node[] {
  if (openings.size > MOST_REMEMBERED) openings.clear();
  const nodes = follow(sharedRoot, key);
  // V8 copies a shorter slice by itself.
  openings.set(key.length < 13 ? key : detached(key), nodes);
  return nodes;
}

function addToRoot(list: number): void {
  const patterns = fold(waiting.get(list) ?? "")
    .split(/[,\n]/)
    .map((phrase) => phrase.split(" ").filter(Boolean));
  addBranches(sharedRoot, list, patterns);
  waiting.delete(list);
  openings.clear();
}
