// Finds, in an output, the values that answer the task's orders to choose.
import { WORDS } from "#language";
import type { Part } from "../parts.ts";
import { kindOf } from "../values/value.ts";
import { isContentWord } from "../values/words.ts";
import { type Choice, fillsChosenField, isPlainField, isSaidOfChoice } from "./choices.ts";
import type { Traced } from "./entries.ts";

/** Marks as proposed the values that answer a choice for which no field is named. */
export function markChosen(choices: Choice[], parts: Part[], entries: Traced[]): boolean {
  const chosen = choices.flatMap((choice) =>
    choice.kinds.size > 0 ? chosenByKind(choice, entries) : chosenByLayout(choice, parts, entries),
  );
  for (const entry of chosen) entry.origin = "proposed";
  return chosen.length > 0;
}

/** An order such as "decide on the retainer" may want a figure or a name. A figure alone in a field is taken for its answer. */
function chosenByLayout({ subject }: Choice, parts: Part[], entries: Traced[]): Traced[] {
  const figures = entries.filter(({ origin, value }) => origin === "unknown" && kindOf(value) !== "code");
  const isAnswered = parts.some(({ label }) =>
    label?.words.some((word) => subject.has(word) && !WORDS.wholeParts.has(word)),
  );
  const isItsSubject = ({ part, value }: Traced): boolean =>
    part.tokens
      .slice(Math.max(value.from - 2, 0), value.to + 1)
      .some((token) => isContentWord(token) && subject.has(token.key));
  return isAnswered
    ? []
    : figures
        .filter((entry) => isItsSubject(entry) || (entry.value.from <= 1 && isPlainField(entry.part, entry.value)))
        .slice(0, 1);
}

/** What a sentence about the choice says, or else the first value of its kind. */
function chosenByKind(choice: Choice, entries: Traced[]): Traced[] {
  return [...choice.kinds].flatMap((kind) => {
    const candidates = entries.filter(({ value }) => kindOf(value) === kind);
    const unknown = candidates.filter(({ origin }) => origin === "unknown");
    const hasField = candidates.some(
      ({ part, value }) => fillsChosenField(part, value, [choice]) && part.values[0] === value,
    );
    if (hasField) return unnamedAnswers(choice, entries, unknown);
    if (choice.isPlural) return unknown;
    const spokenOf = candidates.filter(
      ({ part, value, origin }) =>
        (origin === "unknown" || origin === "derived") && isSaidOfChoice(part, value, choice),
    );
    const answers = spokenOf.length > 0 ? spokenOf.filter(({ origin }) => origin === "unknown") : unknown.slice(0, 1);
    return choice.kinds.size === 1 ? [...answers, ...unnamedAnswers(choice, entries, unknown)] : answers;
  });
}

/** When an order lists more things than there are fields named after it, other fields hold the rest. */
function unnamedAnswers(choice: Choice, entries: Traced[], unknown: Traced[]): Traced[] {
  if (choice.objects === 1) return [];
  const named = new Set(
    entries.filter(({ part, value }) => fillsChosenField(part, value, [choice])).map(({ part }) => part),
  );
  return unknown
    .filter(({ part, value }) => value.from <= 1 && isPlainField(part, value))
    .slice(0, Math.max(choice.objects - named.size, 0));
}
