// Every other place where a name's words stand: in small letters, inside a longer name, in a quotation or a sample.

import { defaultLexicon, lexiconOfWord } from "../../language/lexicon/index.ts";
import { nameKey } from "../../language/names.ts";
import type { Span } from "../../language/span.ts";
import { tokenize } from "../../language/tokens.ts";
import type { Chain, Reference, Role, Target } from "../../model/chain.ts";
import { type Line, textOf } from "../../prose/lines.ts";
import { isVerb } from "./mention-signs.ts";
import { type MentionSearch, spelledNamesIn, targetNamed } from "./mentions.ts";
import { spellingsOf } from "./name-forms.ts";
import type { Part } from "./references.ts";

export function findDoubtfulMentions(chain: Chain, parts: Part[], { names, spellings }: MentionSearch): Reference[] {
  const claim = claimer(chain);
  const trades = tradesOf(chain.roles);
  const byTrade = spellingsOf([...trades.keys()], []);
  const references: Reference[] = [];
  for (const { prose, role: from } of parts) {
    const { text } = prose.passage;
    for (const line of prose.lines) {
      const tokens = tokenize(text, line.content, false);
      const words = { text, tokens, lexicon: prose.lexicon ?? defaultLexicon, isHint: false };
      for (const list of [spellings, byTrade]) {
        for (const [found, range] of spelledNamesIn(tokens, list)) {
          const name = { text: textOf(text, range), span: prose.passage.locate(range) };
          const target = list === byTrade ? trades.get(found.name) : targetNamed(names, found.name, from);
          const isKindOfValue = /^\[\p{Ll}[^\]]*\]$/u.test(text.slice(range.start - 1, range.end + 1));
          const isOrdinary = isKindOfValue || isVerb(words, found) || isOthersWord(line, name.text, found.name);
          if (claim(name.span) && target && !isOrdinary) references.push({ name, form: "prose", from, target });
        }
      }
    }
  }
  return references;
}

/** A customer's letter may well speak of a refund. */
function isOthersWord({ kind }: Line, written: string, name: string): boolean {
  return kind === "pasted" && written !== name;
}

/** Gives a function that marks a place as taken, and tells whether it was free. */
function claimer({ roles, references }: Chain): (span: Span) => boolean {
  const taken = new Set<number>();
  const claim = ({ start, end }: Span): boolean => {
    const offsets = Array.from({ length: end - start }, (_, at) => start + at);
    const isFree = !offsets.some((offset) => taken.has(offset));
    for (const offset of offsets) taken.add(offset);
    return isFree;
  };
  for (const { name, slot } of references) for (const span of [name.span, slot ?? name.span]) claim(span);
  for (const role of roles) for (const { name } of [role, ...(role.handoff?.fields ?? [])]) claim(name.span);
  return claim;
}

/** "The analyst" may be short for "Claims analyst", if no other role's name has that word. */
function tradesOf(roles: Role[]): Map<string, Target> {
  const wordsOf = (role: Role): string[] => nameKey(role.name.text).split(" ");
  const all = roles.flatMap(wordsOf);
  return new Map(
    roles.flatMap((role) => {
      const words = wordsOf(role);
      const { identity, grammar } = lexiconOfWord(role.name.text);
      const trades = words.filter((word) => identity.isOccupation(word));
      const trade =
        grammar.stacksNouns && !words.some((word) => grammar.prepositions.has(word)) ? trades.at(-1) : trades[0];
      const isOwn = trade && words.length > 1 && all.indexOf(trade) === all.lastIndexOf(trade);
      return isOwn ? [[trade, { kind: "role", role }] as const] : [];
    }),
  );
}
