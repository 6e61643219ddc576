// The values that `keep` names. They may change nowhere in an output, and a role that owes one may not leave it out.
import { groupBy, remember, UNITS, WORDS } from "#language";
import { excerptAt, type Presence, sentenceOf } from "../excerpt.ts";
import type { Entry } from "../origins/entries.ts";
import { isLabelled, isNotStated, type Part, type Region } from "../parts.ts";
import { presenceOf } from "../presence/index.ts";
import { isDenied } from "../presence/negation.ts";
import { LONGEST_SHORT_VALUE, statedValue, type Wanted } from "../presence/wanted.ts";
import { findName } from "../presence/words.ts";
import { isAmong, nameOf } from "../received.ts";
import { couldReplace, hasSameDigits, keyOf, resembles } from "../values/likeness.ts";
import { restates } from "../values/same.ts";
import { kindOf, quantityOf, type Value } from "../values/value.ts";
import { isContentWord } from "../values/words.ts";
import type { Comparison, Fault } from "./fault.ts";
import { type Difference, differenceUnderLabel } from "./named.ts";
import { namesakesOf } from "./namesakes.ts";

/** Bounds the pairwise comparison of two texts that are full of figures. */
const MOST_COMPARED = 2000;
/** The later figures of a long kept text are known by their digits alone. */
const MOST_RESTATED = 50;
const LONGEST_PLAIN_FIELD = 12;

/** A field with a value for each of several rows is compared as rows are, and here only looked for. */
export function compareKept(comparison: Comparison): Fault[] {
  const kept = comparison.received.parts.filter(comparison.isKept);
  const withRows = new Set(kept.filter(({ place, tokens }) => place.record && tokens.length > 0).map(nameOf));
  const texts = new Set(comparison.parts.map(({ text }) => text));
  return kept.flatMap((from) => {
    const isOwed = isAmong(from, comparison.turn.owes);
    const hasRows = withRows.has(nameOf(from));
    const wanted = (!hasRows || (isOwed && !texts.has(from.text))) && statedValue(from.text, nameOf(from));
    if (!wanted) return [];
    const differences = hasRows
      ? lossOf(wanted, presenceOf(wanted, comparison.regions))
      : differencesOf(wanted, isOwed, comparison);
    return differences.map((difference) => ({ ...difference, holds: true, isFirm: true, from }));
  });
}

function lossOf(wanted: Wanted, presence: Presence): Difference[] {
  if (presence.state !== "absent") return [];
  const expected = wanted.text.length > LONGEST_SHORT_VALUE ? presence.figure?.text : undefined;
  return [{ kind: "lost", expected: expected ?? wanted.text }];
}

function differencesOf(wanted: Wanted, isOwed: boolean, comparison: Comparison): Difference[] {
  const presenceInAll = remember((wanted: Wanted) => presenceOf(wanted, comparison.regions));
  if (isApplied(wanted, comparison) && presenceInAll(wanted).state === "absent") return [];
  const fields = comparison.fieldsNamed(wanted.name);
  const stated = fields.filter((field) => !isNotStated(field));
  // A list may be spread over rows, or over fields, and is then looked for in the whole output.
  const isSpread = stated.length > 1 && wanted.values.length + wanted.words.length > 1;
  const inFields = (isSpread ? [] : stated.length > 0 ? stated : fields).flatMap(
    (field) => differenceUnderLabel(wanted, field, () => presenceInAll(wanted).state === "present") ?? [],
  );
  if (inFields.length > 0 || (!isOwed && wanted.text.length > LONGEST_SHORT_VALUE)) return inFields;

  const presence = presenceInAll(wanted);
  const line = presence.state === "absent" ? comparison.linesNamed(wanted.name)[0] : undefined;
  const onLine = line && differenceUnderLabel(wanted, line, () => false);
  if (onLine && (onLine.kind === "changed" || isNotStated(line))) return [onLine];
  return differenceInText(wanted, presence, isOwed || fields.length > 0, comparison);
}

/** Leaving a value out is a fault only if the role had to pass it on. */
function differenceInText(wanted: Wanted, presence: Presence, isOwed: boolean, comparison: Comparison): Difference[] {
  const loosely = (at: Difference["at"]): Difference[] => [
    { kind: "changed", at, expected: wanted.text, isLoose: true },
  ];
  if (presence.state === "reversed") return loosely(presence.at);
  const figure =
    presence.state === "absent" ? presence.figure : wanted.values.length === 1 ? wanted.values[0] : undefined;
  const rival = figure && rivalOf(wanted, figure, presence.state === "absent", isOwed, comparison);
  if (rival) return [{ kind: "changed", at: excerptAt(rival.part, rival.value), expected: figure.text }];
  if (presence.state !== "absent") return [];

  const { remnant } = presence;
  const denial = (wanted.isAvoided && !wanted.isNegated ? comparison.regions : [])
    .flatMap((region) => findName(wanted, region))
    .find((place) => isDenied(place.part, place, () => false) || (!remnant && namesAnother(place)));
  if (denial) return loosely(sentenceOf(denial));
  return !isOwed ? [] : remnant ? loosely(remnant) : lossOf(wanted, presence);
}

