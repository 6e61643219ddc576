// Finds the received values that an output changed or lost.
import type { Kept } from "../../../../server/src/protocol.ts";
import { nameKey } from "../../../../server/src/text/names.ts";
import type { Traced } from "../origins/entries.ts";
import { labelledLines, type Part, type Region, textOf, wholeOf } from "../parts.ts";
import type { Cell, Turn, ValueFinding } from "../types.ts";
import { scan } from "../values/read.ts";
import { kindOf, type Value } from "../values/value.ts";
import { isLabelFor, nameWords } from "../values/words.ts";
import { isOnlyApplied } from "./applied.ts";
import { type Difference, differenceInText, differenceUnderLabel, isNotStated, type Passed } from "./compare.ts";
import { presenceOf } from "./presence.ts";
import { type Sighting, valuesIn } from "./sighting.ts";
import { LONGEST_SHORT_VALUE, type Wanted, wantedOf } from "./wanted.ts";

/** An input, or a field of an earlier handoff with a value for each of its records. */
interface Received {
  source: Kept;
  name: string;
  rows: { text: string; cells: Record<string, Cell> }[];
}

interface Drift {
  expected: string;
  difference: Difference;
}

interface DriftFinding {
  finding: ValueFinding;
  /** The text that stands in the value's place. */
  at?: Sighting;
}

interface Context extends Passed {
  turn: Turn;
  receivedFigures: Value[];
  lines: Region[];
  isAsked: boolean;
}

/** The rows of a field that are looked for in free text, each in a pass of its own. */
const MOST_ROWS = 50;

export function findDrift(turn: Turn, parts: Part[], entries: Traced[], isAsked: boolean): DriftFinding[] {
  const received = receivedBy(turn);
  const isIn = (list: Kept[] | undefined, { source }: Received): boolean =>
    list?.some((kept) => isSameSource(kept, source)) ?? false;
  const kept = received.filter((value) => isIn(turn.keep, value) || isIn(turn.owes, value));
  const keptFigures = kept.flatMap(figuresOf);
  const context = {
    turn,
    entries,
    keptFigures,
    receivedFigures: kept.length > 0 ? [...keptFigures, ...received.slice(0, MOST_ROWS).flatMap(figuresOf)] : [],
    isAsked,
    regions: parts.map(wholeOf),
    lines: parts.flatMap(labelledLines),
  };
  // Of several values with one name, a role is compared with the kept one, else with the last.
  const others = new Map(received.map((value) => [nameKey(value.name), value]));
  for (const { name } of kept) others.delete(nameKey(name));

  return [
    ...kept.flatMap((value) =>
      driftOfKept(value, context, isIn(turn.owes, value)).map((drift) => findingOf(value, drift, true)),
    ),
    ...[...others.values()].flatMap((value) =>
      driftOfRestated(value, context).map((drift) => findingOf(value, drift, false)),
    ),
  ];
}

function receivedBy({ inputs, handoffs = [] }: Turn): Received[] {
  const fields = handoffs.flatMap(({ role, output: { records } }) =>
    [...new Set(records.flatMap(Object.keys))].map((field) => ({
      source: { role, field },
      name: field,
      rows: records.map((cells) => ({ text: textOf(cells[field]), cells })),
    })),
  );
  const given = Object.entries(inputs).map(([input, text]) => ({
    source: { input },
    name: input,
    rows: [{ text, cells: {} }],
  }));
  return [...given, ...fields];
}

function figuresOf({ rows: [row] }: Received): Value[] {
  return row && row.text.length <= LONGEST_SHORT_VALUE ? scan(row.text).values : [];
}

function isSameSource(a: Kept, b: Kept): boolean {
  return "input" in a ? "input" in b && a.input === b.input : "role" in b && a.role === b.role && a.field === b.field;
}

function findingOf({ source }: Received, { expected, difference }: Drift, holds: boolean): DriftFinding {
  if (difference.kind === "lost")
    return { finding: { kind: "lost", holds, source, expected, ...difference.part?.place } };
  const { at } = difference;
  return {
    at,
    finding: {
      kind: "changed",
      holds,
      source,
      expected,
      found: at.part.text.slice(at.start, at.end),
      ...at.part.place,
    },
  };
}

