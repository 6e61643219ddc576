// Cuts a chat's reply that plays several roles into the part of each.

import type { Plan, PlanField, PlanRole } from "#compiler";
import { nameKey, REPLY_WORDS, tokenize } from "#language";
import { isCaption } from "./extent.ts";
import { labelOf } from "./lines.ts";
import { HEADING, paragraphsOf, withoutMarkup } from "./markup.ts";
import { isFarewell, isSmallTalk } from "./small-talk.ts";
import { isPhrase, opensWith, sentencesOf } from "./words.ts";

const LONGEST_HEADING = 200;
const RULE_OR_BLANK = /^\s*(?:[-*_=]{3,}\s*)?$/;
/** A farewell, a name and a title. */
const LINES_OF_SIGNATURE = 3;

export interface Section {
  /** Empty when the role cannot be found. */
  body: string;
  hasHeading: boolean;
}

/** One section for each role of `cast`, and what stands before the first. */
export function sectionsOf(text: string, plan: Plan, cast: PlanRole[]): { preface: string; sections: Section[] } {
  const lines = text.split("\n");
  const starts: number[] = [];
  const headed = cast.map((role, index) => {
    const previous = cast[index - 1];
    const from = previous ? (starts.at(-1) ?? 0) + 1 : 0;
    const heading = headingFrom(lines, from, plan, role, previous);
    starts.push(heading ?? (previous ? startWithoutHeading(lines, from - 1, previous, role) : 0));
    return heading !== undefined;
  });
  const sections = cast.map((role, index) => {
    const [first = "", ...rest] = lines.slice(starts[index], starts[index + 1]);
    const hasHeading = headed[index] === true;
    const opening = hasHeading ? afterHeading(first, role) : first;
    const body = isBareAnswerHeading(opening) ? rest : [opening, ...rest];
    const isText = (line: string): boolean => !RULE_OR_BLANK.test(line);
    return { body: body.slice(body.findIndex(isText), body.findLastIndex(isText) + 1).join("\n"), hasHeading };
  });
  return { preface: lines.slice(0, starts[0]).join("\n"), sections };
}

