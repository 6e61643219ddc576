// A short input or a field that comes back under its own name, as a field, a labelled line or a part of a sentence.
import { nameKey, WORDS } from "#language";
import { type Excerpt, excerptAt, excerptOf, valuesIn, valuesOverlapping } from "../excerpt.ts";
import { isCalledResult } from "../origins/derivation.ts";
import { mayReplace } from "../origins/licence.ts";
import {
  isLabelled,
  isNotStated,
  linesOf,
  type Region,
  sentenceAround,
  textIn,
  underLabel,
  wholeOf,
  wordsIn,
} from "../parts.ts";
import { presenceOf } from "../presence/index.ts";
import { LONGEST_SHORT_VALUE, statedValue, type Wanted } from "../presence/wanted.ts";
import { isInput, nameOf } from "../received.ts";
import { couldReplace, resembles, sortOf } from "../values/likeness.ts";
import { restates } from "../values/same.ts";
import { termsIn } from "../values/terms.ts";
import { isCapitalised } from "../values/tokens.ts";
import { quantityOf, type Value } from "../values/value.ts";
import { isContentWord, type WordSet } from "../values/words.ts";
import type { Comparison, Fault } from "./fault.ts";
import { isHeeded } from "./items.ts";
import { namesakesOf } from "./namesakes.ts";
import { isReworkOf } from "./rework.ts";

export type Difference = Pick<Fault, "at" | "place" | "isLoose"> & { kind: "changed" | "lost"; expected: string };

type Named = Region & { label: WordSet; name: string };

const LONGEST_PLAIN_VALUE = 6;
const LONGEST_TERM = 4;
/** A text of more lines is a list, and is compared as rows are. */
const LONGEST_FORM = 300;
const MOST_SOUGHT_IN_SENTENCES = 60;

/** Compares a value with the field or the labelled line that bears its name. */
export function differenceUnderLabel(
  wanted: Wanted,
  region: Region,
  isElsewhere: () => boolean,
): Difference | undefined {
  const { part } = region;
  const changed = (at: Excerpt, expected = wanted.text, isLoose = false): Difference => ({
    kind: "changed",
    at,
    expected,
    isLoose,
  });
  const lost: Difference = { kind: "lost", place: part.place, expected: wanted.text };
  const isPlain =
    wordsIn(region).length <= LONGEST_PLAIN_VALUE && valuesIn(region).length <= Math.max(wanted.values.length, 1);
  const presence = presenceOf(wanted, [region]);
  if (presence.state === "present")
    return isPlain && isAltered(wanted, region) ? changed(excerptOf(region)) : undefined;
  if (presence.state !== "absent")
    return isPlain ? changed(excerptOf(region)) : changed(presence.at, wanted.text, true);
  if (isNotStated(region)) return lost;

  const { figure } = presence;
  if (!figure) return isPlain || !isElsewhere() ? changed(excerptOf(region), wanted.text, !isPlain) : undefined;
  const rivals = valuesIn(region).filter(
    (value) => couldReplace(figure, value) && !wanted.values.some((own) => own !== figure && restates(own, value)),
  );
  const rival = rivals.find((value) => resembles(figure, value)) ?? rivals[0];
  if (rival)
    return isPlain && wanted.tokens.length <= LONGEST_PLAIN_VALUE
      ? changed(excerptOf(region))
      : changed(excerptAt(part, rival), figure.text);
  if (isElsewhere()) return undefined;
  return isPlain && valuesIn(region).length > 0 ? changed(excerptOf(region)) : { ...lost, expected: figure.text };
}

/** The figure is there, but has gained a minus, or lost a term such as "plus VAT" that says what it means. */
function isAltered(wanted: Wanted, region: Region): boolean {
  const [figure, value] = [wanted.values[0], valuesIn(region)[0]].map((value) => value && quantityOf(value));
  if (!figure || !value) return false;
  const isDeduction = isLabelled({ label: wanted.name }, WORDS.deductions.or(WORDS.belowZero));
  const isNegated =
    figure.amount > 0 &&
    value.amount < 0 &&
    !isDeduction &&
    wanted.tokens.every(({ key }) => !WORDS.belowZero.has(key));
  const isOfTax = ({ sense }: { sense: string }): boolean => sense === "tax.excluded";
  return (
    isNegated || (wanted.terms.some(isOfTax) && !termsIn(region.part).some(isOfTax) && wordsIn(region).length === 0)
  );
}

