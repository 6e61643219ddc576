// Finds where a prompt names an agent: in a call, under a label, as the object of an order, or in passing.

import { isCapitalAt } from "../../language/letters.ts";
import { inAnyLanguage, lexiconOfWord } from "../../language/lexicon/index.ts";
import { anyOf, findPhrases, hasPhrase, skipPhrases } from "../../language/phrases.ts";
import { overlaps, type Range, withoutOverlaps } from "../../language/span.ts";
import { isWord, keyAt, type Stretch, type Token, tokenize } from "../../language/tokens.ts";
import { labelOf } from "../../prose/labels.ts";
import { type Line, linesMatching, textOf, tokensOf, wordsOfLine } from "../../prose/lines.ts";
import {
  hasTrade,
  type Identifier,
  identifierAt,
  isConditionalAt,
  isHedgedAt,
  isInstanceAt,
  isNegatedAt,
  sentenceEnd,
  tokenIndexAt,
} from "./identifiers.ts";
import { lineIndexAt, type Outline } from "./outline.ts";

export interface AgentMention extends Range {
  name: string;
  lineIndex: number;
  /** `call` is what the host's tool is given. `label` and `order` give the agent work, and `passing` only speaks of it. */
  form: "call" | "label" | "order" | "passing";
  /** It is written as an agent's exact name, and not as a description such as "the Planner". */
  isExact: boolean;
  /** Backticks, bold type, quotes or an @ set it off. */
  isMarked: boolean;
  /** It is the second choice of "A or B", or stands after an "if". */
  isConditional: boolean;
  /** It follows "for example". */
  isInstance: boolean;
  /** It is an instance, or the author allows that the agent is absent. */
  isHedged: boolean;
}

/** Whether the project has an agent of this name. */
export type IsKnown = (name: string) => boolean;

const agentNouns = inAnyLanguage(({ delegation }) => delegation.agentNouns);
const launchVerbs = inAnyLanguage(({ delegation }) => delegation.launchVerbs);
const verbs = inAnyLanguage(({ delegation }) => anyOf(delegation.launchVerbs, delegation.askingVerbs));
const nameLeads = inAnyLanguage(({ delegation }) => delegation.nameLeads);
const toAgent = inAnyLanguage(({ delegation }) => delegation.toAgent);
const descriptors = inAnyLanguage(({ delegation }) => delegation.descriptors);
const descriptorEnds = inAnyLanguage(({ delegation }) => delegation.descriptorEnds);
const actorLabels = inAnyLanguage(({ delegation }) => delegation.actorLabels);
const otherNouns = inAnyLanguage(({ delegation }) => anyOf(delegation.skillNouns, delegation.toolNouns));
const roleNouns = inAnyLanguage(({ layout }) => layout.roleNouns);
const leadsToName = anyOf(verbs, agentNouns, actorLabels);
const joiners = inAnyLanguage(({ grammar }) => grammar.listJoiners);
const choices = inAnyLanguage(({ results }) => results.choiceJoiners);
const determiners = inAnyLanguage(({ grammar }) => grammar.determiners);