export function hasHeading(text: string, plan: Plan, role: PlanRole): boolean {
  return text.split("\n").some((line) => !/^\s*["'{]/.test(line) && isHeadingOf(line, plan, role));
}

/**
 * A model that is asked for one role's fields may go on to play the later roles. A role that writes a text is left whole,
 * since a heading there may be its own.
 */
export function splitAtLaterRole(text: string, plan: Plan, role: PlanRole): { own: string; beyond: string } {
  const lines = text.split("\n");
  const later = plan.roles.slice(plan.roles.indexOf(role) + 1);
  const opensRole = (line: string): boolean =>
    /^\s*(?:#|\*\*[^*:]+\*\*\s*$)/.test(line) &&
    !labelOf(line, role.handoff) &&
    later.some((other) => isHeadingOf(line, plan, other));
  const end = role.handoff.length > 0 ? lines.findIndex(opensRole) : -1;
  return end <= 0
    ? { own: text, beyond: "" }
    : { own: lines.slice(0, end).join("\n"), beyond: lines.slice(end).join("\n") };
}

/** The reply up to its last role's heading, if the reasoning that ends between `before` and `after` was that role's alone. */
export function upToLastRole(before: string, after: string, plan: Plan, cast: PlanRole[]): string {
  const [first, last] = [cast[0], cast.at(-1)];
  if (!first || !last || first === last || cast.some((role) => hasHeading(after, plan, role))) return "";
  const lines = before.split("\n");
  const isPlayedAgain = after.includes("{") || after.split("\n").some((line) => labelOf(line, first.handoff));
  const end = isPlayedAgain ? 0 : lines.findLastIndex((line) => isHeadingOf(line, plan, last)) + 1;
  return end > 0 ? `${lines.slice(0, end).join("\n")}\n` : "";
}

/** The offset at which a reply that has played every role begins again with the first, and plays them all once more. */
export function secondPassAt(text: string, plan: Plan, cast: PlanRole[]): number | undefined {
  const lines = text.split("\n");
  const found: number[] = [];
  for (const role of cast.length > 1 ? [...cast, ...cast] : []) {
    const from = (found.at(-1) ?? -1) + 1;
    const heading = indexFrom(lines, from, (line) => isMarked(line) && isHeadingOf(line, plan, role));
    if (heading === undefined) return undefined;
    found.push(heading);
  }
  return found.length > 0 ? lines.slice(0, found[cast.length]).join("\n").length : undefined;
}

/** A Markdown heading is surer than a line that only has the role's name, which may be a field or a signature. */
function headingFrom(
  lines: string[],
  from: number,
  plan: Plan,
  role: PlanRole,
  previous?: PlanRole,
): number | undefined {
  const named = lines.flatMap((line, at) => (at >= from && isHeadingOf(line, plan, role) ? [at] : []));
  const fields = previous?.handoff ?? [];
  const answer =
    role === plan.roles.at(-1)
      ? indexFrom(lines, from, (line) => isBareAnswerHeading(line) && !labelOf(line, fields))
      : undefined;
  const isSignature = (at: number): boolean => {
    const above = lines.slice(Math.max(from, at - LINES_OF_SIGNATURE), at);
    const line = lines[at] ?? "";
    const below = lines.slice(at + 1).filter((each) => !RULE_OR_BLANK.test(each));
    const followsAnswer = answer !== undefined && answer < at;
    // Below a title there is at most a firm and an address.
    const mayEnd = below.length < LINES_OF_SIGNATURE && below.every(isCaption) && !afterHeading(line, role);
    const isOddOne = !HEADING.test(line) && (followsAnswer || HEADING.test(lines[from - 1] ?? ""));
    return (
      (mayEnd && (below.length === 0 || (isOddOne && hasProseAbove(lines.slice(from, at), fields)))) ||
      (followsAnswer && !isMarked(line)) ||
      above.slice(above.findLastIndex((line) => !line.trim()) + 1).some(isFarewell)
    );
  };
  const [first] = named.filter((at) => !isSignature(at) && !labelOf(lines[at] ?? "", fields)?.value);
  const marked = named.find((at) => HEADING.test(lines[at] ?? ""));
  const usesHeadings = from === 0 || HEADING.test(lines[from - 1] ?? "");
  return usesHeadings ? (marked ?? first) : (first ?? marked);
}

function hasProseAbove(lines: string[], fields: PlanField[]): boolean {
  return lines.slice(lines.findLastIndex((line) => labelOf(line, fields)) + 1).some((line) => /[.!?]$/.test(line));
}

function isMarked(line: string): boolean {
  return /^\s*(?:#|\*\*)|\d/.test(line);
}

/** `## Role 2`, `**2. Financial analyst**`, `РОЛЬ 2 — Аналитик:`. A sentence that begins with the name is not one. */
export function isHeadingOf(line: string, plan: Plan, role: PlanRole): boolean {
  const plain = withoutMarkup(line.slice(0, LONGEST_HEADING));
  const [word, number] = nameKey(plain).split(" ");
  const isNumbered = REPLY_WORDS.roleWords.has(word) && number === String(plan.roles.indexOf(role) + 1);
  const title = nameKey(plain.split(/[:(]/, 1)[0] ?? "");
  const name = nameKey(role.name.replace(/\(.*/, ""));
  if (title === name || (/^\d+$/.test(number ?? "") && nameKey(plain).startsWith(`${word} ${number} ${name}`)))
    return true;
  if (/^\s*(?:#|\*\*[^*]+\*\*:?\s*$)/.test(line) && isTitleFor(plain, name)) return true;
  return isNumbered && /^\S+\s+\d+\s*(?:$|[:.)(—–-])/.test(plain);
}

/** `Editor — final text`, `Editor's reply` and `As the editor`. */
function isTitleFor(title: string, name: string): boolean {
  const words = ` ${nameKey(title.split(/[:(]| [—–→-] /, 1)[0]?.replace(/['’]s\b/, "") ?? "")} `;
  const [before, after] = words.split(` ${name} `);
  if (before === undefined || after === undefined) return false;
  return (!before || isPhrase(before, REPLY_WORDS.roleLeads)) && (!after || isPhrase(after, REPLY_WORDS.workNames));
}

/** `Editor: the story is ready` holds the start of the role's text as well. */
function afterHeading(line: string, role: PlanRole): string {
  const [, ...parts] = line.replace(/\*\*|__/g, "").split(":");
  const name = nameKey(role.name);
  const isTitle = (part: string): boolean => name.startsWith(nameKey(part.replace(/\(.*/, "")));
  const rest = (isTitle(parts[0] ?? "") ? parts.slice(1) : parts).join(":").trim();
  // In a Markdown heading that is the role's title in other words, unless it states a figure.
  return HEADING.test(line) && !/\d/.test(rest) ? "" : rest;
}

/** A role begins at the first blank line after the fields of the one before, or at a heading for the answer. */
function startWithoutHeading(lines: string[], from: number, previous: PlanRole, role: PlanRole): number {
  const unseen = new Set(previous.handoff);
  let last: number | undefined;
  for (let index = from; index < lines.length; index++) {
    const line = lines[index] ?? "";
    const field = labelOf(line, previous.handoff)?.field;
    const isNext = (!field || unseen.size === 0) && labelOf(line, role.handoff);
    if (isNext || (role.handoff.length === 0 && isAnswerHeading(line))) return index;
    if (!field) continue;
    last = index;
    unseen.delete(field);
  }
  const blank = last === undefined ? undefined : indexFrom(lines, last, (line) => RULE_OR_BLANK.test(line));
  return blank === undefined || isAfterword(lines.slice(blank).join("\n")) ? lines.length : blank;
}

/** A chat that stops early ends with a remark, or asks whether to go on. That is not the next role's work. */
function isAfterword(rest: string): boolean {
  const [paragraph = "", another] = paragraphsOf(rest).filter((each) => !RULE_OR_BLANK.test(each));
  if (another || paragraph.trim().includes("\n")) return false;
  return (
    (/\?\W*$/.test(paragraph) && sentencesOf(paragraph).length <= 2 && !/\d\d/.test(paragraph)) ||
    opensWith(paragraph, REPLY_WORDS.warnings.or(REPLY_WORDS.handoffLeadIns)) ||
    isSmallTalk(paragraph)
  );
}

function isAnswerHeading(line: string): boolean {
  return REPLY_WORDS.answerHeadings.endAt(tokenize(withoutMarkup(line.slice(0, LONGEST_HEADING))), 0) > 0;
}

/** `Final decision: 10%` is part of the answer, and `### Final answer` is not. */
function isBareAnswerHeading(line: string): boolean {
  const tokens = tokenize(withoutMarkup(line.slice(0, LONGEST_HEADING)).replace(/:$/, ""));
  return tokens.length > 0 && REPLY_WORDS.answerHeadings.endAt(tokens, 0) === tokens.length;
}

function indexFrom(lines: string[], from: number, test: (line: string) => boolean): number | undefined {
  const index = lines.findIndex((line, at) => at >= from && test(line));
  return index < 0 ? undefined : index;
}
