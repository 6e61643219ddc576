// Who a title, a bullet or a table cell names: "Plan (planner)", "Property Lawyer Review", "**Critic** — finds flaws".

import { isCapitalAt } from "../../language/letters.ts";
import { inAnyLanguage, lexiconOfWord } from "../../language/lexicon/index.ts";
import { KEYWORDS } from "../../language/lexicon/spelling.ts";
import { anyOf, hasPhrase } from "../../language/phrases.ts";
import type { Range } from "../../language/span.ts";
import { isWord, rangeOf, type Token, tokenize } from "../../language/tokens.ts";
import { countWords, trimDecoration } from "../../prose/labels.ts";
import { textOf } from "../../prose/lines.ts";
import { ordersIn } from "../../prose/orders.ts";
import { stepWords } from "./header-signs.ts";
import { hasTrade } from "./identifiers.ts";
import { isPersonName, nameAfterOpener } from "./role-name.ts";

export interface TitleName {
  name: Range;
  /** `sure` names a person or an agent. `likely` has a trade inside a longer title. `none` is any short name. */
  trade: "sure" | "likely" | "none";
}

const agentNouns = inAnyLanguage(({ delegation }) => delegation.agentNouns);
const articles = inAnyLanguage(({ grammar }) => grammar.articles);
const descriptors = inAnyLanguage(({ delegation }) => delegation.descriptors);
const castNouns = inAnyLanguage(({ delegation }) => delegation.castNouns);
const workNouns = inAnyLanguage(({ delegation }) => delegation.workNouns);
const notPeople = inAnyLanguage(({ identity, layout }) => anyOf(identity.outsiders, layout.chatSides));
const COUNT = new RegExp(
  String.raw`^[^\p{L}\p{N}]*(?:(\p{L}+) )?(?:\d[\d.]*[a-z]?|${KEYWORDS.countingLetters}|[IVX]+)(?=[.:)]| [-–—]| ?\*|$)[^\p{L}\p{N}[(]*`,
  "u",
);
const NAME_END = /\*\*|__|`|[:(|]|\s[-–—→=+]+\s|[.,]\s|$/;
const MOST_WORDS = 5;
const LONGEST_TITLE = 200;

export function nameInTitle(text: string, title: Range): TitleName | undefined {
  const written = text.slice(title.start, Math.min(title.end, title.start + LONGEST_TITLE));
  const [count = "", word] = COUNT.exec(written) ?? [];
  const isCount = word === undefined || stepWords.has(word.toLowerCase());
  const rest = trimDecoration(text, {
    start: title.start + (isCount ? count.length : 0),
    end: title.start + written.length,
  });
  const head = trimDecoration(text, { start: rest.start, end: rest.start + textOf(text, rest).search(NAME_END) });
  if (head.start >= head.end) return undefined;
  const isShort = countWords(textOf(text, head)) <= MOST_WORDS && !isOrder(text, head);
  if (isShort && namesActor(text, head)) return { name: withoutArticle(text, head), trade: "sure" };

  const beside = /^[*_`\s]*(?:\(([^()]{2,60})\)|[-–—→:]+\s+([^()]{2,40})$)/d.exec(
    text.slice(head.end, title.start + written.length),
  );
  const [from = 0, to = 0] = beside?.indices?.[1] ?? beside?.indices?.[2] ?? [];
  const gloss = trimDecoration(text, {
    start: head.end + from,
    end: head.end + from + text.slice(head.end + from, head.end + to).search(/,|$/),
  });
  const isGloss = beside !== null && countWords(textOf(text, gloss)) <= 3 && !isOrder(text, gloss);
  if (isGloss && namesActor(text, gloss)) return { name: gloss, trade: "sure" };
  const trade = (isShort && actorOfWork(text, head)) || (isGloss && actorOfWork(text, gloss));
  if (trade) return { name: trade, trade: "likely" };
  return isShort ? { name: head, trade: "none" } : undefined;
}

/** The "Architect" of "Architect review" or "Architect mode". */
function actorOfWork(text: string, range: Range): Range | undefined {
  const words = tokenize(text, range, false);
  const trade = words.length > 1 && workNouns.hasAt(words, words.length - 1) ? rangeOf(words.slice(0, -1)) : undefined;
  return trade && namesActor(text, trade) ? trade : undefined;
}

function namesActor(text: string, range: Range): boolean {
  const written = textOf(text, range).replace(/\s*#?\d+$/, "");
  const words = tokenize(written, undefined, false).filter(isWord);
  const last = words.at(-1);
  if (!last || /[/.=]\w/.test(written.replace(/\b[A-Z]{2}\/[A-Z]{2}\b/, "")) || hasPhrase(words, castNouns))
    return false;
  if (words.length === 1 && (notPeople.has(last.key) || agentNouns.has(last.key))) return false;
  if (agentNouns.has(last.key) || agentNouns.hasAt(words, 0))
    return !words.some(isFunctionWord) && !(words.length === 2 && descriptors.hasAt(words, 0));
  if (words.length === 1 && /[-_]/.test(last.key)) return hasTrade(last.key);
  return (
    !words.slice(0, -1).some(isFunctionWord) && isPersonName(text, { ...range, end: range.start + written.length })
  );
}

function isFunctionWord({ key }: Token, at: number): boolean {
  const { grammar } = lexiconOfWord(key);
  return grammar.functionWords.has(key) && !grammar.listJoiners.has(key) && (at > 0 || !grammar.articles.has(key));
}

/** "Start the server" and «Запусти парсер» end like a trade. */
function isOrder(text: string, range: Range): boolean {
  const tokens = tokenize(text, range, false);
  const lexicon = lexiconOfWord(textOf(text, range));
  const { grammar, delegation } = lexicon;
  const [order] = ordersIn({ tokens, lexicon });
  if (order?.at !== 0 || tokens.length < 2) return false;
  const isTitleCase = tokens.every((token) => !isWord(token) || isCapitalAt(text, token.start));
  return (
    grammar.hasDistinctVerbForms ||
    !isTitleCase ||
    hasPhrase(tokens, delegation.launchVerbs.or(delegation.askingVerbs), 0, 1)
  );
}

/** "As judge: score each objection", "You are the Harsh Critic." */
export function nameIntroducedAt(text: string, content: Range): Range | undefined {
  const opening = trimDecoration(text, {
    start: content.start,
    end: Math.min(content.end, content.start + LONGEST_TITLE),
  });
  const name = nameAfterOpener(text, opening, true)?.name;
  return name && namesActor(text, name) ? name : undefined;
}

/** "the Editor" in a list goes on from its lead-in, and the role is the Editor. */
function withoutArticle(text: string, name: Range): Range {
  const [first, second] = tokenize(text, name);
  const isLed = !!second && articles.has(first?.key) && !isCapitalAt(text, name.start);
  return isLed ? { start: second.start, end: name.end } : name;
}
