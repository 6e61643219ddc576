// A trie over words. A node grows its branches when a text first reaches it, so a phrase that is never met costs little.
import { ENDINGS, LONGEST_ENDING } from "./lexicon/endings.ts";

/** The words of a phrase, in the notation of `phrases`. */
export type Pattern = readonly string[];

/** The words that a phrase allows in one place share a node, until another phrase has one of them there. */
export interface Node {
  /** The list whose phrases pass through it. Several lists can share a root, and no other node. */
  readonly list: number;
  readonly isEnd: boolean;
  /** What remains of the phrases that go on. */
  readonly rests: Pattern[] | undefined;
  branches: Branches | undefined;
  /** Set with `branches`: a bit at the initials of each word that may have one, which turns most others away. */
  initials: Uint8Array | undefined;
}

export interface Branches {
  words: NodesByKey;
  stems: Beginnings | undefined;
  prefixes: Beginnings | undefined;
  hasWildcard: boolean;
}

type NodesByKey = Map<string, readonly Node[]>;

interface Beginnings {
  nodes: NodesByKey;
  /** By the first two letters, a bit for each length that occurs, so that a word is cut only where it may match. */
  lengths: Map<number, number>;
}

export const NO_NODES: readonly Node[] = [];
const LONGEST_BEGINNING = 29;
/** V8 keeps a typed array of up to this size on its own heap, where it is cheap to make. */
const INITIALS_BYTES = 64;
const ALL_INITIALS = INITIALS_BYTES * 8;

export function noBranches(): Branches {
  return { words: new Map(), stems: undefined, prefixes: undefined, hasWildcard: false };
}

export function addBranches(branches: Branches, list: number, patterns: readonly Pattern[]): Branches {
  for (let each = 0; each < patterns.length; each++) {
    const pattern = patterns[each] as Pattern;
    for (let at = 0; at < pattern.length; at++) {
      const slot = pattern[at] as string;
      const rest = pattern.slice(at + 1);
      const node = nodeOf(list, rest.every(isOptional), rest.length > 0 ? [rest] : undefined);
      const mayBeAbsent = isOptional(slot);
      addSlot(branches, mayBeAbsent ? slot.slice(0, -1) : slot, node);
      if (!mayBeAbsent) break;
    }
  }
  return branches;
}

/** The nodes that a folded word leads to. */
export function follow({ words, stems, prefixes, hasWildcard }: Branches, key: string): readonly Node[] {
  let nodes = words.get(key) ?? NO_NODES;
  if (hasWildcard) nodes = joined(nodes, words.get(wildcardOf(key)));
  if (key.length < 2 || !(stems || prefixes)) return nodes;
  const letters = firstLettersOf(key);
  if (stems?.lengths.has(letters)) nodes = joined(nodes, begunBy(stems, key, true));
  return prefixes?.lengths.has(letters) ? joined(nodes, begunBy(prefixes, key, false)) : nodes;
}

function wildcardOf(key: string): string {
  const code = key.charCodeAt(0);
  if (code >= 0x30 && code <= 0x39) return "#";
  const isPlain = (code >= 0x61 && code <= 0x7a) || (code >= 0x430 && code <= 0x44f);
  return isPlain || (code > 0x40 && /^\p{L}/u.test(key)) ? "_" : "";
}

function begunBy({ nodes, lengths }: Beginnings, key: string, needsEnding: boolean): readonly Node[] {
  let found = NO_NODES;
  const known = lengths.get(firstLettersOf(key)) ?? 0;
  const shortest = needsEnding ? key.length - LONGEST_ENDING : 0;
  for (let length = Math.min(key.length, LONGEST_BEGINNING); length >= shortest && length > 1; length--) {
    const more = known & (1 << length) ? nodes.get(key.slice(0, length)) : undefined;
    if (more && (!needsEnding || length === key.length || ENDINGS.has(key.slice(length)))) found = joined(found, more);
  }
  return found;
}

function firstLettersOf(key: string): number {
  return (key.charCodeAt(0) << 12) ^ key.charCodeAt(1);
}

