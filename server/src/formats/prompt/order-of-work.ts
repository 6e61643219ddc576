// Which roles of a procedure work side by side, and where the work goes back.

import { inAnyLanguage } from "../../language/lexicon/index.ts";
import { nameKey } from "../../language/names.ts";
import { findPhrases, hasPhrase, skipPhrases } from "../../language/phrases.ts";
import { rangeOf, type Token } from "../../language/tokens.ts";
import type { Role } from "../../model/chain.ts";
import { type Line, textOf, wordsOfLine } from "../../prose/lines.ts";
import type { Header } from "./header-line.ts";
import { stepWords } from "./header-signs.ts";
import { isNegatedAt } from "./identifiers.ts";
import { lineIndexAt, type Outline, outwardFrom, type Section } from "./outline.ts";

const parallel = inAnyLanguage(({ delegation }) => delegation.parallel);
const goingBack = inAnyLanguage(({ delegation }) => delegation.goingBack);
const articles = inAnyLanguage(({ grammar }) => grammar.articles);
/** The words that start a group stand this near above its first role. */
const LEAD_IN_LINES = 8;

export function markOrderOfWork(outline: Outline, headers: Header[], roles: Role[]): void {
  const { text, lines, sectionAt } = outline;
  const places = headers.map(({ name }) => lineIndexAt(outline, name.start));
  const saysParallel = (line: Line): boolean => {
    const words = wordsOfLine(text, line);
    return findPhrases(words, parallel).some(({ from }) => !isNegatedAt(words, from));
  };
  for (const [at, role] of roles.entries()) {
    const [before, own] = [places[at - 1], places[at] as number];
    if (before === undefined) continue;
    const shared = [...outwardFrom(sectionAt[own])].find(({ from }) => from <= before);
    const first = places.find((place) => place >= (shared?.from ?? 0)) as number;
    const leadIn = lines.slice(Math.max(shared?.from ?? 0, first - LEAD_IN_LINES), first);
    // A later phase waits for the one before it, whatever the file says of work inside a phase.
    const isNextPhase = [...outwardFrom(sectionAt[own])].some(({ isStep, from }) => isStep && from > before);
    role.isParallel =
      !isNextPhase && [...(shared ? [shared.line] : []), ...leadIn, lines[own] as Line].some(saysParallel);
  }

  for (const [index, line] of lines.entries()) {
    const at = places.findLastIndex((place) => place <= index);
    const role = roles[at];
    if (!role || role.loopsTo || sectionAt[index]?.isAside || (line.kind !== "text" && line.kind !== "item")) continue;
    const words = wordsOfLine(text, line);
    if (!hasPhrase(words, goingBack)) continue;
    const targets = findPhrases(words, goingBack).map(({ to }) =>
      targetOf(outline, words, skipPhrases(words, articles, to), places, roles),
    );
    role.loopsTo = roles[targets.find((target) => target >= 0 && target <= at) ?? -1];
  }
}

/** The index of the role that "Step 2" or a name at `at` stands for, else -1. */
function targetOf({ text, sections }: Outline, words: Token[], at: number, places: number[], roles: Role[]): number {
  if (stepWords.hasAt(words, at) || words[at + 1]?.kind === "number") {
    const isMeant = ({ number }: Section): boolean => number === Number.parseInt(words[at + 1]?.key ?? "", 10);
    const step = sections.find((section) => section.isStep && isMeant(section)) ?? sections.find(isMeant);
    return step ? places.findIndex((place) => place >= step.from) : -1;
  }
  const rest = `${nameKey(textOf(text, rangeOf(words.slice(at, at + 4))))} `;
  return roles.findIndex(({ name }) => rest.startsWith(`${nameKey(name.text)} `));
}
