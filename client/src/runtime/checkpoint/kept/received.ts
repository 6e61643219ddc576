// The named values that a role received, and which cell of its output repeats which of them.

import type { Kept } from "#compiler";
import { nameKey } from "#language";
import { type Region, textOf, wholeOf } from "../parts.ts";
import type { Cell, Turn } from "../types.ts";
import { scan } from "../values/read.ts";
import type { Value } from "../values/value.ts";
import { isNotStated } from "./compare.ts";
import { presenceOf } from "./presence.ts";
import { LONGEST_SHORT_VALUE, type Wanted, wantedOf } from "./wanted.ts";

/** An input, or a field of an earlier handoff with a value for each of its records. */
export interface Received {
  source: Kept;
  name: string;
  rows: { text: string; cells: Record<string, Cell> }[];
}

/** The rows of a field that are looked for in free text, each in a pass of its own. */
export const MOST_ROWS = 50;

export function receivedBy({ inputs, handoffs = [] }: Turn): Received[] {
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

export function figuresOf({ rows: [row] }: Received): Value[] {
  return row && row.text.length <= LONGEST_SHORT_VALUE ? scan(row.text).values : [];
}

export function statedValue(text: string, name: string): Wanted | undefined {
  const wanted = wantedOf(text, name);
  const isEmpty = isNotStated(wholeOf({ ...wanted, place: {} }));
  return isEmpty || wanted.values.length + wanted.words.length === 0 ? undefined : wanted;
}

/** Each field of the output, with the received value that it repeats. Rows are matched by a cell that identifies them. */
export function pairsOf({ rows, name }: Received, regions: Region[], turn: Turn): { wanted: Wanted; region: Region }[] {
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
