// A trie over words. A node grows its branches when a text first reaches it, so a phrase that is never met costs little.
import { ENDINGS, LONGEST_ENDING } from "../lexicon/endings.ts";

/** The words of a phrase, in the notation of `phrases`. */
export type Pattern = readonly string[];

export interface Node {
  /** The list whose phrases pass through it. Several lists can share a root, and no other node. */
  list: number;
  isEnd: boolean;
  /** What remains of the phrases that go on. */
  rests: Pattern[];
  branches: Branches | undefined;
}

export interface Branches {
  words: Map<string, Node[]>;
  stems: Map<string, Node[]> | undefined;
  prefixes: Map<string, Node[]> | undefined;
  hasWildcard: boolean;
}

export const NO_NODES: readonly Node[] = [];
const LONGEST_PREFIX = 20;

export function noBranches(): Branches {
  return { words: new Map(), stems: undefined, prefixes: undefined, hasWildcard: false };
}

export function addBranches(branches: Branches, list: number, patterns: readonly Pattern[]): Branches {
  for (const pattern of patterns) {
    for (let at = 0; at < pattern.length; at++) {
      const slot = pattern[at] as string;
      const rest = pattern.slice(at + 1);
      const isEnd = rest.every(isOptional);
      for (const word of (isOptional(slot) ? slot.slice(0, -1) : slot).split("|")) {
        const node = childOf(branches, list, word);
        node.isEnd ||= isEnd;
        if (rest.length > 0) node.rests.push(rest);
      }
      if (!isOptional(slot)) break;
    }
  }
  return branches;
}

/** The nodes that a folded word leads to. */
export function follow({ words, stems, prefixes, hasWildcard }: Branches, key: string): readonly Node[] {
  let nodes = words.get(key) ?? NO_NODES;
  if (hasWildcard) nodes = joined(nodes, words.get(/^\d/.test(key) ? "#" : /^\p{L}/u.test(key) ? "_" : ""));
  for (let length = 0; stems && length <= LONGEST_ENDING; length++) {
    const cut = key.length - length;
    if (length === 0 || ENDINGS.has(key.slice(cut))) nodes = joined(nodes, stems.get(key.slice(0, cut)));
  }
  for (let length = Math.min(key.length, LONGEST_PREFIX); prefixes && length > 1; length--) {
    nodes = joined(nodes, prefixes.get(key.slice(0, length)));
  }
  return nodes;
}

/** The index after the longest phrase through `node`, which the token before `index` has reached; else 0. */
export function longestFrom(node: Node, tokens: readonly { key: string }[], index: number): number {
  let end = node.isEnd ? index : 0;
  const key = node.rests.length > 0 && index < tokens.length && tokens[index]?.key;
  if (!key) return end;
  node.branches ??= addBranches(noBranches(), node.list, node.rests);
  for (const next of follow(node.branches, key)) end = Math.max(end, longestFrom(next, tokens, index + 1));
  return end;
}

export function joined(nodes: readonly Node[], more: readonly Node[] | undefined): readonly Node[] {
  if (!more?.length) return nodes;
  return nodes.length > 0 ? nodes.concat(more) : more;
}

function isOptional(slot: string): boolean {
  return slot.endsWith("?");
}

function childOf(branches: Branches, list: number, word: string): Node {
  const kind = word.endsWith("~") ? "stems" : word.endsWith("*") ? "prefixes" : "words";
  const key = kind !== "words" ? word.slice(0, -1) : word === "comma" ? "," : word;
  branches[kind] ??= new Map();
  branches.hasWildcard ||= word === "#" || word === "_";
  const nodes = branches[kind].get(key);
  // A list is added whole, so its node for this word can only be the last.
  const last = nodes?.at(-1);
  if (last?.list === list) return last;
  const node: Node = { list, isEnd: false, rests: [], branches: undefined };
  if (nodes) nodes.push(node);
  else branches[kind].set(key, [node]);
  return node;
}
