// The steps of a procedure that are given to a named actor, wherever in the step the name stands.

import { inAnyLanguage } from "../../language/lexicon/index.ts";
import { groupBy } from "../../language/lists.ts";
import { nameKey } from "../../language/names.ts";
import { type Line, textOf, wordsOfLine } from "../../prose/lines.ts";
import type { AgentMention } from "./agent-mentions.ts";
import type { Casting } from "./casting.ts";
import { hasTrade, isConditionalAt, sentenceStart, tokenIndexAt } from "./identifiers.ts";
import { type Outline, outwardFrom, type Section } from "./outline.ts";
import { nameInTitle, nameIntroducedAt } from "./title-actors.ts";

const caseLeads = inAnyLanguage(({ delegation }) => delegation.caseLeads);
const eachWords = inAnyLanguage(({ wording }) => wording.eachWords);

/** An identity sentence opens a step's text or its quoted prompt. */
const OPENING_LINES = 10;

export interface Steps {
  castings: Casting[];
  /** How many of them are handed to an agent in so many words, and not by a title alone. */
  delegated: number;
}

/** Of the numbered steps. A roster or a summary outside them only repeats their actors. */
export function numberedSteps(outline: Outline, mentions: AgentMention[]): Steps {
  const orders = ordersAmong(outline, mentions).filter(({ lineIndex }) => stepOf(outline, lineIndex));
  const given = orders.every((order) => isReferral(outline, order)) ? [] : orders;
  const inTitledSteps = given.filter(({ lineIndex }) => isInTitledStep(outline.sectionAt[lineIndex]));
  const delegated = castingsOf(outline, inTitledSteps.length > 1 ? inTitledSteps : given, stepOf);
  const taken = new Set(delegated.flatMap(({ section }) => [...outwardFrom(section)]));
  const series = new Set([...taken].map(seriesOf));
  const isPeer = (section: Section): boolean =>
    section.number !== undefined &&
    (series.has(seriesOf(section)) ||
      ((section.kind !== "item" || opensWithAgent(outline, section)) &&
        isInTitledStep(section) &&
        (inTitledSteps.length > 0 || delegated.length < 2)));
  const own = new Set(delegated.map(({ section }) => section));
  const titled = outline.sections
    .filter((section) => !section.isAside && !taken.has(section) && isPeer(section))
    .filter((section) => ![...outwardFrom(section)].some((outer) => own.has(outer)))
    .flatMap((section) => titleCasting(outline, section, mentions) ?? []);
  const innermost = titled.filter((one, at) => (titled[at + 1]?.lineIndex ?? Infinity) >= (one.section?.to ?? 0));
  return {
    castings: [...delegated, ...innermost].sort((a, b) => a.lineIndex - b.lineIndex),
    delegated: delegated.length,
  };
}

/** Of a text with no numbers: each agent, where it is first given work. */
export function unnumberedSteps(outline: Outline, mentions: AgentMention[]): Casting[] {
  const castings = castingsOf(outline, ordersAmong(outline, mentions), (_, lineIndex) => outline.sectionAt[lineIndex]);
  const seen = new Set<string>();
  return castings.filter(
    ({ mentions: [first] }) => first?.form === "call" || (!seen.has(keyOf(first)) && seen.add(keyOf(first))),
  );
}

function ordersAmong({ sectionAt }: Outline, mentions: AgentMention[]): AgentMention[] {
  return mentions.filter(
    ({ form, lineIndex, isInstance }) => form !== "passing" && !isInstance && !sectionAt[lineIndex]?.isAside,
  );
}

/** "For a full audit, call the auditor" says where to turn. A procedure with no other orders does its steps itself. */
function isReferral({ text, lines }: Outline, { lineIndex, start }: AgentMention): boolean {
  const words = wordsOfLine(text, lines[lineIndex] as Line);
  const opening = sentenceStart(words, tokenIndexAt(words, start));
  return caseLeads.hasAt(words, opening) && !eachWords.hasAt(words, opening + 1);
}

function stepOf({ sectionAt }: Outline, lineIndex: number): Section | undefined {
  return [...outwardFrom(sectionAt[lineIndex])].find(({ number }) => number !== undefined);
}

