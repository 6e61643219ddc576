// The spellings under which a name may stand in a sentence.

import { lexiconOfWord } from "../../language/lexicon/index.ts";
import type { NameForms } from "../../language/lexicon/parts/identity.ts";
import { addToList } from "../../language/lists.ts";
import { keyAt, type Stretch, type Token, tokenize } from "../../language/tokens.ts";

/** A name in one of its forms. */
interface Spelling {
  name: string;
  keys: string[];
}

/** By first word, the longest first. */
export type Spellings = Map<string, Spelling[]>;

export interface SpelledName extends Stretch {
  name: string;
  isPossessive: boolean;
}

export function formsOfName(name: string, isPerson: boolean): NameForms {
  return lexiconOfWord(name).identity.formsOf(name, isPerson);
}

/** «Передай цену и срок» declares the field «цену», which is «цена» anywhere else. */
export function plainFormOf(name: string): string {
  return lexiconOfWord(name).wording.fieldName(name.split(" ")) ?? name;
}

export function spellingsOf(people: string[], things: string[]): Spellings {
  const spellings: Spellings = new Map();
  const add = (name: string, isPerson: boolean): void => {
    // A quotation or a bracket is one token in a sentence, so a name that holds one is never found there.
    if (/["«“`[{<]/.test(name)) return;
    const forms = formsOfName(isPerson ? name : plainFormOf(name), isPerson).forms.flat();
    for (const form of new Set([name, ...forms, name.replaceAll(" ", "_"), name.replaceAll("_", " ")])) {
      const keys = tokenize(form).map(({ key }) => key);
      if (keys[0]) addToList(spellings, keys[0], { name, keys });
    }
  };
  for (const name of new Set(people)) add(name, true);
  for (const name of new Set(things)) add(name, false);
  for (const list of spellings.values()) list.sort((a, b) => b.keys.length - a.keys.length);
  return spellings;
}

export function spellingsAt(spellings: Spellings, { key }: Token): Spelling[] | undefined {
  return spellings.get(key) ?? (isPossessive(key) ? spellings.get(key.slice(0, -2)) : undefined);
}

/** The longest name that starts at `from`. */
export function nameAt(spellings: Spellings, tokens: readonly Token[], from: number): SpelledName | undefined {
  for (const { name, keys } of spellingsAt(spellings, tokens[from] as Token) ?? []) {
    const to = from + keys.length;
    const last = keyAt(tokens, to - 1);
    const isOwner = last !== keys.at(-1) && isPossessive(last);
    const matches = keys.every(
      (key, at) => key === (isOwner && from + at === to - 1 ? last.slice(0, -2) : keyAt(tokens, from + at)),
    );
    if (matches) return { name, from, to, isPossessive: isOwner };
  }
  return undefined;
}

function isPossessive(key: string): boolean {
  return key.endsWith("'s");
}