/** The value that stands in the place of a kept figure: one that bears its name, or else a stray one that is like it. */
function rivalOf(
  wanted: Wanted,
  figure: Value,
  isAbsent: boolean,
  isOwed: boolean,
  { entries }: Comparison,
): Entry | undefined {
  const own = groupBy(wanted.values.slice(MOST_RESTATED), keyOf);
  const differs = ({ value }: Entry): boolean =>
    couldReplace(figure, value) &&
    !own.get(keyOf(value)) &&
    !wanted.values.slice(0, MOST_RESTATED).some((other) => restates(other, value));
  const namesakes = namesakesOf(wanted, entries).slice(0, MOST_COMPARED);
  const isUnderOwnName = namesakes.some(({ entry }) => restates(figure, entry.value));
  const named = namesakes.find(({ entry, isExact }) => {
    const { origin, value } = entry;
    if (!differs(entry)) return false;
    if (origin === "unknown" || (isAbsent && isOwed)) return true;
    if (isExact)
      return isAbsent || !isUnderOwnName
        ? origin !== "minor" || isAbsent
        : origin === "received" && !!quantityOf(value)?.unit && !isLabelled({ label: wanted.name }, WORDS.commonNames);
    return isAbsent && (origin === "received" ? resembles(figure, value) : origin === "minor" || origin === "proposed");
  });
  if (named || !isAbsent) return named?.entry;

  const strays = entries.slice(0, MOST_COMPARED).filter(differs);
  // Seat 14D shares its number with the kept 14C, and that is not a source of its own.
  const sharesItsNumber = ({ origin, value }: Entry): boolean =>
    hasSameDigits(figure, value) ||
    (kindOf(figure) === "code" && (origin === "minor" || value.text.slice(0, -1) === figure.text.slice(0, -1)));
  // A field with a name of its own holds some other thing, however like the kept value it looks.
  const isProse = ({ label, tokens }: Part): boolean => !label || tokens.length > LONGEST_PLAIN_FIELD;
  const alike = strays.find((entry) => {
    const isStray =
      entry.origin === "unknown" ||
      (sharesItsNumber(entry) && !quantityOf(entry.value)?.isCount && (isOwed || kindOf(figure) === "amount"));
    return isStray && (isOwed || isProse(entry.part)) && resembles(figure, entry.value);
  });
  return alike ?? (isOwed ? strays.find(({ origin }) => origin === "unknown") : undefined);
}

/** "Allergic to X", «аллергия на X». */
function namesAnother({ part: { tokens }, to }: Region): boolean {
  const [link, object] = tokens.slice(to, to + 2);
  return WORDS.objectLinks.has(link?.key) && !!object && isContentWord(object) && !WORDS.genericWords.has(object.key);
}

const MOST_BASES = 50;

/** A rate that a role applies has been passed on, though it is not repeated. A percentage may be taken, added or taken off. */
function isApplied({ values, tokens }: Wanted, { entries, received }: Comparison): boolean {
  const [figure, another] = values;
  const { amount = 0, unit, per } = (figure && !another && quantityOf(figure)) || {};
  if (!figure || !unit) return false;
  const isPerItem = per || tokens.slice(figure.to, figure.to + 2).some(({ key }) => WORDS.perItem.has(key));
  const factors =
    unit === UNITS.percent ? [amount / 100, 1 + amount / 100, 1 - amount / 100] : isPerItem ? [amount] : [];
  const own = entries.slice(0, MOST_BASES);
  if (factors.length === 0 || own.some(({ origin, value }) => origin === "unknown" && couldReplace(figure, value)))
    return false;
  const amountsOf = (values: Value[]) => values.slice(0, MOST_BASES).flatMap((value) => quantityOf(value) ?? []);
  const bases = [
    ...amountsOf(received.parts.flatMap(({ values }) => values)),
    ...amountsOf(own.map(({ value }) => value)),
  ];
  return amountsOf(
    own.filter(({ origin }) => origin === "derived" || origin === "possible").map(({ value }) => value),
  ).some((result) =>
    bases.some(
      (base) =>
        base !== result &&
        factors.some((factor) => Math.abs(base.amount * factor - result.amount) <= Math.min(result.step, 1) / 2),
    ),
  );
}
