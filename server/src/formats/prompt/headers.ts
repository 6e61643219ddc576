// Chooses the role headers among the lines that look like one.

import { inAnyLanguage, lexiconOfWord } from "../../language/lexicon/index.ts";
import { groupBy } from "../../language/lists.ts";
import { nameKey } from "../../language/names.ts";
import { tokenize } from "../../language/tokens.ts";
import { labelOf } from "../../prose/labels.ts";
import { type Line, textOf } from "../../prose/lines.ts";
import { ordersIn } from "../../prose/orders.ts";
import { FAMILIES, type Header, readHeader, type Titles } from "./header-line.ts";
import { mayNumberRole, titlesSection } from "./header-signs.ts";
import { isPersonName } from "./role-name.ts";

const chatSides = inAnyLanguage(({ layout }) => layout.chatSides);

export const MOST_ROLES = 200;
const [STANDING, FAMILY] = [10_000, 1000];
/** No group of bare titles can outrank this. */
const ABOVE_ANY_TITLES = 2 * STANDING - (FAMILIES.indexOf("titled") - 1) * FAMILY;

/** In a role file one header is enough; elsewhere a lone "Role:" line is the prompt's own identity. */
export function findHeaders(text: string, lines: readonly Line[], fewest: 1 | 2): Header[] {
  const written = lines.filter(({ kind }) => kind !== "blank" && kind !== "comment");
  const search: HeaderSearch = { text, lines: written, mayBeOneRole: fewest === 2 };
  if (search.mayBeOneRole && !mayHoldChain(search)) return [];
  const numbered = numberedRoles(search);
  if (numbered) return numbered;
  const likely = readCandidates(search, "trades");
  let choice = choose(search, likely);
  const trades = likely.filter(({ family, isDoubtful }) => family === "titled" && !isDoubtful);
  const hasAlikeTrades = new Set(trades.map(({ style }) => style)).size < trades.length;
  // Titles that name no job are slow to read, and can be roles only beside two titles that do name one.
  if (hasAlikeTrades && choice.rank < ABOVE_ANY_TITLES) choice = choose(search, readCandidates(search, "any"));
  // In another tool's file a second style is more likely a part of the one role.
  const best = search.mayBeOneRole ? choice.group : withOtherStyles(text, choice.group, choice.real);
  return best.length >= fewest ? best : [];
}

/** A quick way out for most prompts, which have one role and not even two lines that may be headers. */
function mayHoldChain(search: HeaderSearch): boolean {
  const sure = readCandidates(search, "persons").filter(({ family, isDoubtful }) => !isDoubtful || family === "spoken");
  const hasAlike = new Set(sure.map(groupKeyOf)).size < sure.length;
  // An explicit header such as "Role 1" can form a chain with headers that are formatted differently.
  return hasAlike || (sure.length > 1 && sure.some((one) => likelyRoles(search.text, [one]).length > 0));
}

/** Nothing outranks "Role 1" and "Role 2", so beside them only the lines that look like theirs need to be read. */
function numberedRoles(search: HeaderSearch): Candidate[] | undefined {
  const { text } = search;
  const mayBeOne = (line: Line): boolean => mayNumberRole(text, line);
  const declared = readCandidates(search, "trades", mayBeOne);
  const numbered = declared.filter(({ family }) => family === "numbered");
  if (numbered.length < 2) return undefined;
  const sortOf = ({ kind, marker }: Line): string => (kind === "heading" ? marker : kind);
  const sorts = new Set(numbered.filter(({ look }) => look !== "").map(({ line }) => sortOf(line)));
  const alike = readCandidates(search, "trades", (line) => sorts.has(sortOf(line)) && !mayBeOne(line));
  const { group, rank } = choose(
    search,
    [...declared, ...alike].sort((a, b) => a.index - b.index),
  );
  return rank >= 2 * STANDING ? group : undefined;
}

interface HeaderSearch {
  text: string;
  /** Without blank lines and comments. */
  lines: Line[];
  /** The text may well hold no chain at all. */
  mayBeOneRole: boolean;
}

/** The likeliest group of headers that look alike, and all the candidates that are in no roster. */
function choose(
  search: HeaderSearch,
  candidates: Candidate[],
): { group: Candidate[]; rank: number; real: Candidate[] } {
  const { text } = search;
  const real = withoutRosters(text, candidates);
  const ranked = [...groupBy(real, groupKeyOf).values()]
    .map((group) => likelyRoles(text, group))
    .filter((group) => group.length > 0 && !isInListOfThings(search, group))
    .filter((group) => !search.mayBeOneRole || !isPartOfOneRole(search, group, real))
    .map((group) => withMissingNumbers(group, real))
    .map((group) => ({ group, rank: rankOf(text, group) }))
    .sort((a, b) => b.rank - a.rank);
  return { group: [], rank: 0, ...ranked[0], real };
}

function groupKeyOf({ family, style }: Header): string {
  return `${family} ${style}`;
}

