// Finds the received values that an output changed or lost.

import type { Kept } from "#compiler";
import { nameKey, remember } from "#language";
import { originsOf, type Traced } from "../origins/entries.ts";
import { labelledLines, type Part, type Region, wholeOf } from "../parts.ts";
import type { Turn, ValueFinding } from "../types.ts";
import { kindOf, type Value } from "../values/value.ts";
import { nameWords, type WordSet } from "../values/words.ts";
import { isOnlyApplied } from "./applied.ts";
import { type Difference, differenceInText, differenceUnderLabel, isNotStated, type Passed } from "./compare.ts";
import { type Excerpt, valuesIn } from "./excerpt.ts";
import { labelFinder } from "./labels.ts";
import { presenceOf } from "./presence.ts";
import { figuresOf, MOST_ROWS, pairsOf, type Received, receivedBy, statedValue } from "./received.ts";
import { LONGEST_SHORT_VALUE, type Wanted, wantedOf } from "./wanted.ts";

interface Drift {
  expected: string;
  difference: Difference;
}

interface DriftFinding {
  finding: ValueFinding;
  /** The text that stands in the value's place. */
  at?: Excerpt;
}

interface Context extends Passed {
  turn: Turn;
  receivedFigures: Value[];
  fieldsNamed(name: WordSet): Region[];
  linesNamed(name: WordSet): Region[];
  asksForArithmetic: boolean;
}

export function findDrift(turn: Turn, parts: Part[], entries: Traced[], asksForArithmetic: boolean): DriftFinding[] {
  const received = receivedBy(turn);
  const keep = new Set(turn.keep?.map(keyOf));
  const owed = new Set(turn.owes?.map(keyOf));
  const kept = received.filter(({ source }) => keep.has(keyOf(source)) || owed.has(keyOf(source)));
  const regions = parts.map(wholeOf);
  const keptFigures = kept.flatMap(figuresOf);
  const context = {
    turn,
    entries,
    keptFigures,
    receivedFigures: kept.length > 0 ? [...keptFigures, ...received.slice(0, MOST_ROWS).flatMap(figuresOf)] : [],
    asksForArithmetic,
    regions,
    fieldsNamed: labelFinder(regions),
    linesNamed: labelFinder(parts.flatMap(labelledLines)),
  };
  // Of several values with one name, a role is compared with the kept one, else with the last.
  const others = new Map(received.map((value) => [nameKey(value.name), value]));
  for (const { name } of kept) others.delete(nameKey(name));

  return [
    ...kept.flatMap((value) =>
      driftOfKept(value, context, owed.has(keyOf(value.source))).map((drift) => findingOf(value, drift, true)),
    ),
    ...[...others.values()].flatMap((value) =>
      driftOfRestated(value, context).map((drift) => findingOf(value, drift, false)),
    ),
  ];
}

function keyOf(source: Kept): string {
  return JSON.stringify("input" in source ? [source.input] : [source.role, source.field]);
}

function findingOf({ source }: Received, { expected, difference }: Drift, holds: boolean): DriftFinding {
  if (difference.kind === "lost")
    return { finding: { kind: "lost", holds, source, expected, ...difference.part?.place } };
  const { at } = difference;
  const found = at.part.text.slice(at.start, at.end);
  return { at, finding: { kind: "changed", holds, source, expected, found, ...at.part.place } };
}

function driftOfKept(received: Received, context: Context, isOwed: boolean): Drift[] {
  const [only, ...otherRows] = received.rows;
  const isShort = only && otherRows.length === 0 && only.text.length <= LONGEST_SHORT_VALUE;
  if (isShort && isOnlyApplied(wantedOf(only.text, received.name), context, context.receivedFigures)) return [];
  const name = nameWords(received.name);
  const fields = context.fieldsNamed(name);
  const presenceInAll = remember((wanted: Wanted) => presenceOf(wanted, context.regions));
  const inFields = pairsOf(received, fields, context.turn).flatMap(({ wanted, region }) => {
    const difference = differenceUnderLabel(wanted, region, () => presenceInAll(wanted).state === "present");
    return difference ? [{ expected: wanted.text, difference }] : [];
  });
  if (inFields.length > 0) return inFields;

  const isSingle = received.rows.length === 1;
  if (!isSingle && !isOwed) return [];
  return received.rows.slice(0, MOST_ROWS).flatMap(({ text }) => {
    const wanted = statedValue(text, received.name);
    if (!wanted || (!isOwed && text.length > LONGEST_SHORT_VALUE)) return [];
    const presence = presenceOf(wanted, context.regions);
    const line = isSingle && presence.state === "absent" ? context.linesNamed(name)[0] : undefined;
    const onLine = line && differenceUnderLabel(wanted, line, () => false);
    const passed = isSingle || presence.state !== "present" ? context : { ...context, entries: [] };
    const difference =
      onLine?.kind === "changed" || (line && isNotStated(line))
        ? onLine
        : differenceInText(wanted, presence, passed, isOwed || fields.length > 0);
    return difference ? [{ expected: wanted.text, difference }] : [];
  });
}

/** With no `keep`, only a short input or a figure counts, and only under its own name. */
function driftOfRestated(received: Received, context: Context): Drift[] {
  const name = nameWords(received.name);
  const isInput = "input" in received.source;
  const regions = [...context.fieldsNamed(name), ...(received.rows.length === 1 ? context.linesNamed(name) : [])];
  if (regions.length === 0 || (received.rows.length === 1 && regions.length > 1)) return [];
  const origins = originsOf(context.entries);

  return pairsOf(received, regions, context.turn).flatMap(({ wanted, region }) => {
    const [figure, ...more] = wanted.values;
    const isFigure =
      figure &&
      more.length === 0 &&
      wanted.tokens.length - (figure.to - figure.from) <= 3 &&
      (isInput || kindOf(figure) !== "code");
    const isTerm =
      isInput && !figure && wanted.tokens.length <= 3 && region.to - region.from <= 3 && !/[.!?]$/.test(wanted.text);
    const isReworked = valuesIn(region).some(
      (value) => origins.get(value) === "proposed" || (context.asksForArithmetic && origins.get(value) === "derived"),
    );
    const difference =
      (isFigure || isTerm) && !isReworked ? differenceUnderLabel(wanted, region, () => !isTerm) : undefined;
    return difference?.kind === "changed" ? [{ expected: wanted.text, difference }] : [];
  });
}
