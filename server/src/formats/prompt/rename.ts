// Gives a role a new name in its header, in the sentence that says who it is, and wherever the text calls it so.

import { asInSentence, withCaseOf } from "../../language/capitals.ts";
import { lexiconOfWord } from "../../language/lexicon/index.ts";
import { skipPhrases } from "../../language/phrases.ts";
import { type Edit, overlaps, type Range } from "../../language/span.ts";
import { isWord, keyAt, rangeOf } from "../../language/tokens.ts";
import type { Chain, Persona, RenameEdit } from "../../model/chain.ts";
import { textOf } from "../../prose/lines.ts";
import type { Sentence } from "../../prose/prose.ts";
import type { Header } from "./header-line.ts";
import { replaceWithLead, respell } from "./respell.ts";

export function spellRename(chain: Chain, persona: Persona, header: Header, name: string): RenameEdit[] | undefined {
  const passage = persona.roles[0]?.prose[0]?.passage;
  if (!passage) return undefined;
  const edits: RenameEdit[] = spellIdentity(persona, name);
  const add = (more: RenameEdit[]): void => {
    if (!more.some((edit) => edits.some(({ span }) => overlaps(span, edit.span)))) edits.push(...more);
  };
  const written = textOf(passage.text, header.name);
  if (header.isUnnamed && header.family === "tagged")
    add(passage.replace({ start: header.name.end, end: header.name.end }, ` name="${name}"`));
  else if (header.isUnnamed) add(passage.replace(header.name, `${written}: ${withCaseOf(written, name)}`));
  else {
    const form = header.isInflected ? lexiconOfWord(name).identity.inflect(name) : name;
    add(replaceWithLead(passage, header.name, withCaseOf(written, form)));
  }
  if (header.isUnnamed) return edits;

  const offset = passage.locate({ start: 0, end: 0 }).start;
  for (const {
    form,
    target,
    name: { span },
  } of chain.references) {
    if (target?.kind !== "role" || !persona.roles.includes(target.role) || span.start < offset) continue;
    const range = { start: span.start - offset, end: span.end - offset };
    if (form === "qualifier") add(passage.replace(range, name));
    if (form === "prose") add(respell(passage, range, { old: persona.name.text, name, isPerson: true }));
  }
  return edits;
}

/** Puts the name into each sentence that calls the role no more than an assistant. */
export function spellIdentity(persona: Persona, name: string): Edit[] {
  const { identity } = lexiconOfWord(name);
  return persona.identity.flatMap((sentence) => {
    const description = emptyDescription(sentence);
    if (!description) return [];
    const { range, isInflected } = description;
    const { passage } = sentence;
    const text = asInSentence(name);
    return replaceWithLead(passage, range, isInflected ? identity.inflect(text) : text);
  });
}

/** "a helpful AI" in "You are a helpful AI", when the sentence says nothing else. */
function emptyDescription({ tokens, lexicon }: Sentence): { range: Range; isInflected: boolean } | undefined {
  const { identity, grammar } = lexicon;
  const opener = identity.openers.endAt(tokens, 0);
  const from = skipPhrases(tokens, grammar.articles, opener);
  let to = 0;
  for (let at = from; opener > 0 && at < tokens.length; at++) {
    const key = keyAt(tokens, at);
    if (identity.genericNouns.has(key)) to = at + 1;
    else if (
      to > 0 ||
      !(identity.emptyWords.has(key) || grammar.looksLikeModifier(key) || grammar.listJoiners.has(key) || key === ",")
    )
      break;
  }
  const isWhole = to > 0 && (!isWord(tokens[to]) || grammar.functionWords.hasAt(tokens, to));
  return isWhole
    ? { range: rangeOf(tokens, { from, to }), isInflected: identity.inflectingOpeners.endAt(tokens, 0) > 0 }
    : undefined;
}
