// Roles, fields and inputs named in running text: "from Role 2", "the Editor", "if `urgency` is high".

import { stemOf } from "../../language/lexicon/endings.ts";
import { nameKey } from "../../language/names.ts";
import { contains, overlaps, type Range, type Span } from "../../language/span.ts";
import { keyAt, rangeOf, type Token, tokenize } from "../../language/tokens.ts";
import { initialsTable } from "../../language/trie.ts";
import type { Chain, Reference, Role, Target } from "../../model/chain.ts";
import { textOf } from "../../prose/lines.ts";
import type { Sentence } from "../../prose/prose.ts";
import type { Header } from "./header-line.ts";
import { isSureField, isSureRole, isVerb, type Words } from "./mention-signs.ts";
import { nameAt, type SpelledName, type Spellings, spellingsAt, spellingsOf } from "./name-forms.ts";
import { earlierField, fieldMeant, type Names } from "./names.ts";
import type { Part } from "./references.ts";

const LONGEST_QUOTED_NAME = 80;

/** What a mention can look like in one chain. */
export interface MentionSearch {
  names: Names;
  /** The stems of the words before the roles' numbers. */
  counters: Set<string>;
  spellings: Spellings;
  /** A table of the first letters of `counters` and `spellings`, which rules out most words cheaply. */
  initials: Uint8Array;
  /** Only our own files are renamed in, so another tool's hints and quotations are not worth opening. */
  opensEnclosures: boolean;
}

type Mention = [range: Range, form: Reference["form"], target: Target | undefined];

export function searchFor({ isNative, inputs }: Chain, names: Names, headers: Header[]): MentionSearch {
  const counted = headers.filter(({ family, word }) => family === "numbered" && word);
  const roleNames = names.roles.filter((_, index) => !headers[index]?.isUnnamed).map(({ name }) => name.text);
  const fieldNames = names.roles.flatMap(({ handoff }) => handoff?.fields.map(({ name }) => name.text) ?? []);
  // An input's name is an everyday word, unless it is an identifier.
  const inputNames = inputs.map(({ name }) => name.text).filter((name) => name.includes("_"));
  const counters = new Set(counted.map(({ word = "" }) => stemOf(word)));
  const spellings = spellingsOf(roleNames, isNative ? [...fieldNames, ...inputNames] : fieldNames);
  const initials = initialsTable([...counters, ...spellings.keys()]);
  return { names, counters, spellings, initials, opensEnclosures: isNative };
}

/** The mentions that are sure. The chain's slots must be among its references already. */
export function findMentions(chain: Chain, parts: Part[], search: MentionSearch): Reference[] {
  const taken = new Set(chain.references.flatMap(({ name, slot }) => [name.span.start, slot?.start]));
  const references: Reference[] = [];
  for (const { prose, role: from } of parts) {
    for (const sentence of prose.sentences) {
      if (!mayMention(sentence.tokens, search)) continue;
      const isFree = (range: Range): boolean => !taken.has(prose.passage.locate(range).start);
      for (const [range, form, target] of mentionsIn(sentence, search, from, isFree)) {
        const span = prose.passage.locate(range);
        if (isFree(range) && !isDeclaration(span, form, from))
          references.push({ name: { text: textOf(prose.passage.text, range), span }, form, from, target });
      }
    }
  }
  return references;
}

function isDeclaration(span: Span, form: Reference["form"], from: Role | undefined): boolean {
  const holds = form === "number" ? contains : overlaps;
  const fields = from?.handoff?.fields ?? [];
  return from !== undefined && [from, ...fields].some(({ name }) => holds(name.span, span));
}

function mayMention(tokens: readonly Token[], search: MentionSearch): boolean {
  for (let at = 0; at < tokens.length; at++) {
    const token = tokens[at] as Token;
    if (token.key === "" && search.opensEnclosures) return true;
    if (!search.initials[token.word.initials]) continue;
    if (spellingsAt(search.spellings, token)) return true;
    if (tokens[at + 1]?.kind === "number" && followsCounter(tokens, at + 1, search)) return true;
  }
  return false;
}

function followsCounter(tokens: readonly Token[], at: number, { counters }: MentionSearch): boolean {
  return at > 0 && counters.has(stemOf(keyAt(tokens, at - 1)));
}

function mentionsIn(
  sentence: Sentence,
  search: MentionSearch,
  from: Role | undefined,
  isFree: (range: Range) => boolean,
): Mention[] {
  const { tokens, passage, lexicon } = sentence;
  const { text } = passage;
  const mentions: Mention[] = [];
  for (const [at, token] of tokens.entries()) {
    if (token.kind === "number" && followsCounter(tokens, at, search)) {
      for (const [range, number] of numbersFrom(sentence, at))
        mentions.push([range, "number", numberedRole(search.names, number)]);
    }
    if (token.key !== "" || !search.opensEnclosures || !isFree(token)) continue;
    const inner = { start: token.start + 1, end: token.end - 1 };
    if (text[token.start] === "[")
      mentions.push(...namesIn({ text, tokens: tokenize(text, inner), lexicon, isHint: true }, search, from, []));
    const target = quotedTarget(sentence, at, search, from);
    if (target) mentions.push([inner, "prose", target]);
  }
  return [...mentions, ...namesIn({ text, tokens, lexicon, isHint: false }, search, from, mentions)];
}

