// The sums that the layout of a text implies: a column, the ends of a list's lines, the lines of a bill.
import { addToList, keyAt, remember, WORDS } from "#language";
import { valuesIn } from "../excerpt.ts";
import {
  cellsOf,
  isLabelled,
  isTableHeader,
  labelOf,
  linesOf,
  type Part,
  type Region,
  says,
  sentencesOf,
  split,
  textIn,
  wholeOf,
} from "../parts.ts";
import { isEqual, quantityOf, type Value } from "../values/value.ts";
import type { WordSet } from "../values/words.ts";
import { type Term, termOf } from "./arithmetic.ts";

/** Amounts of one sort that stand in like places. */
export interface Column {
  members: Member[];
  sort: Term["sort"];
}

export interface Member {
  value: Value;
  size: number;
  row: Region;
  /** Its row is a line or a field, and no mere clause. */
  isLine: boolean;
}

/** A text of more values is data: a table, or else one long column. */
const LONGEST_READ = 2000;
const LONGEST_ROW = 30;

/** The columns of one input or one output. A figure that its row calls a total is in none. */
export function columnsOf(parts: Part[]): Column[] {
  const columns = new Map<string, Column>();
  const hasRows = parts.some(({ place }) => place.record);
  const add = (name: string, row: Region, value: Value, times = 1): void => {
    const quantity = quantityOf(value);
    if (!quantity || quantity.isOrdinal) return;
    const { size, sort } = termOf(quantity);
    const key = `${name} ${typeof sort === "string" ? sort.replace("count", "bare") : sort.dimension + sort.size}`;
    const column = columns.get(key) ?? { members: [], sort };
    columns.set(key, column);
    const { tokens } = row.part;
    const isLine = [row.from - 1, row.to].every((at) => /^\n?$/.test(keyAt(tokens, at)));
    column.members.push({ value, size: size * times, row, isLine });
  };
  const addRow = (name: string, row: Region): void => {
    const values = valuesIn(row).filter(quantityOf);
    const price = values.findLast((value) => quantityOf(value)?.unit?.isMoney) ?? values.at(-1);
    if (!price || says({ ...row, to: price.from }, WORDS.totals)) return;
    add(`${name} last`, row, price);
    const count = values.find((value) => value !== price && !isPriceOrShare(value));
    add(`${name} bill`, row, price, (count && quantityOf(count)?.amount) ?? 1);
    if (count) add(`${name} count`, row, count);
    add(`${name} first`, row, values.find(isPriceOrShare) ?? (values[0] as Value));
  };

  parts.forEach((part, index) => {
    const { tokens, values, place, label } = part;
    if (values.length === 0) return;
    const whole = wholeOf(part);
    if (label && !isLabelled(part, WORDS.totals)) addRow(hasRows ? `field ${place.field}` : "fields", whole);
    if (values.length === 1) return;
    if (values.length > LONGEST_READ && linesOf(part).length < values.length / LONGEST_ROW) {
      for (const value of values) add(`${index}`, { part, from: value.from, to: value.to }, value);
      return;
    }
    let block = 0;
    let header: WordSet[] = [];
    for (const line of linesOf(part)) {
      if (keyAt(tokens, line.from - 2) === "\n") block++;
      if (isTableHeader(line)) {
        header = cellsOf(line).map((cell) => labelOf(textIn(cell)));
        continue;
      }
      addRow(`${index}.${block}`, line);
      if (values.length <= LONGEST_READ) addRow(`${index}`, line);
      if (says(line, WORDS.totals) || keyAt(tokens, line.from) !== "|") continue;
      cellsOf(line).forEach((cell, at, cells) => {
        const [value] = valuesIn(cell);
        if (value)
          add(`${index}.${block} cell ${cells.length - at}`, { ...line, label: header.at(at - cells.length) }, value);
      });
    }
    for (const sentence of values.length > LONGEST_READ ? [] : sentencesOf(part)) {
      const isComma = (at: number): boolean =>
        /^[,(:+]$/.test(keyAt(tokens, at)) || WORDS.listJoiners.hasAt(tokens, at);
      for (const clause of split(sentence, isComma))
        for (const name of [`${index} clauses`, `${index} sentence ${sentence.from}`]) addRow(name, clause);
      for (const inner of split(sentence, (at) => /^[()]$/.test(keyAt(tokens, at))))
        if (keyAt(tokens, inner.from - 1) === "(")
          for (const clause of split(inner, isComma)) addRow(`${index} brackets ${inner.from}`, clause);
      addRow(`${index} sentences`, sentence);
      for (const value of says(sentence, WORDS.totals) ? [] : valuesIn(sentence))
        add(`${index} all ${sentence.from}`, sentence, value);
    }
  });
  const distinct = new Map<string, Column[]>();
  for (const column of columns.values()) {
    const { members } = column;
    if (members.length > 1)
      addToList(distinct, `${members[0]?.value.start} ${members.length} ${sumOf(members)}`, column);
  }
  return [...distinct.values()].flatMap(
    (twins) =>
      twins.findLast(({ members }) => members[0]?.row.label !== members[0]?.row.part.label) ?? twins.slice(0, 1),
  );
}

function isPriceOrShare(value: Value): boolean {
  const unit = quantityOf(value)?.unit;
  return !!unit?.isMoney || unit?.dimension === "percent";
}

export function sumOf(members: Member[]): number {
  return members.reduce((sum, { size }) => sum + size, 0);
}

/** The sum, with the lines that are written with a minus taken off. */
export function balanceOf(members: Member[]): number {
  return Math.abs(sumOf(members) - 2 * sumOf(members.filter(({ value }) => (quantityOf(value)?.amount ?? 0) < 0)));
}

const marksOf = remember(({ value, row }: Member) => ({
  isDeducted: (quantityOf(value)?.amount ?? 0) < 0 || says(row, WORDS.deductions),
  isExcluded: says(row, WORDS.exclusions),
}));

/** What a column comes to when the rows that say so are taken off, or left out. */
export const netSumsOf = remember((members: Member[]): number[] => {
  const sum = sumOf(members);

  const deducted = sumOf(members.filter((member) => marksOf(member).isDeducted));
  const excluded = sumOf(members.filter((member) => marksOf(member).isExcluded));
  // A line that is the sum of those above it is a subtotal, whatever it is called.
  let above = 0;
  const subtotal = members.find(({ size }, at) => {
    const isSum = at > 1 && isEqual(size, above);
    above += size;
    return isSum;
  });
  return [
    sum - (subtotal?.size ?? 0),
    sum,
    balanceOf(members),
    Math.abs(sum - 2 * deducted),
    sum - deducted,
    sum - excluded,
  ];
});
