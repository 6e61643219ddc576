// Decides who the roles of a prompt are, from the surest structure that it has.
import { inAnyLanguage } from "../../language/lexicon/index.ts";
import { hasPhrase } from "../../language/phrases.ts";
import { overlaps } from "../../language/span.ts";
import { tokenize } from "../../language/tokens.ts";
import type { AgentMention } from "./agent-mentions.ts";
import { type Casting, headersOf } from "./casting.ts";
import { numberedSteps, unnumberedSteps } from "./delegated-steps.ts";
import { dutyLines, withLikeLines } from "./duty-lines.ts";
import type { Header } from "./header-line.ts";
import { mayBeTrade } from "./header-signs.ts";
import { lineIndexAt, type Outline, type Section } from "./outline.ts";
import { withReceiver } from "./receiver.ts";
import { type Roster, rostersOf } from "./rosters.ts";

/** A `chain` is meant as one. A `prompt` may be. A `skill` is as often a manual, and an `agent` is mostly one role. */
export type Genre = "chain" | "prompt" | "skill" | "agent";

const castNouns = inAnyLanguage(({ delegation }) => delegation.castNouns);
const teamwork = inAnyLanguage(({ delegation }) => delegation.agentNouns).or(castNouns);
const MOST_UNNUMBERED_STEPS = 12;

/** Several roles that their headers call so, as "Role 1" and "Role 2" do. */
export function declaredRoles(outline: Outline, found: Header[]): Header[] | undefined {
  const headers = believed(outline, found);
  return areDeclared(headers) ? headers : undefined;
}

function areDeclared([first, second]: Header[]): boolean {
  return second !== undefined && (first?.family === "numbered" || first?.family === "tagged");
}

/** `findHeaders` is called only where the prompt may have roles, which most agents have not. */
export function castOf(
  outline: Outline,
  mentions: AgentMention[],
  genre: Genre,
  findHeaders: () => Header[],
): Header[] {
  const headers = surestCast(outline, mentions, genre, findHeaders);
  return genre === "chain" && headers.length > 1 && !areDeclared(headers) ? withReceiver(outline, headers) : headers;
}

function surestCast(outline: Outline, mentions: AgentMention[], genre: Genre, findHeaders: () => Header[]): Header[] {
  const isTeam = genre === "chain" || speaksOfTeam(outline, mentions);
  if (genre === "agent" && !isTeam) return [];
  const found = findHeaders();
  // "Spawn the reviewer" ends like a title, and is an order.
  const isOrder = ({ family, name }: Header): boolean =>
    family === "titled" &&
    mentions.some((mention) => mention.form === "order" && mention.start > name.start && overlaps(mention, name));
  const headers = believed(
    outline,
    found.filter((header) => !isOrder(header)),
  );
  if (areDeclared(headers)) return headers;
  const [first, second] = headers;

  const { castings, delegated } = numberedSteps(outline, mentions);
  if (delegated > 1 && !areHeaded(outline, castings, headers)) return headersOf(outline, castings);
  if (castings.length > Math.max(1, headers.length) && (delegated > 0 || genre !== "agent"))
    return headersOf(outline, castings);

  const roster = rostersOf(outline, mentions).find(
    ({ isAnnounced, isCounted, hasWork }) =>
      isAnnounced || (genre === "agent" ? isCounted : isTeam || (isCounted && hasWork)),
  );
  // In a skill, "React Router" and "Load Balancer" head sections of a manual.
  const areTitles = first?.family === "titled" && genre === "skill" && !isTeam && first.number === undefined;
  if (second && !areTitles && !(roster && outranks(roster, headers)))
    return genre === "chain" ? withLikeLines(outline, headers) : headers;
  const loose = genre === "agent" ? [] : unnumberedSteps(outline, mentions);
  if (genre === "skill" && isCatalogue(loose)) return [];
  const chosen = roster && roster.castings.length >= loose.length ? roster.castings : loose;
  if (chosen.length > (first ? 1 : 0)) return headersOf(outline, chosen);
  if (areTitles) return [];
  if (headers.length > 0 || genre !== "chain") return headers;
  // A role file must have roles, so there even those of a section of remarks will do.
  return found.length > 0 ? found : dutyLines(outline);
}

/** A procedure this long would number its steps. A manual shows a call under each of its titles. */
function isCatalogue(unnumbered: Casting[]): boolean {
  return new Set(unnumbered.map(({ section }) => section)).size > MOST_UNNUMBERED_STEPS;
}

/** Less those in examples and remarks, those that name a whole group, and a last step that nobody is given. */
function believed(outline: Outline, found: Header[]): Header[] {
  const sectionOf = ({ line }: Header): Section | undefined => outline.sectionAt[lineIndexAt(outline, line.start)];
  const isAside = (header: Header): boolean => {
    const section = sectionOf(header);
    const around = section?.line === header.line ? section.parent : section;
    return (header.family === "numbered" ? around?.isExample : around?.isAside) ?? false;
  };
  // A "Team leader" is one person, and the "Review team" is not.
  const isGroup = ({ family, name }: Header): boolean => {
    const words = family === "titled" ? tokenize(outline.text, name) : [];
    const isLed = words.length === 2 && !castNouns.hasAt(words, 1) && words.slice(1).some(mayBeTrade);
    return hasPhrase(words, castNouns) && !isLed;
  };
  const headers = found.filter((header) => !isAside(header) && !isGroup(header));
  if (headers.length * 2 <= found.length) return [];
  const [before, last] = headers.slice(-2);
  if (!before || !last || headers.length < 3) return headers;
  const isStray = last.style !== before.style || (last.number === undefined && before.number !== undefined);
  const isElsewhere =
    last.line.kind === "heading" &&
    before.line.kind === "heading" &&
    sectionOf(last)?.parent !== sectionOf(before)?.parent;
  const isUnassigned = last.family === "step" && last.isDoubtful;
  return isUnassigned || (isStray && isElsewhere && last.family !== "numbered") ? headers.slice(0, -1) : headers;
}

/** Whether each step lies under a header that no other step shares. */
function areHeaded(outline: Outline, castings: Casting[], headers: Header[]): boolean {
  const starts = headers.map(({ line }) => lineIndexAt(outline, line.start));
  const roles = castings.map(({ lineIndex }) => starts.findLastIndex((start) => start <= lineIndex));
  return roles.every((role, at) => role > (roles[at - 1] ?? -1));
}

/** Headings or numbered steps say more than bare titles in a list do. */
function outranks({ castings, isCounted }: Roster, [first]: Header[]): boolean {
  if (first?.family !== "titled" || first.line.kind === "heading") return false;
  return castings[0]?.section?.kind === "heading" || (isCounted && first.number === undefined);
}

function speaksOfTeam({ sections }: Outline, mentions: AgentMention[]): boolean {
  const names = new Set(mentions.map(({ name }) => name));
  const isOrdered = mentions.some(({ form }) => form !== "passing");
  return (
    isOrdered || names.size > 1 || sections.some(({ kind, words }) => kind === "heading" && hasPhrase(words, teamwork))
  );
}
