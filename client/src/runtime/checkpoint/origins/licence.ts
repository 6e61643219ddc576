// Whether a role was asked to choose a value, or to know it.
import { hasPhrase, keyAt, remember, WORDS } from "#language";
import { valuesIn } from "../excerpt.ts";
import { isLabelled, type Part, type Region, says, sentenceAround, sentencesOf, split, wordsIn } from "../parts.ts";
import type { Received } from "../received.ts";
import type { Choice, Task } from "../task.ts";
import { kindOf, quantityOf, type Value } from "../values/value.ts";
import { WordSet } from "../values/words.ts";
import type { Entry } from "./entries.ts";

const LONGEST_PLAIN_FIELD = 8;
const REACH = 8;
/** Stands for a year that a source leaves out. */
export const RECENT_YEAR = 2024;

/** The order names this field. "Profit after the discount" is worked out, though the discount is chosen. */
export function isChosenName(label: WordSet | undefined, { subject }: Choice): boolean {
  const words = label?.words ?? [];
  const isResult = words.some((word) => WORDS.computing.has(word) && !subject.has(word));
  return !isResult && words.some((word) => subject.has(word) && !WORDS.wholeParts.has(word));
}

/** What a choice must fit stays as it is: the "Delivery date" of "choose a start date that meets the delivery". */
export function mayReplace(label: WordSet | undefined, choice: Choice): boolean {
  return isChosenName(label, choice) && !label?.words.some((word) => choice.terms.has(word));
}

export function licenceFor(task: Task, parts: Part[], received: Received): (entry: Entry) => Entry["why"] {
  const labels = [...new Set(parts.map(({ label }) => label))];
  const withField = new Set(task.choices.filter((choice) => labels.some((label) => isChosenName(label, choice))));
  const isFirstTimetable = !received.parts.some((part) => isLabelled(part, WORDS.timetables));
  return (entry) => {
    const gap = gapFilledBy(entry, received);
    const choices = task.choices.filter(({ subject }) => gap.length === 0 || gap.some((word) => subject.has(word)));
    if (choices.some((choice) => answers(entry, choice, withField.has(choice)))) return "chosen";
    if (!task.retells && (isOffered(entry) || (isFirstTimetable && isInTimetable(entry)))) return "chosen";
    return isKnown(entry, task, received) ? "known" : undefined;
  };
}

/** The sentences in which a source says that a date is not known. */
export const gapsIn = remember(({ parts }: Received): Region[] =>
  parts.flatMap(sentencesOf).flatMap((sentence) => {
    const isOpen = (region: Region): boolean => says(region, WORDS.gaps) || isLabelled(region, WORDS.openNames);
    const isGap = (region: Region): boolean =>
      isOpen(region) &&
      (says(region, WORDS.dateNouns) ||
        (valuesIn(region).every(({ text }) => !/\d/.test(text)) && says(region, WORDS.gaps)));
    // "The first fitting is on 8 May, and the second is not yet booked."
    return isGap(sentence)
      ? [sentence]
      : split(sentence, (at) => keyAt(sentence.part.tokens, at) === ",").filter(isGap);
  }),
);

/** The words that a date's sentence shares with such a one. */
export function gapFilledBy({ part, value }: Entry, received: Received): string[] {
  if (kindOf(value) !== "date" || gapsIn(received).length === 0) return [];
  const known = gapWordsIn(received);
  const words = [
    ...wordsIn({ part, ...sentenceAround(part, value, REACH) }).map(({ key }) => key),
    ...(part.label?.words ?? []),
  ];
  return words.filter((word) => known.has(word) && !WORDS.dateNouns.has(word) && !WORDS.negationsBefore.has(word));
}

const gapWordsIn = remember(
  (received: Received): WordSet =>
    new WordSet(
      gapsIn(received).flatMap((gap) => [
        ...wordsIn(withSubject(gap)).map(({ key }) => key),
        ...(gap.part.place.field ? (gap.label?.words ?? []) : []),
      ]),
    ),
);

/** "They have not offered a day yet" speaks of what the sentence before it names. */
function withSubject(gap: Region): Region {
  const { part, from } = gap;
  const isLed = from > 1 && WORDS.pronouns.hasAt(part.tokens, from);
  return isLed ? { ...gap, from: sentenceAround(part, { from: from - 1, to: from - 1 }).from } : gap;
}

function isPlainField({ part, value }: Entry): boolean {
  return part.label !== undefined && part.tokens.length - (value.to - value.from) <= LONGEST_PLAIN_FIELD;
}

/**
 * What a role chooses comes with details of its own, such as times and portions. A date, a code or money must be what
 * the order asks for, and where that has a field, stand in it.
 */
function answers(entry: Entry, choice: Choice, hasField: boolean): boolean {
  const { part, value } = entry;
  const kind = kindOf(value);
  const isOpen = choice.kinds.size === 0 && kind !== "code";
  if (isChosenName(part.label, choice))
    return choice.kinds.has(kind) || (kind !== "code" && (kind !== "date" || (isOpen && isPlainField(entry))));
  const isDetail = kind !== "date" && kind !== "code" && !quantityOf(value)?.unit?.isMoney;
  if (choice.kinds.has(kind) || isDetail) return choice.isPlural || !hasField;
  const near = wordsIn({ part, from: Math.max(value.from - 2, 0), to: value.to + 1 });
  return (
    isOpen && !hasField && (near.some(({ key }) => choice.subject.has(key)) || (value.from <= 1 && isPlainField(entry)))
  );
}

function isInTimetable({ part, value }: Entry): boolean {
  return kindOf(value) === "time" && isLabelled(part, WORDS.timetables);
}

/** The output itself puts the value forward: "Suggested price", "I suggest 14 May". */
function isOffered(entry: Entry): boolean {
  const { part, value } = entry;
  if (kindOf(value) === "code") return false;
  const { from } = sentenceAround(part, value, REACH);
  return (
    (isPlainField(entry) && isLabelled(part, WORDS.proposals)) ||
    hasPhrase(part.tokens, WORDS.suggesting, from, value.from)
  );
}

/** Nobody knows a client's dates or phone by heart. A date may come with a citation, or from before all that was received. */
function isKnown({ part, value }: Entry, { knows, retells }: Task, { all }: Received): boolean {
  const reading = value.readings[0];
  if ((reading.kind === "code" && reading.form !== "id") || reading.kind === "time") return false;
  const isCited = (reach: number): boolean =>
    !retells && hasPhrase(part.tokens, WORDS.citations, sentenceAround(part, value, reach).from, value.from);
  if (reading.kind !== "date") return knows || (!quantityOf(value)?.unit && isCited(4));
  const isLater = ({ readings: [other] }: Value): boolean =>
    other.kind !== "date" || (other.year ?? RECENT_YEAR) > (reading.year ?? 0);
  const isHistory = !!reading.year && reading.year < RECENT_YEAR && all.every(({ values }) => values.every(isLater));
  return isHistory && (knows || isCited(6));
}
