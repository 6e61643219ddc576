// Gives a role a new name in its header, in the sentence that says who it is, and wherever the text calls it so.

import { asInSentence, withCaseOf } from "../../language/capitals.ts";
import { stemOf } from "../../language/lexicon/endings.ts";
import { lexiconOfWord } from "../../language/lexicon/index.ts";
import { findPhrases, skipPhrases, temporaryPhrases } from "../../language/phrases.ts";
import { type Edit, overlaps, type Range } from "../../language/span.ts";
import { isWord, keyAt, rangeOf, tokenize } from "../../language/tokens.ts";
import type { Chain, Persona } from "../../model/chain.ts";
import { textOf } from "../../prose/lines.ts";
import type { Passage } from "../../prose/passage.ts";
import type { Sentence } from "../../prose/prose.ts";
import type { Header } from "./header-line.ts";

export function spellRename(chain: Chain, persona: Persona, header: Header, name: string): Edit[] | undefined {
  const passage = persona.roles[0]?.prose[0]?.passage;
  if (!passage) return undefined;
  const edits = spellIdentity(persona, name);
  const put = (range: Range, text: string): void => {
    if (!edits.some(({ span }) => overlaps(span, passage.locate(range))))
      edits.push(...replaceWithArticle(passage, range, text));
  };
  const written = textOf(passage.text, header.name);
  const { identity } = lexiconOfWord(name);

  if (header.isUnnamed && header.family === "tagged")
    put({ start: header.name.end, end: header.name.end }, ` name="${name}"`);
  else if (header.isUnnamed) put(header.name, `${written}: ${withCaseOf(written, name)}`);
  else put(header.name, withCaseOf(written, header.isInflected ? identity.inflectLike(name, written) : name));
  if (header.isUnnamed) return edits;

  const sentences = [...chain.shared, ...chain.roles.flatMap((role) => role.prose)].flatMap((prose) => prose.sentences);
  for (const range of [
    ...writtenMentions(chain, persona, passage),
    ...inflectedMentions(sentences, persona.name.text),
  ]) {
    const mention = textOf(passage.text, range);
    put(range, withCaseOf(mention, identity.inflectLike(name, mention)));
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
    return replaceWithArticle(
      passage,
      range,
      isInflected ? identity.inflectLike(text, textOf(passage.text, range)) : text,
    );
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

function writtenMentions({ references }: Chain, persona: Persona, passage: Passage): Range[] {
  const offset = passage.locate({ start: 0, end: 0 }).start;
  return references
    .filter(({ form, target }) => form === "prose" && target?.kind === "role" && persona.roles.includes(target.role))
    .map(({ name: { span } }) => ({ start: span.start - offset, end: span.end - offset }))
    .filter(({ start }) => start >= 0);
}

/** «Передай помощнику»: a name in another case, with no noun after it that would make it somebody else. */
function inflectedMentions(sentences: Sentence[], name: string): Range[] {
  if (!lexiconOfWord(name).grammar.hasCases) return [];
  const forms = temporaryPhrases([
    tokenize(name)
      .filter(isWord)
      .map(({ key }) => `${stemOf(key)}~`),
  ]);
  return sentences.flatMap(({ tokens, lexicon }) =>
    findPhrases(tokens, forms)
      .filter(
        ({ from, to }) =>
          !lexicon.identity.isOccupation(keyAt(tokens, to)) &&
          !lexicon.grammar.looksLikeModifier(keyAt(tokens, from - 1)) &&
          !lexiconOfWord(name).grammar.looksLike.plural?.test(keyAt(tokens, to - 1)),
      )
      .map((stretch) => rangeOf(tokens, stretch)),
  );
}

function replaceWithArticle(passage: Passage, range: Range, text: string): Edit[] {
  const before = passage.text.slice(Math.max(0, range.start - 4), range.start);
  const article = /(?<!\p{L})(an?)\s$/iu.exec(before)?.[1];
  const fitting = article && lexiconOfWord(text).wording.articleFor?.(text);
  if (!article || !fitting) return passage.replace(range, text);
  return passage.replace(
    { start: range.start - article.length - 1, end: range.end },
    `${withCaseOf(article.charAt(0), fitting)} ${text}`,
  );
}