function statedValue(text: string, name: string): Wanted | undefined {
  const wanted = wantedOf(text, name);
  const isEmpty = isNotStated(wholeOf({ ...wanted, place: {} }));
  return isEmpty || wanted.values.length + wanted.words.length === 0 ? undefined : wanted;
}

function driftOfKept(received: Received, context: Context, isOwed: boolean): Drift[] {
  const [only, ...otherRows] = received.rows;
  const isShort = only && otherRows.length === 0 && only.text.length <= LONGEST_SHORT_VALUE;
  if (isShort && isOnlyApplied(wantedOf(only.text, received.name), context, context.receivedFigures)) return [];
  const name = nameWords(received.name);
  const isForIt = ({ label }: Region): boolean => label !== undefined && isLabelFor(label, name);
  const fields = context.regions.filter(isForIt);
  const inFields = pairsOf(received, fields, context.turn).flatMap(({ wanted, region }) => {
    const difference = differenceUnderLabel(
      wanted,
      region,
      () => presenceOf(wanted, context.regions).state === "present",
    );
    return difference ? [{ expected: wanted.text, difference }] : [];
  });
  if (inFields.length > 0) return inFields;

  const isSingle = received.rows.length === 1;
  if (!isSingle && !isOwed) return [];
  return received.rows.slice(0, MOST_ROWS).flatMap(({ text }) => {
    const wanted = statedValue(text, received.name);
    if (!wanted || (!isOwed && text.length > LONGEST_SHORT_VALUE)) return [];
    const presence = presenceOf(wanted, context.regions);
    const line = isSingle && presence.state === "absent" ? context.lines.find(isForIt) : undefined;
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
  const regions = [...context.regions, ...(received.rows.length === 1 ? context.lines : [])].filter(
    ({ label }) => label && isLabelFor(label, name),
  );
  if (regions.length === 0 || (received.rows.length === 1 && regions.length > 1)) return [];
  const origins = new Map(context.entries.map(({ value, origin }) => [value, origin]));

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
      (value) => origins.get(value) === "proposed" || (context.isAsked && origins.get(value) === "derived"),
    );
    const difference =
      (isFigure || isTerm) && !isReworked ? differenceUnderLabel(wanted, region, () => !isTerm) : undefined;
    return difference?.kind === "changed" ? [{ expected: wanted.text, difference }] : [];
  });
}

/** Each field of the output, with the received value that it repeats. Rows are matched by a cell that identifies them. */
function pairsOf({ rows, name }: Received, regions: Region[], turn: Turn): { wanted: Wanted; region: Region }[] {
  const [first] = rows;
  if (!first || regions.length === 0) return [];
  if (rows.length === 1) {
    const wanted = statedValue(first.text, name);
    // A list may be spread over rows, or over fields, and is then looked for in the whole output.
    const isSpread = regions.length > 1 && wanted && wanted.values.length + wanted.words.length > 1;
    return wanted && !isSpread ? regions.map((region) => ({ wanted, region })) : [];
  }

  const keysOf = (cells: Record<string, Cell>): string[] =>
    Object.entries(cells).flatMap(([field, cell]) =>
      nameKey(field) === nameKey(name) ? [] : `${nameKey(field)}\n${nameKey(textOf(cell))}`,
    );
  const owners = new Map<string, string | undefined>();
  for (const { text, cells } of rows)
    for (const key of keysOf(cells)) owners.set(key, owners.has(key) ? undefined : text);
  const texts = new Set(rows.map(({ text }) => text));

  return regions.flatMap((region) => {
    const { record = 0 } = region.part.place;
    const owner = keysOf(turn.output.records[record] ?? {})
      .map((key) => owners.get(key))
      .find((text) => text !== undefined);
    if (owner === region.part.text || (owner === undefined && texts.has(region.part.text))) return [];
    const text =
      owner ?? (regions.length === rows.length && !isAnyOf(rows, name, region) ? rows[record]?.text : undefined);
    const wanted = text === undefined ? undefined : statedValue(text, name);
    return wanted ? [{ wanted, region }] : [];
  });
}

function isAnyOf(rows: Received["rows"], name: string, region: Region): boolean {
  return (
    rows.length > MOST_ROWS || rows.some(({ text }) => presenceOf(wantedOf(text, name), [region]).state === "present")
  );
}