/** A name alone in quotes or backticks. In quotes it may also be a word to write, so it must have its capital. */
function quotedTarget(
  { tokens, passage: { text }, lexicon }: Sentence,
  at: number,
  { names, spellings }: MentionSearch,
  from: Role | undefined,
): Target | undefined {
  const { kind, start, end } = tokens[at] as Token;
  const written = text.slice(start + 1, end - 1);
  if (kind === "slot" || written.length >= LONGEST_QUOTED_NAME || /[{}[\]<>]/.test(written)) return undefined;
  const isCode = text[start] === "`";
  const words = tokenize(written);
  const found = words.length > 0 ? nameAt(spellings, words, 0) : undefined;
  if (
    found?.to !== words.length ||
    found.isPossessive ||
    words[0]?.start !== 0 ||
    words.at(-1)?.end !== written.length
  ) {
    const input = isCode ? names.inputs.get(nameKey(written)) : undefined;
    return input?.name.text === written ? { kind: "input", input } : undefined;
  }
  const isOneOfTwo = [at - 1, at + 1].some(
    (side) => lexicon.grammar.word.or.hasAt(tokens, side) || keyAt(tokens, side) === "/",
  );
  const isName = isCode || (written.charAt(0) === found.name.charAt(0) && !isOneOfTwo);
  return isName ? targetNamed(names, found.name, from) : undefined;
}

/** Every name among the tokens, with its place. A possessive's ending is no part of it. */
export function* spelledNamesIn(tokens: readonly Token[], spellings: Spellings): Iterable<[SpelledName, Range]> {
  for (let at = 0; at < tokens.length; ) {
    const found = nameAt(spellings, tokens, at);
    at = found?.to ?? at + 1;
    if (!found) continue;
    const { start, end } = rangeOf(tokens, found);
    yield [found, { start, end: found.isPossessive ? end - 2 : end }];
  }
}

export function targetNamed(names: Names, name: string, from: Role | undefined): Target | undefined {
  const role = names.roleOf(name);
  const input = name.includes("_") ? names.inputs.get(nameKey(name)) : undefined;
  if (role) return { kind: "role", role };
  return earlierField(names, name, from) ?? (input ? { kind: "input", input } : fieldMeant(names, name, from));
}

function namesIn(
  words: Words,
  { names, spellings }: MentionSearch,
  from: Role | undefined,
  others: Mention[],
): Mention[] {
  const found = Array.from(spelledNamesIn(words.tokens, spellings))
    .filter(([name]) => !isVerb(words, name))
    .map(([name, range]) => ({ name, range, target: targetNamed(names, name.name, from) }));
  const roles = found.flatMap(({ name, range, target }): Mention[] =>
    target?.kind === "role" && isSureRole(words, name) ? [[range, "prose", target]] : [],
  );
  const values = found.flatMap(({ name, range, target }): Mention[] => {
    if (!target || target.kind === "role") return [];
    if (target.kind === "input") return [[range, "prose", target]];
    const isKnown = from !== undefined && names.roles.indexOf(target.role) <= names.roles.indexOf(from);
    const isSure = isSureField(words, name, isKnown) || isOwned(words, name, target.role, [...others, ...roles]);
    return isSure ? [[range, "prose", target]] : [];
  });
  return [...roles, ...values];
}

/** "The refund from Role 1" and "the Analyst's refund" name the field by its role. */
function isOwned({ tokens, lexicon }: Words, { from, to }: SpelledName, owner: Role, mentions: Mention[]): boolean {
  const source = tokens[lexicon.flow.sources.endAt(tokens, to) || -1];
  const possessive = keyAt(tokens, from - 1).endsWith("'s") ? tokens[from - 1] : undefined;
  const isWhole = tokens[to]?.kind !== "word" || lexicon.grammar.functionWords.hasAt(tokens, to);
  return mentions.some(
    ([range, , target]) =>
      target?.kind === "role" &&
      target.role === owner &&
      [source, isWhole ? possessive : undefined].some((token) => token && overlaps(token, range)),
  );
}

function numberedRole({ roles }: Names, number: number): Target | undefined {
  const role =
    roles.find((each) => each.number === number || each.lastNumber === number) ??
    (roles.at(-1)?.number ? undefined : roles[number - 1]);
  return role && { kind: "role", role };
}

/** "Role 2", and both numbers of «Ролей 1 и 2». `first` is the index of the number after the counting word. */
function* numbersFrom({ tokens, lexicon }: Sentence, first: number): Iterable<[Range, number]> {
  const { grammar, results } = lexicon;
  const isNumber = (at: number): boolean => /^\d{1,2}$/.test(keyAt(tokens, at));
  // "Give each role 5 minutes" counts minutes, and "Role 2: Patient" in mid-text is somebody else's list.
  const isCount = results.perItem.hasAt(tokens, first - 2) || (first === 1 && [":", "—"].includes(keyAt(tokens, 2)));
  if (!isNumber(first) || isCount) return;
  yield [rangeOf(tokens, { from: first - 1, to: first + 1 }), Number(keyAt(tokens, first))];
  const goesOn = (at: number): boolean =>
    (keyAt(tokens, at - 1) === "," || grammar.listJoiners.hasAt(tokens, at - 1)) &&
    isNumber(at) &&
    (tokens[at + 1]?.kind !== "word" || grammar.functionWords.hasAt(tokens, at + 1)) &&
    keyAt(tokens, at + 1) !== "%";
  for (let at = first + 2; goesOn(at); at += 2)
    yield [rangeOf(tokens, { from: at, to: at + 1 }), Number(keyAt(tokens, at))];
}
