// What a role was told about the rows that it receives.
import { hasPhrase, keyAt, WORDS } from "#language";
import { endsSentence, sentenceAround } from "./parts.ts";
import type { Scan } from "./values/read.ts";
import { kindOf, quantityOf } from "./values/value.ts";
import { isContentWord, WordSet } from "./values/words.ts";

export interface RowOrders {
  /** Which rows it is to pass on: all, those that meet a condition, those that it picks, or it was not told. */
  rows?: "every" | "filtered" | "picked";
  /** The words after its "all" or "every", which may name the one field that is owed whole. */
  everyOf: WordSet;
  /** How many rows it was told there are: "all three options". */
  rowCount?: number;
}

export function rowOrdersIn(task: Scan): RowOrders {
  const { tokens, values } = task;
  // "No full dates" says nothing of rows.
  const every = tokens.findIndex(
    (_, at) => WORDS.everyRow.endAt(tokens, at) > 0 && !WORDS.negationsBefore.hasAt(tokens, at - 1),
  );
  const objects = tokens.flatMap((_, at) => {
    const from = WORDS.everyRow.endAt(tokens, at);
    return from > 0 ? tokens.slice(from, from + 2).filter(isContentWord) : [];
  });
  const count = every < 0 ? undefined : values.find(({ from }) => from === every + 1);
  return {
    rows: rowsOwed(task, every),
    everyOf: new WordSet(objects.map(({ key }) => key)),
    rowCount: count && kindOf(count) === "amount" ? quantityOf(count)?.amount : undefined,
  };
}

function rowsOwed(task: Scan, every: number): RowOrders["rows"] {
  const { tokens } = task;
  const filters = tokens.some((_, at) => isFilter(task, at, every));
  const forbidsLoss = !filters && hasPhrase(tokens, WORDS.filtering);
  if (!forbidsLoss && picks(task, every)) return "picked";
  return filters ? "filtered" : every >= 0 || forbidsLoss ? "every" : undefined;
}

function isFilter(task: Scan, at: number, every: number): boolean {
  const { tokens } = task;
  // "Work it out for every van. Flag any that are due" keeps the others too.
  if (WORDS.marking.hasAt(tokens, at))
    return !isForbidden(task, at) && (every < 0 || every >= sentenceAround(task, { from: at, to: at }).from);
  if (WORDS.filtering.endAt(tokens, at) === 0 || isForbidden(task, at)) return false;
  const isNoun = every === at - 1 && tokens[at + 1]?.kind !== "word";
  // "Skip none" and "leave none out" forbid it.
  return !isNoun && !WORDS.negationsAfter.hasAt(tokens, at + 1);
}

/** "Choose a box for each item" is about every row, and "choose three, and for each give the price" is not. */
function picks(task: Scan, every: number): boolean {
  const { tokens } = task;
  const picking = WORDS.selecting.indexIn(tokens, 0, tokens.length);
  if (picking < 0 || (every >= 0 && every < picking)) return false;
  const endsClause = (at: number): boolean =>
    keyAt(tokens, at) === "," || WORDS.conjunctions.hasAt(tokens, at) || endsSentence(task, at);
  const isForEach = WORDS.forEach.endAt(tokens, every - 1) > 0;
  return !isForEach || tokens.slice(picking, every).some((_, at) => endsClause(picking + at));
}

export function isForbidden({ tokens }: Scan, index: number): boolean {
  return hasPhrase(tokens, WORDS.negationsBefore, index - 2, index) && tokens[index - 1]?.kind === "word";
}
