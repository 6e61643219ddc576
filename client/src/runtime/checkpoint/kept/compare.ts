import { WORDS } from "#language";
import type { Traced } from "../origins/entries.ts";
import type { Part, Region } from "../parts.ts";
import { restates } from "../values/same.ts";
import { kindOf, quantityOf, type Value } from "../values/value.ts";
import { isContentWord } from "../values/words.ts";
import { type Excerpt, excerptAt, type Presence, sentenceOf, valuesIn } from "./excerpt.ts";
import { namesakesOf } from "./namesakes.ts";
import { isDenied } from "./negation.ts";
import { presenceOf } from "./presence.ts";
import { bestRival, couldReplace, isEquatedWith, type Rival } from "./rivals.ts";
import type { Wanted } from "./wanted.ts";
import { findName } from "./words.ts";

/** An output, cut up for comparing. */
export interface Passed {
  regions: Region[];
  entries: Traced[];
  /** The figures of all the kept values. */
  keptFigures: Value[];
}

export type Difference = { kind: "changed"; at: Excerpt } | { kind: "lost"; part?: Part };

const LONGEST_PLAIN_VALUE = 6;

/** Compares a value with the field or the labelled line that bears its name. */
export function differenceUnderLabel(
  wanted: Wanted,
  region: Region,
  isElsewhere: () => boolean,
): Difference | undefined {
  const { part, from, to } = region;
  const presence = presenceOf(wanted, [region]);
  if (presence.state === "present") return undefined;
  if (presence.state !== "absent") return { kind: "changed", at: presence.at };
  if (isNotStated(region)) return { kind: "lost", part };

  const { figure } = presence;
  const whole = { part, start: part.tokens[from]?.start ?? 0, end: part.tokens[to - 1]?.end ?? 0 };
  const isPlain = part.tokens.slice(from, to).filter(isContentWord).length <= LONGEST_PLAIN_VALUE;
  if (!figure) return isPlain || !isElsewhere() ? { kind: "changed", at: whole } : undefined;
  const rival = valuesIn(region).find(
    (value) => couldReplace(figure, value) && !wanted.values.some((own) => own !== figure && restates(own, value)),
  );
  if (rival) return { kind: "changed", at: isPlain ? whole : excerptAt(part, rival) };
  if (isElsewhere()) return undefined;
  return isPlain && valuesIn(region).length > 0 ? { kind: "changed", at: whole } : { kind: "lost", part };
}

/** Compares a value with a whole output. Leaving it out is a fault only if the role had to pass it on. */
export function differenceInText(
  wanted: Wanted,
  presence: Presence,
  passed: Passed,
  isOwed: boolean,
): Difference | undefined {
  if (presence.state === "reversed") return { kind: "changed", at: presence.at };
  if (presence.state !== "absent") return changedTo(rivalUnderSameName(wanted, passed));

  const { figure, remnant } = presence;
  const rival =
    figure && bestRival(wanted, figure, passed.entries, (rival) => isOwed || isMiscopyOf(wanted, figure, rival));
  if (rival) return changedTo(rival);
  const denial =
    wanted.isAvoided && !wanted.isNegated
      ? passed.regions
          .flatMap((region) => findName(wanted, region))
          .find((place) => isDenied(place.part, place, () => false) || (!remnant && namesAnother(place)))
      : undefined;
  if (denial) return { kind: "changed", at: sentenceOf(denial) };
  if (!isOwed) return undefined;
  return remnant ? { kind: "changed", at: remnant } : { kind: "lost" };
}

function changedTo(rival: Rival | undefined): Difference | undefined {
  return rival && { kind: "changed", at: excerptAt(rival.entry.part, rival.entry.value) };
}

/** A value that bears the kept one's name, though it has no source or is another kept value. */
function rivalUnderSameName(wanted: Wanted, { entries, keptFigures }: Passed): Rival | undefined {
  const [figure, another] = wanted.values;
  if (!figure || another) return undefined;
  const namesakes = namesakesOf(wanted, entries);
  if (namesakes.size === 0) return undefined;
  const isUnderOwnName = entries.some(
    (entry) => (namesakes.has(entry) || isInOwnField(wanted, entry)) && restates(figure, entry.value),
  );
  // Bare numbers are too often equal by chance to tell.
  const isTraded = (value: Value): boolean =>
    !isUnderOwnName &&
    (kindOf(value) !== "amount" || quantityOf(value)?.unit !== undefined) &&
    keptFigures.some((kept) => restates(kept, value));
  return bestRival(
    wanted,
    figure,
    entries,
    ({ entry, isNamed }) => isNamed && (entry.origin === "unknown" || isTraded(entry.value)),
  );
}

/** Whether a rival is a wrong copy of a figure that the role was free to omit, and not an unrelated value. */
function isMiscopyOf(wanted: Wanted, figure: Value, { entry, isNamed, isAlike }: Rival): boolean {
  const { origin, part } = entry;
  if (isNamed && isEquatedWith(wanted, entry)) return true;
  if (origin === "derived") return false;
  if (isNamed) return origin !== "received" || isAlike;
  // A field with a name of its own holds some other thing, however like the kept value it looks.
  const isProse = !part.label || part.tokens.length > 2 * LONGEST_PLAIN_VALUE;
  return isAlike && isProse && (origin === "unknown" || kindOf(figure) === "amount");
}

function isInOwnField({ name }: Wanted, { part }: Traced): boolean {
  return part.label?.words.some((word) => name.has(word)) ?? false;
}

/** "Allergic to X", «аллергия на X». */
function namesAnother({ part: { tokens }, to }: Region): boolean {
  const [link, object] = tokens.slice(to, to + 2);
  return (
    WORDS.objectLinks.has(link?.key) &&
    object !== undefined &&
    isContentWord(object) &&
    !WORDS.genericWords.has(object.key)
  );
}

export function isNotStated({ part, from, to }: Region): boolean {
  return from === to || WORDS.notStated.endAt(part.tokens, from) === to;
}
