// Roles and fields named in running text: "from Role 2", "the Editor", "if `urgency` is high".

import { isCapitalAt } from "../../language/letters.ts";
import { stemOf } from "../../language/lexicon/endings.ts";
import { nameKey } from "../../language/names.ts";
import { literalPhrases, type Phrases } from "../../language/phrases.ts";
import { lazily } from "../../language/remember.ts";
import { contains, type Range } from "../../language/span.ts";
import { keyAt, rangeOf, type Stretch, type Token, tokenize } from "../../language/tokens.ts";
import { initialsTable } from "../../language/trie.ts";
import type { Reference, Role, Target } from "../../model/chain.ts";
import { textOf } from "../../prose/lines.ts";
import type { Sentence } from "../../prose/prose.ts";
import type { Header } from "./header-line.ts";
import type { Names } from "./names.ts";
import { earlierField } from "./names.ts";
import type { Part } from "./references.ts";

const LONGEST_QUOTED_NAME = 80;

/** What a mention can look like in one chain. */
interface MentionSearch {
  names: Names;
  /** The stems of the words before the roles' numbers. */
  counters: Set<string>;
  firstWords: Set<string>;
  /** A table of the first letters of `counters` and `firstWords`, which rules out most words cheaply. */
  initials: Uint8Array;
  written: () => Phrases;
  shortestField: number;
}

type Mention = [range: Range, form: Reference["form"], target: Target | undefined];

export function findMentions(parts: Part[], names: Names, headers: Header[]): Reference[] {
  const search = searchFor(names, headers);
  const references: Reference[] = [];
  for (const { prose, role: from } of parts) {
    for (const sentence of prose.sentences) {
      if (!mayMention(sentence.tokens, search)) continue;
      for (const [range, form, target] of mentionsIn(sentence, search, from)) {
        const span = prose.passage.locate(range);
        const isDefinition =
          from &&
          (contains(from.name.span, span) || from.handoff?.fields.some(({ name }) => contains(name.span, span)));
        if (!isDefinition)
          references.push({ name: { text: textOf(prose.passage.text, range), span }, form, from, target });
      }
    }
  }
  return references;
}

function searchFor(names: Names, headers: Header[]): MentionSearch {
  const counted = headers.filter(({ family, word }) => family === "numbered" && word);
  const roleNames = names.roles.filter((_, index) => !headers[index]?.isUnnamed).map(({ name }) => name.text);
  const fieldNames = names.roles.flatMap(({ handoff }) => handoff?.fields.map(({ name }) => name.text) ?? []);
  const all = [...roleNames, ...fieldNames];
  const counters = new Set(counted.map(({ word = "" }) => stemOf(word)));
  const firstWords = new Set(all.flatMap((name) => tokenize(name).find(({ key }) => key !== "")?.key ?? []));
  return {
    names,
    counters,
    firstWords,
    initials: initialsTable([...counters, ...firstWords]),
    written: lazily(() => literalPhrases(all)),
    shortestField: Math.min(...fieldNames.map((name) => nameKey(name).length)),
  };
}

function mayMention(tokens: readonly Token[], search: MentionSearch): boolean {
  for (let at = 0; at < tokens.length; at++) {
    const token = tokens[at] as Token;
    if (token.key === "" && mayQuoteField(token, search)) return true;
    if (!search.initials[token.word.initials]) continue;
    if (search.firstWords.has(token.key)) return true;
    if (tokens[at + 1]?.kind === "number" && followsCounter(tokens, at + 1, search)) return true;
  }
  return false;
}

function followsCounter(tokens: readonly Token[], at: number, { counters }: MentionSearch): boolean {
  return at > 0 && counters.has(stemOf(keyAt(tokens, at - 1)));
}

function mayQuoteField({ kind, start, end }: Token, { shortestField }: MentionSearch): boolean {
  const length = end - start - 2;
  return (kind === "code" || kind === "quote") && length >= shortestField && length < LONGEST_QUOTED_NAME;
}

function mentionsIn(sentence: Sentence, search: MentionSearch, from: Role | undefined): Mention[] {
  const { tokens, passage } = sentence;
  const { names } = search;
  const mentions: Mention[] = [];
  let nameEnd = 0;
  for (let at = 0; at < tokens.length; at++) {
    const token = tokens[at] as Token;
    const to = at >= nameEnd && search.firstWords.has(token.key) ? search.written().endAt(tokens, at) : 0;
    const target = to > 0 && namedTarget(sentence, { from: at, to }, names, from);
    if (target) mentions.push([rangeOf(tokens, { from: at, to }), "prose", target]);
    nameEnd = Math.max(nameEnd, to);
    if (token.kind === "number" && followsCounter(tokens, at, search)) {
      for (const [range, number] of numbersFrom(sentence, at))
        mentions.push([range, "number", numberedRole(names, number)]);
    } else if (token.key === "" && mayQuoteField(token, search)) {
      const inner = { start: token.start + 1, end: token.end - 1 };
      const name = textOf(passage.text, inner);
      const field = !/[{}]/.test(name) && earlierField(names, name, from);
      if (field) mentions.push([inner, "prose", field]);
    }
  }
  return mentions;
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

/** A common word is a mention only when it is written as a name: "the editor", "the Refund", `date_of_loss`. */
function namedTarget(
  { tokens, passage, lexicon }: Sentence,
  stretch: Stretch,
  names: Names,
  from: Role | undefined,
): Target | undefined {
  const text = textOf(passage.text, rangeOf(tokens, stretch));
  const isMarked = /_/.test(text) || (isCapitalAt(text) && stretch.from > 0);
  const role = names.roleOf(text);
  const before = keyAt(tokens, stretch.from - 1);
  const isDefinite =
    lexicon.grammar.word.the.has(before) || stretch.from === 0 || lexicon.grammar.prepositions.has(before);
  if (role) return isMarked || isDefinite || stretch.to - stretch.from > 1 ? { kind: "role", role } : undefined;
  const field = isMarked ? earlierField(names, text, from) : undefined;
  return field?.kind === "field" && field.field.name.text === text ? field : undefined;
}
