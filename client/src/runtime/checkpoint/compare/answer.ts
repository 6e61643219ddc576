// What a final answer owes, when no field of its own says so.
import { keyAt, remember, WORDS } from "#language";
import { type Part, type Region, says, sentencesOf, split, textIn, underLabel, wholeOf } from "../parts.ts";
import { nameOf } from "../received.ts";
import { kindOf } from "../values/value.ts";
import type { Comparison, Fault } from "./fault.ts";
import { isEmpty, isHeeded, isIn, keysIn, MOST_ITEMS, tellingWords } from "./items.ts";

/** An answer of fewer words is a verdict or a figure, and owes only what it was told to give. */
const SHORT_ANSWER = 25;
/** A longer one may tell a whole medical history. */
const SHORT_INPUT = 600;

export function isLongAnswer({ parts }: Comparison): boolean {
  return parts.reduce((count, { tokens }) => count + tokens.length, 0) >= SHORT_ANSWER;
}

/** The last role's task names the field in an order to give it. "The deadline" names "Pay by" too. */
export function isAskedFor(field: Part, task: Part): boolean {
  const name = field.label?.words ?? [];
  const isDeadline = (nameOf(field) ?? "")
    .toLowerCase()
    .split(/[\s_]+/)
    .some((word) => WORDS.deadlines.has(word));
  return sentencesOf(task).some((sentence) => {
    const words = keysIn([sentence]);
    const named = name.filter((word) => isIn(word, words));
    const isNamed =
      named.length === name.length ||
      named.some((word) => WORDS.criticalNames.or(WORDS.hazards).has(word)) ||
      (isDeadline && field.values.some((value) => kindOf(value) === "date") && says(sentence, WORDS.dueWords));
    const isOrder = says(sentence, WORDS.including.or(WORDS.everyRow)) && !says(sentence, WORDS.negationsBefore);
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

/** A ban or a hazard that an input states and the role before passed on, in whatever form, belongs in the answer. */
export function findLostFromInputs(comparison: Comparison): Fault[] {
  if (!comparison.turn.isLast || !isLongAnswer(comparison)) return [];
  const inputs = comparison.received.parts.filter(
    (part) => part.source && "input" in part.source && !comparison.isKept(part),
  );
  return inputs.flatMap((from) =>
    sentencesOf(from)
      .slice(0, MOST_ITEMS)
      .flatMap((sentence): Fault[] => {
        const expected = lostBan(sentence, comparison);
        return expected ? [{ kind: "lost", subject: "fact", holds: false, isFirm: true, from, expected }] : [];
      }),
  );
}

const handedOver = remember(({ received }: Comparison) => {
  const parts = (received.senders[0] ?? []).filter(({ source }) => source && "role" in source);
  return { parts, words: keysIn(parts.map(wholeOf)) };
});

function lostBan(sentence: Region, comparison: Comparison): string | undefined {
  const { tokens, text } = sentence.part;
  const marks = WORDS.prohibitions.or(text.length > SHORT_INPUT ? WORDS.allergies : WORDS.hazards);
  const clause = split(sentence, (at) => keyAt(tokens, at) === ",").find((piece) => says(piece, marks));
  if (!clause || isEmpty(clause) || isHeeded(clause, comparison.regions)) return undefined;
  const handed = handedOver(comparison);
  const words = tellingWords(clause).filter((key) => key.length > 2);
  const isPickedUp =
    handed.parts.some((part) => says(wholeOf(part), WORDS.prohibitions.or(WORDS.hazards).or(WORDS.negationsBefore))) &&
    2 * words.filter((key) => isIn(key, handed.words)).length > words.length;
  const isThere = 4 * words.filter((key) => isIn(key, comparison.words())).length >= words.length;
  return isPickedUp && !isThere ? textIn(clause) : undefined;
}
