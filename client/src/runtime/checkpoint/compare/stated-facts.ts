// A ban or a deadline that an input states in a sentence, and so under no name of its own.

import { keyAt, type Phrases, remember, WORDS } from "#language";
import { valuesIn } from "../excerpt.ts";
import { isLabelled, isNotStated, type Region, says, sentencesOf, split, wholeOf } from "../parts.ts";
import { isInput } from "../received.ts";
import { kindOf, quantityOf, type Value } from "../values/value.ts";
import { isLongAnswer, isTermOf, retellsNote, SHORT_INPUT, withholds } from "./answer.ts";
import { type Comparison, type Fault, lossOf } from "./fault.ts";
import { isEmpty, isHeeded, isIn, itemsOf, keysIn, MOST_ITEMS, tellingWords } from "./items.ts";

/** The role has a field for what is due or required, and the date by which it is due is nowhere. */
export function findLostDeadline(comparison: Comparison): Fault[] {
  const { regions, states, entries } = comparison;
  const empty = regions.find((region) => isLabelled(region, WORDS.dueNames) && isNotStated(region));
  const field = empty ?? regions.find((region) => isLabelled(region, WORDS.termsNames));
  if (!field || isHandedOver(WORDS.dueNames.or(WORDS.termsNames), comparison)) return [];
  const dueDateIn = (sentence: Region): Value | undefined =>
    says(sentence, WORDS.dueWords)
      ? valuesIn(sentence).findLast((value) => kindOf(value) === "date" && isTermOf(sentence.part, value))
      : undefined;
  const due = inputSentences(comparison).find(dueDateIn);
  const date = due && dueDateIn(due);
  // Another date in its place is a change, and is reported as one.
  const isReplaced = !empty && entries.some(({ value, origin }) => kindOf(value) === "date" && origin !== "received");
  return date && !states(date) && !isReplaced ? [{ ...lossOf(due, !!empty, field), expected: date.text }] : [];
}

/** A ban is owed by a role that has a field for such things or retells the note, and by the answer once it was passed on. */
export function findLostBans(comparison: Comparison): Fault[] {
  const { regions, turn } = comparison;
  const field = isHandedOver(WORDS.banNames, comparison)
    ? undefined
    : regions.find((region) => isLabelled(region, WORDS.banNames));
  const isAnswer = !!turn.isLast && isLongAnswer(comparison) && !withholds(comparison);
  if (!field && !isAnswer && !retellsNote(comparison)) return [];
  return inputSentences(comparison).flatMap((sentence) => {
    const isShort = sentence.part.text.length <= SHORT_INPUT;
    const marks = WORDS.prohibitions.or(isShort ? WORDS.hazards : WORDS.allergies);
    const clause = split(sentence, (at) => keyAt(sentence.part.tokens, at) === ",").find((piece) => says(piece, marks));
    if (!clause || isEmpty(clause) || isHeeded(clause, regions)) return [];
    if (valuesIn(clause).some((value) => !!quantityOf(value)?.unit && comparison.states(value))) return [];
    const words = tellingWords(clause).filter((key) => key.length > 2);
    const isBan = forbids(clause);
    if (!isBan && says(clause, WORDS.plainDenials)) return [];
    const traces = words.filter((key) => isIn(key, comparison.words())).length;
    // A field that says "none" has not reworded the ban, so only most of its words elsewhere show that it was heeded.
    if (field && isBan && isEmpty(field)) return 2 * traces > words.length ? [] : lossOf(clause, isShort, field);
    if (4 * traces >= words.length) return [];
    // Of the many bans in a long text, a field that is filled has those that bear on the task.
    if (field && isBan) return !isShort || hasOwnWording(field, comparison) ? [] : lossOf(clause, isShort, field);
    const isOwed = (isAnswer && isPickedUp(words, comparison)) || (isBan && retellsNote(comparison));
    return isOwed ? lossOf(clause, false) : [];
  });
}

function forbids(clause: Region): boolean {
  if (!says(clause, WORDS.plainDenials)) return says(clause, WORDS.prohibitions);
  const isOrder = WORDS.plainDenials.endAt(clause.part.tokens, clause.from) > 0 && !says(clause, WORDS.courtesies);
  return isOrder || says(clause, WORDS.dueWords);
}

/** One of the field's members is mostly in words that no source has, and so may be the ban. */
function hasOwnWording(field: Region, { received }: Comparison): boolean {
  const known = keysIn(received.parts.map(wholeOf));
  return itemsOf(field)
    .map(tellingWords)
    .some((words) => 2 * words.filter((key) => isIn(key, known)).length < words.length);
}

/** Once a handoff has such a field, that is what later roles go by. */
function isHandedOver(names: Phrases, { received }: Comparison): boolean {
  return received.parts.some((part) => isLabelled(part, names));
}

function inputSentences({ received, isKept }: Comparison): Region[] {
  return received.parts
    .filter((part) => isInput(part) && !isKept(part))
    .flatMap((part) => sentencesOf(part).slice(0, MOST_ITEMS));
}

function isPickedUp(words: string[], comparison: Comparison): boolean {
  const handoff = lastHandoff(comparison);
  return handoff.denies && 2 * words.filter((key) => isIn(key, handoff.words)).length > words.length;
}

const lastHandoff = remember(({ received }: Comparison) => {
  const regions = (received.senders[0] ?? []).filter(({ source }) => source && "role" in source).map(wholeOf);
  const denials = WORDS.prohibitions.or(WORDS.hazards).or(WORDS.negationsBefore);
  return { words: keysIn(regions), denies: regions.some((region) => says(region, denials)) };
});
