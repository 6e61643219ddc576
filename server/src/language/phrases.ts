// The one phrase matcher. The lexicon's lists share a root, so one look at a word tells every list that it can open.
import { fold } from "./names.ts";
import { type Stretch, type Token, tokenize } from "./tokens.ts";
import { addBranches, type Branches, follow, longestFrom, type Node, noBranches, type Pattern } from "./trie.ts";
import { type Word, wordOf } from "./words.ts";

/** A word has two flags for each list: it opens a longer phrase, and it is a whole one. */
const OPENS = 1;
const IS_WHOLE = 2;
/** As many as fit into one of V8's small integers. */
const LISTS_PER_NUMBER = 15;
const NOT_IN_USE = 1 << 29;
/** Stands for the source of any list with a root of its own. */
const UNSHARED = 0;
const CYRILLIC_BLOCK = 4;
/** Each new source means a new look at every word, so in a text of so many words it pays to add them all at once. */
const MANY_LOOKUPS = 40_000;

const sharedRoot = noBranches();
/** A source joins the root when a list with it is first used, and most runs use few of them. */
const waiting = new Map<number, string>();
/** The lists in use that hold each source, by their numbers. */
const holders: number[][] = [[]];
/** Sources in use that wait for the first Cyrillic word. Undefined once it has come. */
let russianSources: number[] | undefined = [];
let listsInUse = 0;
let sourcesInRoot = 0;
let lookups = 0;

export class Phrases {
  /** Its number among the lists in use, and the place of its flags. */
  private number = NOT_IN_USE;
  private slot = 0;
  private shift = 0;
  private unions: WeakMap<Phrases, Phrases> | undefined = undefined;

  constructor(
    private readonly sources: readonly number[],
    private readonly ownRoots: readonly Branches[] = [],
    /** With roots of its own: the list of its shared sources, which outlives it. */
    private readonly lasting: Phrases | undefined = undefined,
  ) {}

  /** The index after the longest phrase that starts at `index`, else 0. `firstKey` stands in for that token's key. */
  endAt(tokens: readonly Token[], index: number, firstKey?: string): number {
    const word = firstKey !== undefined ? wordOf(firstKey) : index >= 0 && index < tokens.length && tokens[index]?.word;
    const flags = word ? this.flagsOf(word) : 0;
    if (!word || flags === 0) return 0;
    return flags === IS_WHOLE ? index + 1 : this.longestFrom(word, tokens, index + 1);
  }

  /** The first index in `from`..`to` at which a phrase starts, else -1. */
  indexIn(tokens: readonly Token[], from: number, to: number): number {
    const { number, slot, shift } = this;
    for (let at = Math.max(from, 0), limit = Math.min(to, tokens.length); at < limit; at++) {
      const { word } = tokens[at] as Token;
      // Spelled out, because this is the innermost loop of all.
      const flags = word.listsLearnt > number ? ((word.flags[slot] as number) >> shift) & 3 : this.flagsOf(word);
      if (flags > OPENS || (flags === OPENS && this.longestFrom(word, tokens, at + 1) > 0)) return at;
    }
    return -1;
  }

  /** Whether a folded word is a whole phrase by itself. */
  has(key: string | undefined): boolean {
    return key !== undefined && this.flagsOf(wordOf(key)) > OPENS;
  }

  hasWord(word: Word): boolean {
    return this.flagsOf(word) > OPENS;
  }

  /** The same of a token, if there is one at `index`. */
  hasAt(tokens: readonly Token[], index: number): boolean {
    return index >= 0 && index < tokens.length && this.flagsOf((tokens[index] as Token).word) > OPENS;
  }

  /** Whether a word is the first of any phrase. */
  mayOpenWith(word: Word): boolean {
    return this.flagsOf(word) !== 0;
  }

  /** Remembered, so that a union may be written where it is used, even in a loop. */
  or(other: Phrases): Phrases {
    if (other === NO_PHRASES || this === NO_PHRASES) return other === NO_PHRASES ? this : other;
    this.unions ??= new WeakMap();
    let union = this.unions.get(other);
    if (!union) {
      const ownRoots = [...this.ownRoots, ...other.ownRoots];
      const lasting = ownRoots.length > 0 ? (this.lasting ?? this).or(other.lasting ?? other) : undefined;
      union = new Phrases([...this.sources, ...other.sources], ownRoots, lasting);
      this.unions.set(other, union);
    }
    return union;
  }

  private flagsOf(word: Word): number {
    if (word.listsLearnt <= this.number) {
      if (this.lasting) return this.lasting.flagsOf(word) | this.ownFlagsOf(word);
      if (this.number === NOT_IN_USE) this.enrol();
      learn(word);
    }
    return ((word.flags[this.slot] as number) >> this.shift) & 3;
  }

  private ownFlagsOf({ key }: Word): number {
    let flags = 0;
    for (let at = 0; at < this.ownRoots.length; at++) {
      for (const node of follow(this.ownRoots[at] as Branches, key)) flags |= flagsOfNode(node);
    }
    return flags;
  }

