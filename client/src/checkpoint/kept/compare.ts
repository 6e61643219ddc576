import { WORDS } from "../../../../server/src/lexicon/values/index.ts";
import type { Traced } from "../origins/entries.ts";
import type { Part, Region } from "../parts.ts";
import { restates } from "../values/same.ts";
import { kindOf, quantityOf, type Value } from "../values/value.ts";
import { isContentWord } from "../values/words.ts";
import { isDenied } from "./negation.ts";
import { presenceOf } from "./presence.ts";
import { couldReplace, isEquatedWith, isNamedAs, rivalsOf } from "./rivals.ts";
import { type Presence, type Sighting, sentenceOf, valuesIn } from "./sighting.ts";
import type { Wanted } from "./wanted.ts";
import { findName } from "./words.ts";

/** An output, cut up for comparing. */
export interface Passed {
  regions: Region[];
  entries: Traced[];
  /** The figures of all the kept values. */
  keptFigures: Value[];
}

export type Difference = { kind: "changed"; at: Sighting } | { kind: "lost"; part?: Part };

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
  if (rival) return { kind: "changed", at: isPlain ? whole : sightingOfValue(part, rival) };
  if (isElsewhere()) return undefined;
  return isPlain && valuesIn(region).length > 0 ? { kind: "changed", at: whole } : { kind: "lost", part };
}

/** Compares a value with a whole output. Unless it is owed, silence about it is no fault. */
export function differenceInText(
  wanted: Wanted,
  presence: Presence,
  { regions, entries, keptFigures }: Passed,
  isOwed: boolean,
): Difference | undefined {
  if (presence.state === "reversed") return { kind: "changed", at: presence.at };
  const figure =
    presence.state === "absent" ? presence.figure : wanted.values.length === 1 ? wanted.values[0] : undefined;
  const isUnderOwnName = entries.some(
    (entry) => figure && restates(figure, entry.value) && (isNamedAs(wanted, entry) || isInOwnField(wanted, entry)),
  );
  // Another kept value has taken its name. Bare numbers are too often equal by chance to tell.
  const isTraded = (value: Value): boolean =>
    !isUnderOwnName &&
    (kindOf(value) !== "amount" || quantityOf(value)?.unit !== undefined) &&
    keptFigures.some((kept) => restates(kept, value));
  const rival = (figure ? rivalsOf(wanted, figure, entries) : []).find(({ entry, isNamed, isAlike }) => {
    const { origin, part, value } = entry;
    if (presence.state === "present") return isNamed && (origin === "unknown" || isTraded(value));
    if (isOwed || (isNamed && isEquatedWith(wanted, entry))) return true;
    // A field with a name of its own holds some other thing, however like the kept value it looks.
    const isProse = !part.label || part.tokens.length > 2 * LONGEST_PLAIN_VALUE;
    return isNamed
      ? origin !== "derived" && (origin !== "received" || isAlike)
      : isAlike && isProse && origin !== "derived" && (origin === "unknown" || kindOf(figure as Value) === "amount");
  });
  if (rival) return { kind: "changed", at: sightingOfValue(rival.entry.part, rival.entry.value) };
  if (presence.state !== "absent") return undefined;

  const denial =
    wanted.isAvoided && !wanted.isNegated
      ? regions
          .flatMap((region) => findName(wanted, region))
          .find((place) => isDenied(place.part, place, () => false) || (!presence.remnant && namesAnother(place)))
      : undefined;
  if (denial) return { kind: "changed", at: sentenceOf(denial) };
  if (!isOwed) return undefined;
  return presence.remnant ? { kind: "changed", at: presence.remnant } : { kind: "lost" };
}

function isInOwnField({ name }: Wanted, { part }: Traced): boolean {
  return part.label?.words.some((word) => name.has(word)) ?? false;
}

/** "Allergic to X", «аллергия на X». */
function namesAnother({ part: { tokens }, to }: Region): boolean {
  const [link, object] = tokens.slice(to, to + 2);
  return (
    /^(to|на)$/.test(link?.key ?? "") &&
    object !== undefined &&
    isContentWord(object) &&
    !WORDS.genericWords.has(object.key)
  );
}

function sightingOfValue(part: Part, { start, end }: Value): Sighting {
  return { part, start, end };
}

export function isNotStated({ part, from, to }: Region): boolean {
  return from === to || WORDS.notStated.endAt(part.tokens, from) === to;
}