const NAME = String.raw`([A-Za-z\d][\w-]*(?::{1,2}[A-Za-z\d][\w-]*)*)(?![\w{<[$:*/-]|\.md\b)`;
const CALLS = [
  String.raw`\b(?:subagent_type|subagentType|agentName)["'\x60*]{0,3} ?[:=] ?\*{0,2} ?\\?(?:["'\x60]|(?=[\w:]+-|\S+\s*$|[\w:]+[,)\x60]))@?${NAME}`,
  String.raw`\bsubagent_type[\x60*]{0,2} (?:of |to )?["'\x60]${NAME}`,
  String.raw`\b(?:Task|Agent|runSubagent)\( ?["'\x60@]?(?=[\w:]+[-:])${NAME}(?=["'\x60]? ?[,)])`,
  String.raw`\b(?:Task|Agent) (?=[\w:]+[-:])${NAME}\(`,
  String.raw`(?<![\w/])@agent-(?:${NAME}|([\w-]+):(?!\S))`,
];
const CALL = new RegExp(CALLS.join("|"), "dg");
const WRITTEN_NAME = /(?<=[`@])[\w:-]+|\b\w+(?:[-_:]\w+)+/g;
const ENCLOSES_PHRASE = /(?:^|\W)["'`«“[{<][^\s"'`»”\]}>]+ /;
/** Code blocks of these languages may hold the author's own orders. */
const PROSE_LANGUAGES = ["", "text", "txt", "plaintext", "markdown", "md"];
const FARTHEST_OBJECT = 8;

export function findAgentMentions(outline: Outline, isKnown: IsKnown = () => false): AgentMention[] {
  const { text, lines, languageAt } = outline;
  const callLines = new Set(linesMatching(text, lines, CALL));
  const mentions: AgentMention[] = [];
  for (const [lineIndex, line] of lines.entries()) {
    if (line.kind === "blank" || line.kind === "comment" || line.kind === "fence") continue;
    const isProse = PROSE_LANGUAGES.includes(languageAt[lineIndex] ?? "");
    const hasCall = callLines.has(lineIndex);
    if (!hasCall && !(isProse && mayName(text, line, isKnown))) continue;
    const place = { text, line, lineIndex, tokens: wordsOfLine(text, line), isKnown };
    const named = isProse ? [...underLabel(place), ...inOrders(place), ...inPassing(place)] : [];
    mentions.push(...withoutOverlaps([...(hasCall ? callsIn(place) : []), ...named]));
  }
  return mentions;
}

/** A plain word such as "drafter" is an agent's name only where it heads a role. */
export function agentsInHeaders(
  outline: Outline,
  headers: { name: Range }[],
  found: AgentMention[],
  isKnown: IsKnown,
): AgentMention[] {
  const { text, lines } = outline;
  return headers.flatMap(({ name }) => {
    const written = textOf(text, name);
    if (!/^[a-z]+$/.test(written) || found.some((each) => overlaps(each, name)) || !isKnown(written)) return [];
    const lineIndex = lineIndexAt(outline, name.start);
    const line = lines[lineIndex] as Line;
    return mentionOf({ text, line, lineIndex, tokens: wordsOfLine(text, line), isKnown }, name, "label", true);
  });
}

/** Most lines have neither a word that leads to a name, nor a name that the project knows. */
function mayName(text: string, line: Line, isKnown: IsKnown): boolean {
  const written = textOf(text, line.content);
  const tokens = ENCLOSES_PHRASE.test(written) ? wordsOfLine(text, line) : tokensOf(text, line);
  return (
    hasPhrase(tokens, leadsToName) || (/[`@_:-]\w/.test(written) && (written.match(WRITTEN_NAME) ?? []).some(isKnown))
  );
}

interface Place {
  text: string;
  line: Line;
  lineIndex: number;
  tokens: Token[];
  isKnown: IsKnown;
}

function mentionOf(place: Place, range: Range, form: AgentMention["form"], isExact: boolean): AgentMention {
  const { text, tokens, lineIndex } = place;
  const at = tokenIndexAt(tokens, range.start);
  const isConditional =
    isConditionalAt(tokens, at) || isConditionalAt(tokens, Math.min(at, 1)) || choices.hasAt(tokens, at - 1);
  const { start, end } = range;
  return {
    start,
    end,
    name: textOf(text, range),
    lineIndex,
    form,
    isExact,
    isMarked: /[`*@"']/.test(text.charAt(start - 1)),
    isConditional,
    isInstance: isInstanceAt(tokens, at),
    isHedged: isHedgedAt(tokens, at),
  };
}

function callsIn(place: Place): AgentMention[] {
  const { text, line, tokens } = place;
  const isBanned = findPhrases(tokens, verbs).some((verb) => isNegatedAt(tokens, verb.from));
  CALL.lastIndex = 0;
  return Array.from(textOf(text, line).matchAll(CALL), ({ indices }) => {
    const [from = 0, to = 0] = indices?.slice(1).find(Boolean) ?? [];
    const range = { start: line.start + from, end: line.start + to };
    const mention = mentionOf(place, range, isBanned ? "passing" : "call", true);
    return { ...mention, isHedged: mention.isHedged || isBanned };
  });
}

/** "**Agent:** @planner". */
function underLabel(place: Place): AgentMention[] {
  const { text, line, tokens, isKnown } = place;
  const label = actorLabels.indexIn(tokens, 0, 2) < 0 ? undefined : labelOf(text, line);
  const words = label ? tokenize(text, label.name, false) : [];
  if (!label || actorLabels.endAt(words, 0) !== words.length) return [];
  const name = identifierAt(text, tokens, tokenIndexAt(tokens, label.value.start));
  if (!name || !(name.isJoined || name.mark === "at" || name.mark === "code" || isKnown(name.text))) return [];
  return [name, ...listedAfter(place, name)].map((each) => mentionOf(place, each, "label", isExactName(each)));
}

function inOrders(place: Place): AgentMention[] {
  const { tokens } = place;
  return findPhrases(tokens, verbs).flatMap((verb) => {
    // In "the call" the word is a noun.
    if (isNegatedAt(tokens, verb.from) || determiners.hasAt(tokens, verb.from - 1)) return [];
    const name = objectOf(place, verb);
    if (!name) return [];
    return [name, ...listedAfter(place, name)].map((each) => mentionOf(place, each, "order", isExactName(each)));
  });
}

function objectOf(place: Place, verb: Stretch): Identifier | undefined {
  const { text, tokens, isKnown } = place;
  const isLaunch = launchVerbs.endAt(tokens, verb.from) > 0;
  const direct = skipPhrases(tokens, nameLeads, keyAt(tokens, verb.to) === ":" ? verb.to + 1 : verb.to);
  const limit = Math.min(sentenceEnd(tokens, verb.to), direct + FARTHEST_OBJECT);
  for (let at = direct; at < limit; at++) {
    if (at > direct && verbs.hasAt(tokens, at) && !agentNouns.hasAt(tokens, at + 1)) return undefined;
    const name = identifierAt(text, tokens, at);
    if (!name || isDescriptor(name) || otherNouns.hasAt(tokens, name.next)) continue;
    if (agentNouns.endAt(tokens, at) > 0) {
      const titled = titleBefore(place, at, direct) ?? titleAfter(place, at);
      if (titled) return titled;
      continue;
    }
    const isSetOff = name.mark !== undefined || name.isJoined;
    if (isSetOff && (hasNounBeside(place, name, at) || /-(?:sub)?agent$/.test(name.text))) return name;
    const isObject = at === direct || toAgent.hasAt(tokens, at - 1);
    if ((isSetOff || (at === direct && isCapitalAt(name.text))) && isObject && isKnown(name.text)) return name;
    if (isTurnOf(tokens, name, at)) return name;
    if (at !== direct) continue;
    const isNamed = (isSetOff && !name.text.includes("_")) || (isCapitalAt(name.text) && !isWord(tokens[name.next]));
    if (isLaunch ? name.mark === "at" || (isNamed && hasTrade(name.text)) : isPersonInBold(name)) return name;
  }
  return undefined;
}

/** "Assign the proposer role", "Pass the plan to the challenger:". */
function isTurnOf(tokens: readonly Token[], { text, next }: Identifier, at: number): boolean {
  const isAddressed = keyAt(tokens, next) === ":" && toAgent.hasAt(tokens, at - 2);
  const isOutsider = lexiconOfWord(text).identity.outsiders.has(text.toLowerCase());
  return (
    determiners.hasAt(tokens, at - 1) && (isAddressed || roleNouns.hasAt(tokens, next)) && hasTrade(text) && !isOutsider
  );
}

/** "Use **Architect** to…". `@author` may be a tag of a comment. */
function isPersonInBold({ mark, text, isJoined }: Identifier): boolean {
  return (mark === "bold" || (mark === "at" && isJoined)) && hasTrade(text);
}

function hasNounBeside({ text, tokens }: Place, name: Identifier, at: number): boolean {
  const isInBrackets = keyAt(tokens, at - 1) === "(" && /^[),]$/.test(keyAt(tokens, name.next));
  const before = isInBrackets || keyAt(tokens, at - 1) === ":" ? at - 2 : at - 1;
  // In backticks, "Agent" is the name of a tool.
  const isNounBefore = agentNouns.hasAt(tokens, before) && text[(tokens[before] as Token).end] !== "`";
  return agentNouns.endAt(tokens, name.next) > 0 || (name.mark !== undefined && isNounBefore);
}

function isDescriptor({ text, mark }: Identifier): boolean {
  const key = text.toLowerCase();
  return (
    mark !== "code" &&
    mark !== "at" &&
    (descriptors.has(key) || descriptorEnds.has(/-(\w+)$/.exec(key)?.[1]) || /^\d+[\s-]/.test(key))
  );
}

/** "the Code Reviewer agent", "the synthesizer agent". */
function titleBefore({ text, tokens }: Place, noun: number, limit: number): Identifier | undefined {
  const isPart = (at: number): boolean => {
    const token = tokens[at];
    if (!isWord(token) || descriptors.has(token.key) || nameLeads.has(token.key)) return false;
    const { grammar } = lexiconOfWord(token.key);
    return (
      !grammar.functionWords.has(token.key) &&
      (isCapitalAt(text, token.start) || (at === noun - 1 && hasTrade(token.key)))
    );
  };
  let from = noun;
  while (from > limit && noun - from < 3 && isPart(from - 1)) from--;
  return from < noun ? titleOf(text, tokens, from, noun) : undefined;
}

/** «агента Аналитик». */
function titleAfter({ text, tokens }: Place, noun: number): Identifier | undefined {
  const next = tokens[noun + 1];
  const isTitle = isWord(next) && isCapitalAt(text, next.start) && hasTrade(next.key) && !next.key.includes("-");
  return isTitle && next.start === (tokens[noun] as Token).end + 1
    ? titleOf(text, tokens, noun + 1, noun + 2)
    : undefined;
}

function titleOf(text: string, tokens: readonly Token[], from: number, to: number): Identifier {
  const range = { start: (tokens[from] as Token).start, end: (tokens[to - 1] as Token).end };
  return { ...range, text: textOf(text, range), next: to, isJoined: false };
}

/** The other names of "`a`, `b` and `c`". */
function listedAfter({ text, tokens, isKnown }: Place, first: Identifier): Identifier[] {
  const names: Identifier[] = [];
  for (let last = first; ; ) {
    const from = agentNouns.endAt(tokens, last.next) || last.next;
    const joined = skipPhrases(tokens, anyOf(joiners, choices), keyAt(tokens, from) === "," ? from + 1 : from);
    const name = joined > from ? identifierAt(text, tokens, skipPhrases(tokens, determiners, joined)) : undefined;
    const isAlike = name && name.mark === first.mark && (name.mark !== undefined || name.isJoined);
    if (!name || !isAlike || !(hasTrade(name.text) || isKnown(name.text) || agentNouns.hasAt(tokens, name.next)))
      return names;
    names.push(name);
    last = name;
  }
}

function inPassing(place: Place): AgentMention[] {
  const { text, tokens, isKnown } = place;
  const mentions: AgentMention[] = [];
  for (let at = 0; at < tokens.length; at++) {
    const { key, start } = tokens[at] as Token;
    if (!key.includes("-") && !/[`*@]/.test(text.charAt(start - 1)) && !agentNouns.hasAt(tokens, at + 1)) continue;
    const name = identifierAt(text, tokens, at);
    if (!name || otherNouns.hasAt(tokens, name.next) || agentNouns.hasAt(tokens, at)) continue;
    const hasNoun = hasNounBeside(place, name, at);
    const isWritten = name.mark === "code" || name.mark === "at";
    const isAgent =
      (hasNoun && isWritten && name.isJoined) || ((name.isJoined || isWritten || hasNoun) && isKnown(name.text));
    if (isAgent) mentions.push(mentionOf(place, name, "passing", isExactName(name)));
    at = name.next - 1;
  }
  return mentions;
}

function isExactName({ mark, isJoined, text }: Identifier): boolean {
  return !/[\sA-Z]/.test(text) && (isJoined || mark === "code" || mark === "at");
}