interface Candidate extends Header {
  /** Among the lines of the search. */
  index: number;
}

function readCandidates(
  { text, lines, mayBeOneRole }: HeaderSearch,
  titles: Titles,
  isWanted?: (line: Line) => boolean,
): Candidate[] {
  const candidates: Candidate[] = [];
  for (let index = 0; index < lines.length; index++) {
    const line = lines[index] as Line;
    if (isWanted && !isWanted(line)) continue;
    // Bullets have no order, and in a lone prompt they list colleagues, tools or topics.
    const isBullet = line.kind === "item" && (line.marker.length === 1 || line.marker.endsWith("\ufe0f"));
    const header = readHeader(text, line, lines[index + 1], mayBeOneRole && isBullet ? "none" : titles);
    if (header) candidates.push(Object.assign(header, { index }));
  }
  return withoutDuties(text, candidates);
}

/** Under "### Editor", the line "Role: you check the facts" says what the role does, and its title names it. */
function withoutDuties(text: string, candidates: Candidate[]): Candidate[] {
  const labelled = candidates.flatMap((one, at) =>
    one.family === "labelled" ? [{ one, title: candidates[at - 1] }] : [],
  );
  if (!labelled.every(({ one, title }) => title?.family === "titled" && title.index === one.index - 1))
    return candidates;
  const duties = labelled.filter(
    ({ one, title }) =>
      !isPersonName(text, one.name) &&
      (isPersonName(text, (title as Candidate).name) || /^\p{Ll}+ /u.test(textOf(text, one.name))),
  );
  return 2 * duties.length > labelled.length ? candidates.filter(({ family }) => family !== "labelled") : candidates;
}

/** Drops a cast list or a list of access roles: headers line after line, whose numbers other headers have too. */
function withoutRosters(text: string, candidates: Candidate[]): Candidate[] {
  const isBeside = (a?: Candidate, b?: Candidate): boolean =>
    a !== undefined &&
    b !== undefined &&
    b.index === a.index + 1 &&
    a.style === b.style &&
    a.line.kind !== "heading" &&
    (b.number ?? Infinity) > (a.number ?? 0);
  const packed = new Set(
    candidates.filter((one, at) => isBeside(candidates[at - 1], one) || isBeside(one, candidates[at + 1])),
  );
  const keyOf = ({ number, family, name }: Candidate): string =>
    number ? `${family} ${number}` : nameKey(textOf(text, name));
  const spaced = new Set(candidates.filter((one) => !packed.has(one)).map(keyOf));
  let isRoster = false;
  return candidates.filter((one, at) => {
    if (!isBeside(candidates[at - 1], one)) isRoster = packed.has(one) && spaced.has(keyOf(one));
    return !isRoster;
  });
}

/** The members of a group that are roles. Doubtful ones count only among enough sure ones. */
function likelyRoles(text: string, group: Candidate[]): Candidate[] {
  const sure = group.filter(({ isDoubtful }) => !isDoubtful);
  const { family, line } = group[0] as Candidate;
  if (family === "numbered" || family === "tagged" || family === "labelled") return group;
  if (family === "spoken") return sure.length > 0 && group.length > 1 ? group : [];
  const [first, last] = [sure[0], sure.at(-1)];
  if (!first || !last || first === last)
    return family === "step" && first?.isIntroduced && group.length === 1 ? group : [];
  // Sections around the roles are formatted like them, so one is a role only if it continues their numbering.
  let [from, to] = [group.indexOf(first), group.indexOf(last)];
  const follows = (at: number): boolean => group[at]?.number === (group[at - 1]?.number ?? Number.NaN) + 1;
  while (follows(from)) from--;
  // No section is titled as an agent's file is.
  const isAgentName = (one?: Candidate): boolean =>
    one !== undefined && /^[a-z]+(?:-[a-z]+)+$/.test(textOf(text, one.name));
  while (follows(to + 1) || isAgentName(group[to + 1])) to++;
  const run = group
    .slice(from, to + 1)
    .filter(({ number, isDoubtful }) => !isDoubtful || first.number === undefined || number !== undefined);
  if (sure.length * 2 <= run.length) return family === "titled" ? [] : sure;
  // Speakers of a dialogue repeat.
  const isRepeated = new Set(sure.map(({ name }) => nameKey(textOf(text, name)))).size < sure.length;
  return isRepeated && family === "titled" && line.kind !== "heading" && labelOf(text, line) ? [] : run;
}

/** "Circuit breaker" and "Style guide" look like job titles, but most items of their list do not. */
function isInListOfThings({ lines }: HeaderSearch, group: Candidate[]): boolean {
  const [first, last] = [group[0], group.at(-1)] as [Candidate, Candidate];
  if (first.family !== "titled" || !/^item\d+$/.test(first.look) || countsUp(group)) return false;
  const { indent, marker } = first.line;
  const siblings = lines
    .slice(first.index, last.index + 1)
    .filter((line) => line.kind === "item" && line.indent === indent && line.marker.at(-1) === marker.at(-1));
  return group.length * 2 <= siblings.length;
}