export function compareNamed(comparison: Comparison): Fault[] {
  return namedValues(comparison).flatMap((named, index) => {
    const { part, label } = named;
    const fields = comparison.fieldsNamed(label);
    const stated = fields.filter((field) => !isNotStated(field));
    const regions =
      fields.length > 0 ? (stated.length > 0 ? stated : fields.slice(0, 1)) : comparison.linesNamed(label);
    const [figure, other] = valuesIn(named);
    // A bare count deep in a description is not what the field is.
    const isAside =
      !!figure && !quantityOf(figure)?.unit && wordsIn({ ...named, to: figure.from }).length > LONGEST_TERM;
    const isSought = index < MOST_SOUGHT_IN_SENTENCES && !!figure && !other && !isAside;
    const differs = regions.length === 1 && textIn(regions[0] as Region) !== textIn(named);
    const wanted = (differs || isSought) && statedValue(textIn(named), named.name);
    if (!wanted) return [];
    const name = named.from > 0 ? named.name : undefined;
    const [region, another] = regions;
    const underName = region && !another ? faultUnderName(wanted, named, region, comparison) : undefined;
    const faults = underName ? [underName] : isSought ? faultsInSentences(wanted, comparison) : [];
    // Words in quotation marks are to be reproduced, whatever else the role may revise.
    const mayRevise = comparison.task.revises && !/^["«“].*["»”]$/.test(textIn(named));
    const isResult = label.words.every((word) => comparison.task.results.has(word));
    const isAllowed = mayRevise || isResult || comparison.task.choices.some((choice) => mayReplace(label, choice));
    return faults.map((fault) => ({ ...fault, from: part, name, isAllowed: isAllowed && fault.kind === "changed" }));
  });
}

/** Each name with its latest value, unless that name is kept or has a value for each of several rows. */
function namedValues({ received, isKept }: Comparison): Named[] {
  const byName = new Map<string, Named | undefined>();
  for (const part of received.parts) if (isKept(part)) byName.set(nameKey(nameOf(part) ?? ""), undefined);
  for (const parts of received.senders) {
    const own = new Map<string, Named | undefined>();
    for (const part of parts) {
      const { label } = part;
      const whole = label && part.tokens.length > 0 ? [{ ...wholeOf(part), label, name: nameOf(part) ?? "" }] : [];
      const lines =
        linesOf(part).length > 1 && linesOf(part).length <= LONGEST_FORM && !part.place.field
          ? linesOf(part).flatMap((line) => underLabel(line) ?? [])
          : [];
      for (const named of [...whole, ...lines])
        own.set(nameKey(named.name), own.has(nameKey(named.name)) ? undefined : named);
    }
    for (const [key, named] of own) if (!byName.has(key)) byName.set(key, named);
  }
  return [...byName.values()].flatMap((named) => (named && textIn(named).length <= LONGEST_SHORT_VALUE ? named : []));
}

