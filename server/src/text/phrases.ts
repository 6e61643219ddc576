// The one phrase matcher: a trie over tokens, built on first use.
import { ENDINGS, LONGEST_ENDING } from "../lexicon/endings.ts";
import { fold } from "./names.ts";
import { type Stretch, type Token, tokenize } from "./tokens.ts";

export interface Phrases {
  /** The index after the longest phrase that starts at `index`, else 0. `firstKey` stands in for that token's key. */
  endAt(tokens: readonly Token[], index: number, firstKey?: string): number;
  /** Whether a folded word is a whole phrase by itself. */
  has(key: string | undefined): boolean;
}

interface Node {
  isEnd?: true;
  words?: Map<string, Node>;
  stems?: Map<string, Node>;
  prefixes?: Map<string, Node>;
}

const NONE: readonly Node[] = [];
const MOST_REMEMBERED = 20_000;

/**
 * Phrases are parted by commas or line ends. In a phrase, `a|b` is either word, `a?` may be absent, `stem~` takes any
 * noun or adjective ending, `prefix*` any letters, `#` is a number, `_` any one word and `COMMA` a comma.
 */
export function phrases(source: string): Phrases {
  return trieOf(() =>
    fold(source)
      .split(/[,\n]/)
      .map((phrase) => phrase.split(" ").filter(Boolean)),
  );
}

/** Phrases that a user wrote: no character is special, except a `*` that ends a phrase. */
export function literalPhrases(texts: readonly string[]): Phrases {
  return trieOf(() =>
    texts.map((text) =>
      tokenize(text)
        .filter(({ key }) => key !== "" && !"?|~".includes(key))
        .map(({ key }, index, all) => (index === all.length - 1 && text.endsWith("*") ? `${key}*` : key)),
    ),
  );
}

export function anyOf(...lists: readonly Phrases[]): Phrases {
  return {
    endAt: (tokens, index, firstKey) =>
      lists.reduce((end, list) => Math.max(end, list.endAt(tokens, index, firstKey)), 0),
    has: (key) => lists.some((list) => list.has(key)),
  };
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

function trieOf(parse: () => string[][]): Phrases {
  let root: Node | undefined;
  // Most words start no phrase, and stems make that slow to learn twice.
  const starts = new Map<string, readonly Node[]>();
  const startsOf = (key: string): readonly Node[] => {
    let nodes = starts.get(key);
    if (!nodes) {
      root ??= build(parse());
      if (starts.size > MOST_REMEMBERED) starts.clear();
      nodes = follow(root, key);
      // A copy: a sliced key would keep its whole document alive.
      starts.set([...key].join(""), nodes);
    }
    return nodes;
  };

  return {
    has: (key) => key !== undefined && startsOf(key).some((node) => node.isEnd),
    endAt(tokens, index, firstKey = tokens[index]?.key) {
      let nodes = firstKey ? startsOf(firstKey) : NONE;
      let end = 0;
      for (let at = index + 1; nodes.length > 0; at++) {
        if (nodes.some((node) => node.isEnd)) end = at;
        const key = tokens[at]?.key;
        nodes = key ? nodes.flatMap((node) => follow(node, key)) : NONE;
      }
      return end;
    },
  };
}

function follow({ words, stems, prefixes }: Node, key: string): readonly Node[] {
  const next = [words?.get(key), words?.get(/^\d/.test(key) ? "#" : /^\p{L}/u.test(key) ? "_" : "")];
  for (let length = 0; stems && length <= LONGEST_ENDING; length++) {
    const cut = key.length - length;
    if (length === 0 || ENDINGS.has(key.slice(cut))) next.push(stems.get(key.slice(0, cut)));
  }
  for (let length = Math.min(key.length, 20); prefixes && length > 1; length--)
    next.push(prefixes.get(key.slice(0, length)));
  const found = next.filter((node) => node !== undefined);
  return found.length > 0 ? found : NONE;
}

function build(list: string[][]): Node {
  const root: Node = {};
  for (const slots of list.filter((phrase) => phrase.length > 0)) {
    let nodes = [root];
    for (const slot of slots) {
      const isOptional = slot.endsWith("?");
      const words = (isOptional ? slot.slice(0, -1) : slot).split("|");
      const next = nodes.flatMap((node) => words.map((word) => childOf(node, word)));
      nodes = isOptional ? [...nodes, ...next] : next;
    }
    for (const node of nodes) node.isEnd = true;
  }
  return root;
}

function childOf(node: Node, word: string): Node {
  const branch = word.endsWith("~") ? "stems" : word.endsWith("*") ? "prefixes" : "words";
  const key = branch !== "words" ? word.slice(0, -1) : word === "comma" ? "," : word;
  node[branch] ??= new Map();
  const child = node[branch].get(key) ?? {};
  node[branch].set(key, child);
  return child;
}
