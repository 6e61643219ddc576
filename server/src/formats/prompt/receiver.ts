// A role that hands its work on is not the last, so the section after it is a role, though its title is no known trade.
import { inAnyLanguage, lexiconOfWord } from "../../language/lexicon/index.ts";
import { anyOf } from "../../language/phrases.ts";
import { isWord, type Token, tokenize } from "../../language/tokens.ts";
import { type Line, textOf } from "../../prose/lines.ts";
import { ordersWith } from "../../prose/orders.ts";
import type { Header } from "./header-line.ts";
import { titlesSection } from "./header-signs.ts";
import type { Outline, Section } from "./outline.ts";
import { nameAt } from "./role-name.ts";

const passing = inAnyLanguage(({ results }) => anyOf(results.passingVerbs, results.flowVerbs));
const functionWords = inAnyLanguage(({ grammar }) => grammar.functionWords);
/** In words. */
const LONGEST_NAME = 3;
/** In tokens. */
const LONGEST_LABEL = 4;

export function withReceiver(outline: Outline, headers: Header[]): Header[] {
  const { text, lines, sections } = outline;
  const last = headers.at(-1);
  const own = sections.find(({ line }) => line === last?.line);
  const next = own && sections.find(({ from, parent }) => from >= own.to && parent === own.parent);
  if (!last || !own || !next || !isSibling(own, next) || next.isAside || titlesSection(text, next.line)) return headers;
  if (!lines.slice(own.from, own.to).some((line) => handsOn(text, line))) return headers;
  const title = nameAt(text, next.line.content);
  const words = title ? tokenize(text, title.name) : [];
  const isName = words.length <= LONGEST_NAME && words.every((word) => isWord(word) && !functionWords.has(word.key));
  if (!title || !isName || !hasWork(outline, next, title.body)) return headers;
  const { family, look, style } = last;
  const cast = last.cast && { length: next.to - next.from, section: next, mentions: [] };
  return [...headers, { ...title, line: next.line, family, look, style, number: next.number, cast }];
}

function isSibling(own: Section, next: Section): boolean {
  return own.kind === next.kind && own.level === next.level && next.number === (own.number && own.number + 1);
}

/** "Pass on: …", «Передаёт: …». */
function handsOn(text: string, { content }: Line): boolean {
  const tokens = tokenize(text, content);
  const passes = ({ key }: Token, at: number): boolean =>
    passing.endAt(tokens, at, lexiconOfWord(key).grammar.verbOf(key)?.lemma) > 0;
  const isLabel = (at: number): boolean => tokens.slice(at, at + LONGEST_LABEL).some(({ key }) => key === ":");
  return tokens.some((token, at) => passes(token, at) && isLabel(at + 1));
}

/** A numbered item says what is to be done in any words. Under a heading only an order to write tells a role from remarks or material. */
function hasWork({ text, lines }: Outline, { kind, line, from, to }: Section, body: number): boolean {
  if (kind === "item") return tokenize(text, { start: body, end: line.content.end }).filter(isWord).length > 2;
  const first = lines.slice(from + 1, to).find((each) => each.kind !== "blank");
  const lexicon = first && lexiconOfWord(textOf(text, first.content));
  return (
    !!lexicon && ordersWith({ tokens: tokenize(text, first.content), lexicon }, lexicon.results.makingVerbs).length > 0
  );
}
