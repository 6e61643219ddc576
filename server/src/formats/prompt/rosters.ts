// Roles that stand side by side: sibling headings, the items of a list or the rows of a table.

import { inAnyLanguage, lexiconOfWord } from "../../language/lexicon/index.ts";
import { groupBy } from "../../language/lists.ts";
import { nameKey } from "../../language/names.ts";
import { hasPhrase } from "../../language/phrases.ts";
import { overlaps, type Range } from "../../language/span.ts";
import { isWord, tokenize } from "../../language/tokens.ts";
import { type Line, textOf, wordsOfLine } from "../../prose/lines.ts";
import { ordersIn } from "../../prose/orders.ts";
import type { AgentMention } from "./agent-mentions.ts";
import type { Casting } from "./casting.ts";
import { cellsOf } from "./data-blocks.ts";
import { mayBeTrade, roleLabels, titlesSection } from "./header-signs.ts";
import { hasTrade } from "./identifiers.ts";
import type { Outline, Section } from "./outline.ts";
import { nameInTitle, type TitleName } from "./title-actors.ts";

export interface Roster {
  castings: Casting[];
  /** The words above it say that it lists those who take part. */
  isAnnounced: boolean;
  isCounted: boolean;
  /** Some member is told what to do, and not only described. */
  hasWork: boolean;
  rank: number;
}

interface Member {
  lineIndex: number;
  title: Range;
  section?: Section;
}

const agentNouns = inAnyLanguage(({ delegation }) => delegation.agentNouns);
const castNouns = inAnyLanguage(({ delegation }) => delegation.castNouns);
const caseColumns = inAnyLanguage(({ delegation }) => delegation.caseColumns);
const actorColumns = inAnyLanguage(({ delegation }) => delegation.actorLabels).or(roleLabels);
/** A role with a section of its own says more than a line of a list does. */
const RANK = { heading: 5, title: 4, item: 3, table: 2, bullet: 1 };
const NO_CELL = { start: 0, end: 0 };
const MOST_MEMBERS = 40;

/** The likeliest first. */
export function rostersOf(outline: Outline, mentions: AgentMention[]): Roster[] {
  const series = groupBy(outline.sections, ({ parent, level }) => `${parent?.from} ${level}`).values();
  const asMember = (section: Section): Member => ({ lineIndex: section.from, title: section.line.content, section });
  const rosters = [
    ...[...series]
      .flatMap(byCount)
      .map((sections) => rosterOf(outline, mentions, sections.map(asMember), RANK[(sections[0] as Section).kind])),
    ...runsOf(outline, "item").map((members) => rosterOf(outline, mentions, members, RANK.bullet)),
    ...runsOf(outline, "table").map((rows) => tableRoster(outline, mentions, rows)),
  ];
  return rosters.filter((roster) => roster !== undefined).sort((a, b) => b.rank - a.rank);
}

/** Numbered sections stand apart from the plain ones beside them, and a list ends where its count starts again. */
function byCount(sections: Section[]): Section[][] {
  const counted: Section[][] = [];
  for (const section of sections.filter(({ number }) => number !== undefined)) {
    const last = counted.at(-1);
    if (last && (last.at(-1)?.number ?? 0) <= (section.number ?? 0)) last.push(section);
    else counted.push([section]);
  }
  return [...counted, sections.filter(({ number }) => number === undefined)].filter((group) => group.length > 1);
}

/** The bullets of each list at its outer level, or the rows of each table. */
function runsOf({ lines }: Outline, kind: "item" | "table"): Member[][] {
  const runs: Member[][] = [];
  let first: Line | undefined;
  for (const [lineIndex, line] of lines.entries()) {
    if (first && kind === "item" && (line.kind === "blank" || line.indent > first.indent)) continue;
    if (line.kind !== kind || /\d/.test(line.marker)) first = undefined;
    else {
      if (first?.indent !== line.indent) runs.push([]);
      first = line;
      runs.at(-1)?.push({ lineIndex, title: line.content });
    }
  }
  return runs.filter((run) => run.length > 1);
}

function tableRoster(outline: Outline, mentions: AgentMention[], [head, ...rows]: Member[]): Roster | undefined {
  const { text, lines } = outline;
  const cellsAt = ({ lineIndex }: Member): Range[] => cellsOf(text, lines[lineIndex] as Line);
  const titles = head ? cellsAt(head).map((cell) => tokenize(text, cell, false)) : [];
  // A column of "Agent 1", "Agent 2" only counts them, and the next one has their names.
  const isCount = (column: number): boolean =>
    /\s\d+\s*$/.test(textOf(text, cellsAt(rows.at(1) ?? (head as Member))[column] ?? NO_CELL));
  const column = titles.findIndex(
    (words, at) => words.length > 0 && actorColumns.endAt(words, 0) === words.length && !isCount(at),
  );
  // A table that leads from a case to its agent is a choice of one, and no sequence.
  if (column < 0 || (column > 0 && hasPhrase(titles[0] ?? [], caseColumns))) return undefined;
  const members = rows
    .map((row) => ({ ...row, title: cellsAt(row)[column] ?? NO_CELL }))
    .filter(({ title }) => /\p{L}/u.test(textOf(text, title)));
  return rosterOf(outline, mentions, members, RANK.table, true);
}