function countsUp(group: Candidate[]): boolean {
  return group.every(({ number }, at) => number === at + 1);
}

/** Whether the group is only a sample chat, a list of colleagues, or a few job-like headings among many others. */
function isPartOfOneRole({ text, lines }: HeaderSearch, group: Candidate[], all: Candidate[]): boolean {
  const { family, line, look } = group[0] as Candidate;
  if (family === "numbered" || family === "tagged" || (family === "step" && countsUp(group))) return false;
  const keyOf = ({ name }: Candidate): string => nameKey(textOf(text, name));
  const alike = all.filter((one) => one.look === look);
  const turns = alike.filter((one) => chatSides.has(keyOf(one))).length;
  const names = new Set(group.map(keyOf).filter((name) => !chatSides.has(name)));
  if (turns > 1 || (turns > 0 && names.size < 2)) return true;
  if (family === "labelled" || group.some(({ isIntroduced }) => isIntroduced)) return false;
  if (family === "titled" && isBareList(text, group)) return true;
  const peers =
    line.kind === "heading" ? lines.filter((one) => one.marker === look && !titlesSection(text, one)) : alike;
  return group.length * 3 < peers.length;
}

/** Adds headers of another look whose numbers are missing from the group, since authors are not consistent. */
function withMissingNumbers(group: Candidate[], all: Candidate[]): Candidate[] {
  const chosen = [...group];
  const numbers = new Set(group.map(({ number }) => number));
  // "## Agent 3" among "## Editor" and "## Lawyer" is a role that was never named.
  if (group[0]?.family === "titled") {
    const unnamed = all.filter(({ isUnnamed, look }) => isUnnamed && look !== "" && look === group[0]?.look);
    return [...chosen, ...unnamed].sort((a, b) => a.index - b.index);
  }
  if (group.length > MOST_ROLES || numbers.has(undefined)) return chosen;
  for (const stray of all) {
    const isAlike =
      stray.family === "titled"
        ? stray.look !== "" && stray.look === group[0]?.look
        : stray.family === group[0]?.family;
    const isKin = stray.family === "numbered" || (isAlike && !stray.isDoubtful);
    if (!isKin || numbers.has(stray.number) || chosen.length > MOST_ROLES) continue;
    const at = chosen.findLastIndex(({ index }) => index < stray.index) + 1;
    const [before, after] = [chosen[at - 1], chosen[at]];
    const fits =
      stray.number === undefined
        ? !after
        : stray.number === (before?.number ?? 0) + 1 && stray.number < (after?.number ?? Infinity);
    if (!fits) continue;
    chosen.splice(at, 0, stray);
    numbers.add(stray.number);
  }
  return chosen;
}

/**
 * With no numbers to go by, a header of another style counts when it opens a paragraph and declares a role outright.
 * Among several headers of one style it takes "Role 3" or "Final role" to do so.
 */
function withOtherStyles(text: string, group: Candidate[], all: Candidate[]): Candidate[] {
  const [first] = group;
  if (!first || (group.length > 1 && first.family !== "labelled" && first.family !== "spoken")) return group;
  const taken = new Set(group.flatMap(({ index }) => [index, index + 1]));
  const families: Header["family"][] = group.length > 1 ? ["numbered"] : ["numbered", "labelled", "step", "spoken"];
  const others = all.filter(({ index, family, line, isDoubtful }) => {
    const opensParagraph =
      index === 0 || /\n[ \t]*\r?\n$|\r\r$/.test(text.slice(Math.max(0, line.start - 12), line.start));
    return families.includes(family) && !isDoubtful && !taken.has(index) && opensParagraph && line.kind !== "item";
  });
  return [...group, ...others].sort((a, b) => a.index - b.index);
}

function rankOf(text: string, group: Candidate[]): number {
  const { family, line, look } = group[0] as Candidate;
  const prominence =
    line.kind === "heading" ? 9 - line.marker.length : look.startsWith("item") ? 0 : look === "" ? 1 : 2;
  const standing = group.length === 1 ? 0 : isBareList(text, group) ? 1 : 2;
  return standing * STANDING - FAMILIES.indexOf(family) * FAMILY + prominence * 20 + Math.min(group.length, 19);
}

/** Names line after line, with nothing to do: a cast, or levels of access. */
function isBareList(text: string, group: Candidate[]): boolean {
  return group.every(({ index, body, line }, at) => {
    const tokens = tokenize(text, { start: Math.min(body, line.content.end), end: line.content.end });
    const hasOrder = ordersIn({ tokens, lexicon: lexiconOfWord(textOf(text, line.content)) }).length > 0;
    return !hasOrder && (at === 0 || index === (group[at - 1] as Candidate).index + 1);
  });
}
