// A trie over words. A node grows its branches when a text first reaches it, so a phrase that is never met costs little.
import { ENDINGS, LONGEST_ENDING } from "../lexicon/endings.ts";

/** The words of a phrase, in the notation of `phrases`. */
export type Pattern = readonly string[];

export interface Node {
  /** The list whose phrases pass through it. Several lists can share a root, and no other node. */
  list: number;
  isEnd: boolean;
  /** What remains of the phrases that go on. */
  rests: Pattern[] | undefined;
  branches: Branches | undefined;
}

export interface Branches {
  words: Map<string, Node[]>;
  stems: Beginnings | undefined;
  prefixes: Beginnings | undefined;
  hasWildcard: boolean;
  /** A bit at the initials of each word that may have a branch, which turns most others away with no search. */
  initials: Uint8Array;
}

interface Beginnings {
  nodes: Map<string, Node[]>;
  /** By the first two letters, a bit for each length that occurs, so that a word is cut only where it may match. */
  lengths: Map<number, number>;
}

export const NO_NODES: readonly Node[] = [];
const LONGEST_BEGINNING = 29;
/** V8 keeps a typed array of up to this size on its own heap, where it is cheap to make. */
const INITIALS_BYTES = 64;

export function noBranches(): Branches {
  return {
    words: new Map(),
    stems: undefined,
    prefixes: undefined,
    hasWildcard: false,
    initials: new Uint8Array(INITIALS_BYTES),
  };
}

export function addBranches(branches: Branches, list: number, patterns: readonly Pattern[]): Branches {
  for (const pattern of patterns) {
    for (let at = 0; at < pattern.length; at++) {
      const slot = pattern[at] as string;
      const rest = pattern.slice(at + 1);
      const isEnd = rest.every(isOptional);
      const words = (isOptional(slot) ? slot.slice(0, -1) : slot).split("|");
      for (let each = 0; each < words.length; each++) {
        const node = childOf(branches, list, words[each] as string);
        if (isEnd) node.isEnd = true;
        if (rest.length === 0) continue;
        node.rests ??= [];
        node.rests.push(rest);
      }
      if (!isOptional(slot)) break;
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
  return (key.length > 1 ? key.charCodeAt(0) * 27 + key.charCodeAt(1) : key.charCodeAt(0) || 0) % (INITIALS_BYTES * 8);
}

/** The index after the longest phrase through `node`, which the token before `index` has reached; else 0. */
export function longestFrom(node: Node, tokens: readonly { key: string }[], index: number): number {
  let end = node.isEnd ? index : 0;
  const key = node.rests && index < tokens.length && tokens[index]?.key;
  if (!key || !node.rests) return end;
  node.branches ??= addBranches(noBranches(), node.list, node.rests);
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

function childOf(branches: Branches, list: number, word: string): Node {
  const sign = word[word.length - 1];
  const kind = sign === "~" ? "stems" : sign === "*" ? "prefixes" : undefined;
  const key = kind ? word.slice(0, -1) : word === "comma" ? "," : word;
  const map = kind ? beginningsWith(branches, kind, key) : branches.words;
  const initials = initialsOf(key);
  branches.initials[initials >> 3] = (branches.initials[initials >> 3] as number) | (1 << (initials & 7));
  if (word === "#" || word === "_") {
    branches.hasWildcard = true;
    branches.initials.fill(0xff);
  }
  const nodes = map.get(key);
  // A list is added whole, so its node for this word can only be the last.
  const last = nodes?.[nodes.length - 1];
  if (last?.list === list) return last;
  const node: Node = { list, isEnd: false, rests: undefined, branches: undefined };
  if (nodes) nodes.push(node);
  else map.set(key, [node]);
  return node;
}

function beginningsWith(branches: Branches, kind: "stems" | "prefixes", key: string): Map<string, Node[]> {
  branches[kind] ??= { nodes: new Map(), lengths: new Map() };
  const { nodes, lengths } = branches[kind];
  lengths.set(firstLettersOf(key), (lengths.get(firstLettersOf(key)) ?? 0) | (1 << key.length));
  return nodes;
}
