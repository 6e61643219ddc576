// Cuts a chat's reply that plays several roles into the part of each.

import type { Plan, PlanRole } from "#compiler";
import { nameKey, REPLY_WORDS, tokenize } from "#language";
import { withoutMarkup } from "./labels.ts";
import { labelled } from "./lines.ts";

const LONGEST_HEADING = 200;
const RULE_OR_BLANK = /^\s*(?:[-*_=]{3,}\s*)?$/;

/** One text for each role of `cast`. A role that cannot be found gets an empty one. */
export function sectionsOf(text: string, plan: Plan, cast: PlanRole[]): string[] {
  const lines = text.split(/\r\n?|\n/);
  const starts: number[] = [];
  for (const [index, role] of cast.entries()) {
    const previous = cast[index - 1];
    const from = previous ? (starts.at(-1) ?? 0) + 1 : 0;
    const heading = indexFrom(lines, from, (line) => isHeadingOf(line, plan, role));
    starts.push(heading ?? (previous ? startWithoutHeading(lines, from - 1, previous, role) : 0));
  }
  return cast.map((role, index) => {
    const [first = "", ...rest] = lines.slice(starts[index], starts[index + 1]);
    const opening = isHeadingOf(first, plan, role) ? afterHeading(first, role) : first;
    const body = isBareAnswerHeading(opening) ? rest : [opening, ...rest];
    const isText = (line: string): boolean => !RULE_OR_BLANK.test(line);
    return body.slice(body.findIndex(isText), body.findLastIndex(isText) + 1).join("\n");
  });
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
  return isNumbered && /^\S+\s+\d+\s*(?:$|[:.)(—–-])/.test(plain);
}

/** `Editor: the story is ready` holds the start of the role's text as well. */
function afterHeading(line: string, role: PlanRole): string {
  const [, ...parts] = withoutMarkup(line).split(":");
  const name = nameKey(role.name);
  const isTitle = (part: string): boolean => name.startsWith(nameKey(part.replace(/\(.*/, "")));
  return /^\s*#/.test(line) ? "" : (isTitle(parts[0] ?? "") ? parts.slice(1) : parts).join(":").trim();
}

/** A role begins at the first blank line after the fields of the one before, or at a heading for the answer. */
function startWithoutHeading(lines: string[], from: number, previous: PlanRole, role: PlanRole): number {
  const unseen = new Set(previous.handoff);
  let last: number | undefined;
  for (let index = from; index < lines.length; index++) {
    const line = lines[index] ?? "";
    const field = labelled(line, previous.handoff)?.field;
    const isNext = (!field || unseen.size === 0) && labelled(line, role.handoff);
    if (isNext || (role.handoff.length === 0 && isAnswerHeading(line))) return index;
    if (!field) continue;
    last = index;
    unseen.delete(field);
  }
  const blank = last === undefined ? undefined : indexFrom(lines, last, (line) => RULE_OR_BLANK.test(line));
  return blank ?? lines.length;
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
