// What an output owes, when no field of its own says so.
import { FIGURES, hasPhrase, WORDS } from "#language";
import { type Part, type Region, says, sentencesOf, split, underLabel, wholeOf } from "../parts.ts";
import { nameOf } from "../received.ts";
import { kindOf, type Value } from "../values/value.ts";
import type { Comparison } from "./fault.ts";
import { isIn, keysIn } from "./items.ts";

/** An answer of fewer words is a verdict or a figure, and owes only what it was told to give. */
const SHORT_ANSWER = 25;
/** A longer one may tell a whole medical history. */
export const SHORT_INPUT = 600;

export function isLongAnswer({ parts }: Comparison): boolean {
  return parts.reduce((count, { tokens }) => count + tokens.length, 0) >= SHORT_ANSWER;
}

/** The date or the time is one by which, or after which, something must be done. */
export function isTermOf({ tokens }: Part, value: Value): boolean {
  const isBounded = [1, 2].some((gap) => FIGURES.bound(tokens, value.from - gap));
  return isBounded || hasPhrase(tokens, WORDS.deadlines, value.from - 4, value.from);
}

/** The role was told to keep some things out, such as diagnoses, so it owes only what it was asked for. */
export function withholds({ received }: Comparison): boolean {
  return says(wholeOf(received.task), WORDS.withholding);
}

/** The role was told to say again what short inputs say, so nothing in them is too minor to mention. */
export function retellsNote({ task, received, turn }: Comparison): boolean {
  return task.retells && !turn.handoffs?.length && received.parts.every(({ text }) => text.length <= SHORT_INPUT);
}

/** The last role's task names the field in an order to give it. "The deadline" names "Pay by" too. */
export function isAskedFor(field: Part, task: Part): boolean {
  const name = field.label?.words ?? [];
  const isDeadline = (nameOf(field) ?? "")
    .toLowerCase()
    .split(/[\s_]+/)
    .some((word) => WORDS.deadlines.has(word));
  const isDue = isDeadline && field.values.some((value) => kindOf(value) === "date");
  return sentencesOf(task).some((sentence) => {
    const words = keysIn([sentence]);
    const named = name.filter((word) => isIn(word, words));
    const isNamed =
      named.length === name.length ||
      named.some((word) => WORDS.criticalNames.or(WORDS.hazards).has(word)) ||
      (isDue && says(sentence, WORDS.dueWords));
    const isOrder = split(sentence, (at) => WORDS.consequences.endAt(task.tokens, at) > 0).some(
      (clause) => says(clause, WORDS.including.or(WORDS.everyRow)) && !says(clause, WORDS.negationsBefore),
    );
    if (isDue && says(sentence, WORDS.byWhen)) return true;
    return isNamed && isOrder && !underLabel(sentence)?.label.has(name[0] ?? "");
  });
}

/** "Give every medical need" owes the field of that name whole, and not the timetable beside it. */
export function isOwedWhole(row: Region[], { task, received }: Comparison): boolean {
  const isMeant = ({ label, place }: Part): boolean =>
    !!place.field && !!label?.words.some((word) => task.everyOf.has(word));
  return (
    task.rows === "every" &&
    (row.some(({ part }) => isMeant(part) || !part.place.field) || !received.parts.some(isMeant))
  );
}