function faultUnderName(wanted: Wanted, named: Named, region: Region, comparison: Comparison): Fault | undefined {
  const isElsewhere = (): boolean => presenceOf(wanted, comparison.regions).state === "present";
  // A line of free text that has the same label may well be about something else.
  const isField = region.from === 0 && named.from === 0;
  if (isNotStated(region))
    return wanted.answer === false || isElsewhere()
      ? undefined
      : { kind: "lost", holds: isField, expected: wanted.text, place: region.part.place };

  const [figure, another] = wanted.values;
  // The figures of a list are compared row by row.
  if (another && linesOf(named.part).length > 2 && named.from === 0) return undefined;
  const isFigure = figure && (!another || isField);
  const isTerm = !figure && wanted.tokens.length <= LONGEST_TERM && withoutDots(region) <= LONGEST_TERM;
  const isRenamedHazard = isLabelled(named, WORDS.hazards) && isHeeded(named, [region]);
  if (!isFigure && (!isTerm || !isField || isLabelled(named, WORDS.judgements) || isRenamedHazard)) return undefined;
  const difference = differenceUnderLabel(wanted, region, () => !isTerm);
  if (difference?.kind !== "changed" || valuesIn(region).some((value) => isReworked(value, comparison)))
    return undefined;
  // Of several figures a role may pass on some, and add others.
  const rival = difference.at && valuesOverlapping(difference.at)[0];
  if (rival && wanted.values.some((own) => couldReplace(own, rival) && isReworkOf(own, rival, comparison)))
    return undefined;
  const isMiscopied =
    !!rival &&
    wanted.values.some((own) => resembles(own, rival) && !comparison.states(own)) &&
    comparison.entryOf(rival).origin !== "received";
  const isOnlyOfItsSort = (values: Value[]): boolean =>
    !!rival && values.filter((value) => sortOf(value) === sortOf(rival)).length === 1;
  // "10 days, 80 photos" has one length of time, so another in its place is no new figure.
  const isReplaced =
    isField &&
    !!rival &&
    sortOf(rival) !== "amount" &&
    isOnlyOfItsSort(wanted.values) &&
    isOnlyOfItsSort(valuesIn(region)) &&
    wanted.values.length === valuesIn(region).length &&
    !isElsewhere();
  const isSole =
    !another &&
    valuesIn(region).length === 1 &&
    (wordsIn(region).length <= LONGEST_PLAIN_VALUE || (!!rival && comparison.entryOf(rival).origin === "unknown"));
  if (
    isFigure &&
    (!(isSole || isMiscopied || isReplaced) ||
      (presenceOf(wanted, [region]).state === "absent" &&
        !isAltered(wanted, region) &&
        wanted.values.every((own) => valuesIn(region).some((value) => restates(own, value)))))
  )
    return undefined;
  if (isFigure)
    return isField || !isLabelled(named, WORDS.commonNames) || named.label.words.length > 1
      ? { ...difference, holds: isField }
      : undefined;
  // Words that have nothing in common may be synonyms, unless they are names.
  const presence = presenceOf(wanted, [region]);
  const written = region.part.tokens
    .slice(region.from, region.to)
    .filter((token) => isContentWord(token) || isCapitalised(token));
  const isName = [wanted.words, written].every((words) => words.length > 1 && words.every(isCapitalised));
  const isFromInput = isInput(named.part);
  const isBare = wordsIn(region).every(({ key }) => wanted.nouns.has(key));
  const holds = isName || isBare || presence.state === "reversed" || (isFromInput && wanted.words.every(isCapitalised));
  return holds || isFromInput || (presence.state === "absent" && presence.remnant)
    ? { ...difference, holds }
    : undefined;
}

/** In tokens. The dots of initials make a name no longer. */
function withoutDots({ part, from, to }: Region): number {
  return part.tokens.slice(from, to).filter(({ key }) => key !== ".").length;
}

/** The role was told to calculate, and the new figure follows. */
function isReworked(value: Value, { entryOf, task }: Comparison): boolean {
  const { origin, miscount } = entryOf(value);
  return (
    task.computes &&
    (origin === "derived" || origin === "possible" || miscount !== undefined) &&
    (origin === "derived" || isCalledResult(entryOf(value)))
  );
}

/** "It fits the budget of $1,100", where the budget is $900 and $1,100 is the price of an offer. */
function faultsInSentences(wanted: Wanted, comparison: Comparison): Fault[] {
  const [figure] = wanted.values as [Value];
  const [word = "", another] = wanted.name.words;
  if (!another && WORDS.commonNames.or(WORDS.qualifiers).has(word)) return [];
  const isSoNamedInSources = (value: Value): boolean =>
    comparison.received.all.some((part) =>
      part.values.some(
        (other) =>
          restates(other, value) &&
          wordsIn({ part, ...sentenceAround(part, other, 6) }).some(({ key }) => wanted.name.has(key)),
      ),
    );
  // A result that has a field of another name is not this value worked out anew.
  const hasOwnField = (value: Value): boolean =>
    comparison.parts.some(
      ({ label, values }) =>
        label &&
        !label.words.some((word) => wanted.name.has(word)) &&
        values.some((other) => other !== value && restates(other, value)),
    );
  // A bare number after the name, as in "Option 2", numbers the thing and is not its price.
  const isLike = (value: Value): boolean =>
    couldReplace(figure, value) &&
    (sortOf(value) === sortOf(figure) || !!quantityOf(value)?.unit || resembles(figure, value));
  return namesakesOf(wanted, comparison.entries)
    .filter(({ entry: { value }, isExact }) => isExact && isLike(value) && !restates(figure, value))
    .slice(0, 3)
    .filter(
      ({ entry: { value, origin } }) =>
        origin !== "minor" &&
        (!isReworked(value, comparison) || hasOwnField(value)) &&
        !isReworkOf(figure, value, comparison) &&
        !isSoNamedInSources(value),
    )
    .map(({ entry: { part, value, origin } }) => ({
      kind: "changed",
      // The figure of a longer description is not surely what its name stands for.
      holds: origin !== "derived" && origin !== "proposed" && wanted.words.length <= LONGEST_TERM,
      expected: figure.text,
      at: excerptAt(part, value),
    }));
}