  private longestFrom(word: Word, tokens: readonly Token[], next: number): number {
    const shared = this.lasting ?? this;
    const nodes = word.nodesByList?.[shared.number] ?? shared.pickNodes(word);
    const initials = next < tokens.length ? (tokens[next] as Token).word.initials : 0;
    let end = 0;
    // Indexed, because an iterator is slow until the code is optimised.
    for (let at = 0; at < nodes.length; at++) {
      const node = nodes[at] as Node;
      const mayGoOn = !node.initials || ((node.initials[initials >> 3] as number) >> (initials & 7)) & 1;
      if (mayGoOn) end = Math.max(end, longestFrom(node, tokens, next));
      else if (node.isEnd && end === 0) end = next;
    }
    for (let at = 0; at < this.ownRoots.length; at++) {
      for (const node of follow(this.ownRoots[at] as Branches, word.key))
        end = Math.max(end, longestFrom(node, tokens, next));
    }
    return end;
  }

  /** A word such as "the" opens phrases of dozens of lists, so each keeps its own nodes apart. */
  private pickNodes(word: Word): readonly Node[] {
    const nodes = word.nodes.filter(({ list }) => this.sources.includes(list));
    word.nodesByList ??= [];
    word.nodesByList[this.number] = nodes;
    return nodes;
  }

  private enrol(): void {
    this.number = listsInUse++;
    this.slot = Math.floor(this.number / LISTS_PER_NUMBER);
    this.shift = (this.number % LISTS_PER_NUMBER) * 2;
    for (const source of this.sources) {
      holders[source]?.push(this.number);
      const text = waiting.get(source);
      if (text !== undefined && russianSources && !/[^\sа-яё,|?~*-]/.test(text)) russianSources.push(source);
      else addToRoot(source);
    }
  }
}

const NO_PHRASES = new Phrases([]);

/**
 * A list of the lexicon, which is kept for good.
 *
 * Phrases are parted by commas or line ends. In a phrase, `a|b` is either word, `a?` may be absent, `stem~` takes any
 * noun or adjective ending, `prefix*` any letters, `#` is a number, `_` any one word and `COMMA` a comma.
 */
export function phrases(source: string): Phrases {
  waiting.set(holders.length, source);
  return new Phrases([holders.push([]) - 1]);
}

/** A list that is made for one prompt and then dropped, from folded words in the notation of `phrases`. */
export function temporaryPhrases(patterns: readonly Pattern[]): Phrases {
  if (patterns.length === 0) return NO_PHRASES;
  return new Phrases([], [addBranches(noBranches(), UNSHARED, patterns)], NO_PHRASES);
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
  for (let next = firstPhrase(tokens, list); next; next = firstPhrase(tokens, list, next.to)) found.push(next);
  return found;
}

/** The first phrase that starts in `from`..`to`. */
export function firstPhrase(
  tokens: readonly Token[],
  list: Phrases,
  from = 0,
  to = tokens.length,
): Stretch | undefined {
  const index = list.indexIn(tokens, from, to);
  return index < 0 ? undefined : { from: index, to: list.endAt(tokens, index) };
}

export function hasPhrase(tokens: readonly Token[], list: Phrases, from = 0, to = tokens.length): boolean {
  return list.indexIn(tokens, from, to) >= 0;
}

/** The index after any run of these phrases at `index`. */
export function skipPhrases(tokens: readonly Token[], list: Phrases, index: number): number {
  let at = index;
  for (let end = list.endAt(tokens, at); end > 0; end = list.endAt(tokens, at)) at = end;
  return at;
}

/** Shared by the words that open no phrase, as most do not. */
const noFlags: number[] = [0];

function learn(word: Word): void {
  while (noFlags.length * LISTS_PER_NUMBER < listsInUse) noFlags.push(0);
  if (russianSources && word.key.charCodeAt(0) >> 8 === CYRILLIC_BLOCK) {
    for (const source of russianSources) addToRoot(source);
    russianSources = undefined;
  }
  if (++lookups === MANY_LOOKUPS) for (const source of waiting.keys()) addToRoot(source);
  const nodes = word.sourcesLearnt === sourcesInRoot ? word.nodes : follow(sharedRoot, word.key);
  const flags = nodes.length > 0 ? noFlags.slice() : noFlags;
  for (let at = 0; at < nodes.length; at++) {
    const node = nodes[at] as Node;
    const numbers = holders[node.list] as number[];
    const own = flagsOfNode(node);
    for (let each = 0; each < numbers.length; each++) {
      const number = numbers[each] as number;
      const slot = Math.floor(number / LISTS_PER_NUMBER);
      flags[slot] = (flags[slot] as number) | (own << ((number % LISTS_PER_NUMBER) * 2));
    }
  }
  word.nodes = nodes;
  word.flags = flags;
  word.listsLearnt = listsInUse;
  word.sourcesLearnt = sourcesInRoot;
}

function flagsOfNode({ rests, isEnd }: Node): number {
  return (rests ? OPENS : 0) | (isEnd ? IS_WHOLE : 0);
}

function addToRoot(source: number): void {
  const text = waiting.get(source);
  if (text === undefined) return;
  const patterns = fold(text)
    .split(/[,\n]/)
    .map((phrase) => phrase.split(" ").filter(Boolean));
  addBranches(sharedRoot, source, patterns);
  waiting.delete(source);
  sourcesInRoot++;
}