function rosterOf(
  outline: Outline,
  mentions: AgentMention[],
  members: Member[],
  rank: number,
  isLabelled = false,
): Roster | undefined {
  const { text, lines, sectionAt } = outline;
  const [first] = members;
  if (!first || members.length < 2 || members.length > MOST_MEMBERS) return undefined;
  const isAnnounced = isLabelled || announcesCast(outline, first);
  if (!isAnnounced && members.filter((each) => mayBePerson(outline, mentions, each)).length < 2) return undefined;
  const named = members
    .filter(({ lineIndex }) => !sectionAt[lineIndex]?.isAside)
    .map((member) => ({ ...member, found: nameInTitle(text, member.title) }))
    .filter((member): member is Member & { found: TitleName } => member.found !== undefined);
  const mentionOf = ({ found }: { found: TitleName }): AgentMention | undefined =>
    mentions.find((each) => overlaps(each, found.name));
  const people = named.filter((member) => member.found.trade !== "none" || mentionOf(member));
  const peers = members.filter(
    (member) =>
      people.some(({ lineIndex }) => lineIndex === member.lineIndex) ||
      !titlesSection(text, lines[member.lineIndex] as Line),
  );
  const isCounted = first.section?.number !== undefined;
  const isMostly = people.length > 1 && people.length * 2 > peers.length;
  const isWholeCast =
    isAnnounced &&
    (isLabelled || named.length === members.length) &&
    (people.length > 0 || isCounted) &&
    members.every((each) => isSetOff(text, each));
  const isFewAmongHeadings =
    rank === RANK.heading && !isCounted && people.filter(({ found }) => found.trade === "sure").length > 2;
  if (!isMostly && !isWholeCast && !isFewAmongHeadings) return undefined;

  // Sections before and after the roles look as they do, and only a count or an announcement makes them roles.
  const chosen = isWholeCast || (isCounted && !first.section?.isStep) ? named : people;
  if (new Set(chosen.map(({ found }) => nameKey(textOf(text, found.name)))).size < 2) return undefined;
  const castings = chosen.map((member): Casting => {
    const mention = mentionOf(member);
    return {
      name: member.found.name,
      lineIndex: member.lineIndex,
      section: member.section,
      mentions: mention ? [mention] : [],
    };
  });
  const hasWork = chosen.some(({ section, title, found }) => {
    const tokens = tokenize(text, { start: found.name.end, end: Math.min(title.end, found.name.end + 200) }, false);
    return (
      (section && section.to - section.from > 2) ||
      ordersIn({ tokens, lexicon: lexiconOfWord(textOf(text, title)) }).length > 0
    );
  });
  return { castings, isAnnounced, isCounted, hasWork, rank: (isMostly || isFewAmongHeadings ? 10 : 0) + rank };
}

/** Far quicker than reading its name, and most lists and headings name nobody. */
function mayBePerson({ text, lines }: Outline, mentions: AgentMention[], { lineIndex }: Member): boolean {
  const words = wordsOfLine(text, lines[lineIndex] as Line).filter(isWord);
  return (
    words.some(
      (word) => mayBeTrade(word) || agentNouns.has(word.key) || (word.key.includes("-") && hasTrade(word.key)),
    ) || mentions.some((mention) => mention.lineIndex === lineIndex)
  );
}

function isSetOff(text: string, { title, section }: Member): boolean {
  return (
    section?.kind === "heading" ||
    section?.kind === "title" ||
    /^[^\p{L}\p{N}]{0,6}[*`]|\|$/u.test(text.slice(title.start, title.start + 8)) ||
    text[title.end] === "|"
  );
}

function announcesCast({ text, lines, sectionAt }: Outline, { lineIndex, section }: Member): boolean {
  const parent = section ? section.parent : sectionAt[lineIndex];
  const above = lines.slice(Math.max(0, lineIndex - 3), lineIndex).findLast(({ kind }) => kind !== "blank");
  const isLeadIn = above?.kind === "text" && /:\**$/.test(textOf(text, above.content));
  return (
    (isLeadIn && hasPhrase(wordsOfLine(text, above), castNouns)) ||
    (parent !== undefined && parent.level > 1 && hasPhrase(parent.words, castNouns))
  );
}