/** A small hash of the first two letters. */
export function initialsOf(key: string): number {
  return (key.length > 1 ? key.charCodeAt(0) * 27 + key.charCodeAt(1) : key.charCodeAt(0) || 0) % ALL_INITIALS;
}

/** A table by `Word.initials`, with 1 for each word that may be one of these keys or stems. */
export function initialsTable(keys: Iterable<string>): Uint8Array {
  const table = new Uint8Array(ALL_INITIALS);
  for (const key of keys) {
    if (key.length < 2) return table.fill(1);
    table[initialsOf(key)] = 1;
  }
  return table;
}

function initialsIn({ words, stems, prefixes, hasWildcard }: Branches): Uint8Array {
  const bits = new Uint8Array(INITIALS_BYTES);
  if (hasWildcard) return bits.fill(0xff);
  const mark = (_: unknown, key: string): void => {
    const initials = initialsOf(key);
    bits[initials >> 3] = (bits[initials >> 3] as number) | (1 << (initials & 7));
  };
  words.forEach(mark);
  stems?.nodes.forEach(mark);
  prefixes?.nodes.forEach(mark);
  return bits;
}

/** The index after the longest phrase through `node`, which the token before `index` has reached; else 0. */
export function longestFrom(node: Node, tokens: readonly { key: string }[], index: number): number {
  let end = node.isEnd ? index : 0;
  const key = node.rests && index < tokens.length && tokens[index]?.key;
  if (!key || !node.rests) return end;
  if (!node.branches) {
    node.branches = addBranches(noBranches(), node.list, node.rests);
    node.initials = initialsIn(node.branches);
  }
  const nodes = follow(node.branches, key);
  for (let at = 0; at < nodes.length; at++) end = Math.max(end, longestFrom(nodes[at] as Node, tokens, index + 1));
  return end;
}

function joined(nodes: readonly Node[], more: readonly Node[] | undefined): readonly Node[] {
  if (!more?.length) return nodes;
  return nodes.length > 0 ? nodes.concat(more) : more;
}

function isOptional(slot: string): boolean {
  return slot.endsWith("?");
}

function nodeOf(list: number, isEnd: boolean, rests: Node["rests"]): Node {
  return { list, isEnd, rests, branches: undefined, initials: undefined };
}

function addSlot(branches: Branches, slot: string, node: Node): void {
  const words = slot.split("|");
  const isPlain = !/[~*#_]|comma/.test(slot);
  const alone = [node];
  for (let at = 0; at < words.length; at++) {
    let key = words[at] as string;
    let map = branches.words;
    if (!isPlain) {
      const kind = key.endsWith("~") ? "stems" : key.endsWith("*") ? "prefixes" : undefined;
      branches.hasWildcard ||= key === "#" || key === "_";
      key = kind ? key.slice(0, -1) : key === "comma" ? "," : key;
      if (kind) map = beginningsWith(branches, kind, key);
    }
    const known = map.get(key);
    map.set(key, known ? withNode(known, node) : alone);
  }
}

/** A list is added whole, so its node for this word can only be the last. */
function withNode(known: readonly Node[], node: Node): Node[] {
  const last = known[known.length - 1] as Node;
  if (last.list !== node.list) return known.concat(node);
  // Several rests were gathered here, for this word alone. A copy for each of thousands more would be slow.
  const rests = last.rests && last.rests.length > 1 ? last.rests : (last.rests?.slice() ?? []);
  if (node.rests) rests.push(...node.rests);
  return known.with(-1, nodeOf(node.list, last.isEnd || node.isEnd, rests.length > 0 ? rests : undefined));
}

function beginningsWith(branches: Branches, kind: "stems" | "prefixes", key: string): NodesByKey {
  branches[kind] ??= { nodes: new Map(), lengths: new Map() };
  const { nodes, lengths } = branches[kind];
  lengths.set(firstLettersOf(key), (lengths.get(firstLettersOf(key)) ?? 0) | (1 << key.length));
  return nodes;
}