function isInTitledStep(section: Section | undefined): boolean {
  return [...outwardFrom(section)].some(
    ({ isStep, kind, number }) => isStep || (kind === "heading" && number !== undefined),
  );
}

/** "1. **rules-extractor** — …". */
function opensWithAgent({ text }: Outline, { line }: Section): boolean {
  const name = /^(?:\*\*|`)@?([a-z\d]+(?:-[a-z\d]+)+)(?:\*\*|`)/.exec(textOf(text, line.content))?.[1];
  return name !== undefined && hasTrade(name);
}

function seriesOf({ parent, level }: Section): string {
  return `${parent?.from} ${level}`;
}

function keyOf(mention: AgentMention | undefined): string {
  return nameKey(mention?.name.replace(/^.*:/, "") ?? "");
}

function castingsOf(outline: Outline, mentions: AgentMention[], sectionOf: typeof stepOf): Casting[] {
  const castings: Casting[] = [];
  for (const own of groupBy(mentions, ({ lineIndex }) => `${sectionOf(outline, lineIndex)?.from}`).values()) {
    const section = sectionOf(outline, (own[0] as AgentMention).lineIndex);
    for (const onLine of groupBy(withoutEchoes(own), ({ lineIndex }) => `${lineIndex}`).values()) {
      const [first] = onLine as [AgentMention];
      const partners = onLine.filter((each) => each === first || !each.isConditional);
      castings.push({ name: first, lineIndex: first.lineIndex, section, mentions: partners });
    }
  }
  castings.sort((a, b) => a.lineIndex - b.lineIndex);
  return castings.filter((casting, at) => !isSideStep(outline, casting, castings[at - 1], castings[at + 1]));
}

/** A step announces its agent in words and then spells out the call, and both are one role. */
function withoutEchoes(mentions: AgentMention[]): AgentMention[] {
  const calls = mentions.filter(({ form }) => form === "call");
  if (calls.length > 0) return calls;
  const exactWords = new Set(mentions.flatMap((mention) => (mention.isExact ? keyOf(mention).split(" ") : [])));
  const firstExact = mentions.find(({ isExact }) => isExact)?.lineIndex ?? -1;
  const seen = new Set<string>();
  return mentions
    .filter(
      (mention) =>
        mention.isExact || !(exactWords.has(keyOf(mention).split(" ").at(-1) ?? "") && mention.lineIndex <= firstExact),
    )
    .filter((mention) => !seen.has(keyOf(mention)) && seen.add(keyOf(mention)));
}

/** The same turn told twice, or a retry inside a step that already has its actor. */
function isSideStep(
  _outline: Outline,
  casting: Casting,
  before: Casting | undefined,
  after: Casting | undefined,
): boolean {
  const { section, mentions } = casting;
  const isAnnouncement = after && section && after.section !== section && after.lineIndex < section.to;
  if (isAnnouncement && (keyOf(after.mentions[0]) === keyOf(mentions[0]) || !mentions[0]?.isExact)) return true;
  const phase = [...outwardFrom(section)].find(({ kind }) => kind !== "item");
  if (!before || (phase && before.lineIndex < phase.from)) return false;
  const isUnderIf = [...outwardFrom(section)].some(
    ({ kind, words }) => kind === "item" && isConditionalAt(words, Math.min(words.length, 3)),
  );
  return isUnderIf || (mentions[0]?.isConditional ?? false);
}

function titleCasting({ text, lines }: Outline, section: Section, mentions: AgentMention[]): Casting | undefined {
  const { line, from, to } = section;
  const named = nameInTitle(text, line.content);
  const mention = mentions.find(
    (each) => each.lineIndex === from && (line.kind === "heading" || (named && each.start < named.name.end)),
  );
  if (mention) return { name: mention, lineIndex: from, section, mentions: [mention] };
  if (named && named.trade !== "none") return { name: named.name, lineIndex: from, section, mentions: [] };
  for (let lineIndex = from + 1; lineIndex < Math.min(to, from + OPENING_LINES); lineIndex++) {
    const content = lines[lineIndex]?.content;
    if (lines[lineIndex]?.kind === "heading") break;
    const name = content && textOf(text, content) !== "" ? nameIntroducedAt(text, content) : undefined;
    if (name) return { name, lineIndex, section, mentions: [] };
  }
  return undefined;
}
