// The spellings under which a name may stand in a sentence.

import { lexiconOfWord } from "../../language/lexicon/index.ts";
import type { NameForms } from "../../language/lexicon/parts/identity.ts";
import { keyAt, type Stretch, type Token, tokenize } from "../../language/tokens.ts";

/** A tree of words, so that thousands of names with the same start cost no more than one. */
export type Spellings = Map<string, Branch>;

interface Branch {
  /** The name that has a form which ends here. */
  name?: string;
  next?: Spellings;
}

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
      const tokens = tokenize(form);
      if (tokens[0]?.key) tokens.reduce(branchFor, { next: spellings }).name ??= name;
    }
  };
  for (const name of new Set(people)) add(name, true);
  for (const name of new Set(things)) add(name, false);
  return spellings;
}

function branchFor(parent: Branch, { key }: Token): Branch {
  parent.next ??= new Map();
  const branch = parent.next.get(key) ?? {};
  parent.next.set(key, branch);
  return branch;
}

export function spellingsAt(spellings: Spellings, { key }: Token): Branch | undefined {
  return spellings.get(key) ?? (isPossessive(key) ? spellings.get(key.slice(0, -2)) : undefined);
}

/** The longest name that starts at `from`. */
export function nameAt(spellings: Spellings, tokens: readonly Token[], from: number): SpelledName | undefined {
  let found: SpelledName | undefined;
  let choices: Spellings | undefined = spellings;
  for (let at = from; choices && at < tokens.length; at++) {
    const key = keyAt(tokens, at);
    const branch: Branch | undefined = choices.get(key);
    const name = branch?.name ?? (isPossessive(key) ? choices.get(key.slice(0, -2))?.name : undefined);
    if (name) found = { name, from, to: at + 1, isPossessive: !branch?.name };
    choices = branch?.next;
  }
  return found;
}

function isPossessive(key: string): boolean {
  return key.endsWith("'s");
}
