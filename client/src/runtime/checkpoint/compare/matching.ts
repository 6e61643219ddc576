// Matches the rows of an output with those of a received list, by what only one of the list's rows has.
import { addToList, groupBy, remember } from "#language";
import type { Part } from "../parts.ts";
import { keyOf } from "../values/likeness.ts";
import { type List, type Mark, marksOf, type Row } from "./lists.ts";

export interface Pair {
  source: Row;
  /** The output's row that is most like it. */
  row: Row;
  /** All of the output's rows that speak of it. */
  rows: Row[];
  /** The marks of `row` that belong to other rows of the list. */
  strays: { mark: Mark; owner: Row }[];
}

export interface Match {
  list: List;
  pairs: Map<Row, Pair>;
  /** The list's rows of which the output has a clear trace, paired or not. */
  mentioned: Set<Row>;
}

/** `byKey` has the output's rows under the keys of their marks. */
export function matchRows(list: List, byKey: Map<string, { row: Row; mark: Mark }[]>): Match {
  const owners = new Map<string, Row | undefined>();
  for (const row of list.rows)
    for (const { keys } of marksOf(row))
      for (const key of keys) owners.set(key, !owners.has(key) || owners.get(key) === row ? row : undefined);
  const isOwn = (row: Row, { keys }: Mark): boolean => keys.every((key) => owners.get(key) === row);

  const hits = new Map<Row, Map<Row, Mark[]>>();
  const mentioned = new Set<Row>();
  const wholes = new Map<Row, number>();
  for (const source of list.rows) {
    const marks = marksOf(source).filter((mark) => isOwn(source, mark));
    wholes.set(source, weightOf(marks));
    const traced = marks.filter(({ keys }) => keys.some((key) => byKey.has(key)));
    const isTelling = ({ value, region }: Mark): boolean =>
      !!value &&
      value.text.replace(/\D/g, "").length > 2 &&
      value.readings[0].kind !== "date" &&
      countsIn(region.part).get(keyOf(value))?.length === 1;
    if (2 * weightOf(traced) >= weightOf(marks) || traced.some(isTelling)) mentioned.add(source);
    for (const { row, mark } of new Set(
      traced.flatMap(({ keys }) => keys.flatMap((key) => byKey.get(key)?.slice(0, MOST_HITS) ?? [])),
    )) {
      const bySource = hits.get(row) ?? new Map<Row, Mark[]>();
      hits.set(row, bySource);
      addToList(bySource, source, mark);
    }
  }

  const pairs = new Map<Row, Pair>();
  const scores = new Map<Row, number>();
  for (const [row, bySource] of hits) {
    const [[source, marks], next] = [...bySource].sort((a, b) => weightOf(b[1]) - weightOf(a[1])) as [
      [Row, Mark[]],
      [Row, Mark[]]?,
    ];
    const score = weightOf(marks);
    // One word in common with a long sentence is chance.
    const isEnough = score >= Math.min(wholes.get(source) ?? 0, marksOf(row).length > 12 ? 2 : 1);
    if (!isEnough || (next && weightOf(next[1]) === score && !isFirst(marks, next[1]) && !isFirst(next[1], marks)))
      continue;
    const isTie = next && weightOf(next[1]) === score && isFirst(next[1], marks);
    const owner = isTie ? next[0] : source;
    const strays = [...bySource].flatMap(([other, marks]) =>
      other === owner ? [] : marks.map((mark) => ({ mark, owner: other })),
    );
    const known = pairs.get(owner);
    const rows = [...(known?.rows.slice(0, MOST_HITS) ?? []), row];
    // A table's row is the list passed on, and a sentence beside it only a remark.
    const isOfTable = Number(row.regions.length > 1) - Number((known?.row.regions.length ?? 0) > 1);
    const isBetter = !known || (isOfTable || score - (scores.get(owner) ?? 0)) > 0;
    pairs.set(owner, known && !isBetter ? { ...known, rows } : { source: owner, row, rows, strays });
    if (isBetter) scores.set(owner, score);
  }
  return { list, pairs, mentioned };
}

/** A row that has lost the figure that marked it is still known by how it begins, once the others are matched. */
export function pairLeftovers({ list, pairs }: Match, strangers: Row[]): Pair[] {
  const leftovers = list.rows.filter((row) => !pairs.has(row));
  if (Math.max(leftovers.length, strangers.length) > MOST_LEFTOVERS) return [];
  const openingOf = (row: Row): string =>
    marksOf(row)
      .slice(0, 2)
      .map(({ keys }) => keys[0])
      .join();
  return leftovers.flatMap((source) => {
    const [row, another] = strangers.filter((stranger) => openingOf(stranger) === openingOf(source));
    return row && !another ? [{ source, row, rows: [row], strays: [] }] : [];
  });
}

const MOST_LEFTOVERS = 20;
const MOST_HITS = 20;

const countsIn = remember(({ values }: Part) => groupBy(values, keyOf));

function weightOf(marks: Mark[]): number {
  return marks.reduce((sum, { weight }) => sum + weight, 0);
}

/** Of two rows that fit equally, the one that is named first is meant. */
function isFirst(a: Mark[], b: Mark[]): boolean {
  const startOf = (marks: Mark[]): number => Math.min(...marks.map(({ region }) => region.from));
  return startOf(a) < startOf(b);
}
