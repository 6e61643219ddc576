// Rows may not vanish, unless the role was told to choose them.
import { groupBy, lazily, WORDS } from "#language";
import { isLabelled, wholeOf, wordsIn } from "../parts.ts";
import { isInput, type Received } from "../received.ts";
import { keyOf, sortOf } from "../values/likeness.ts";
import { restates } from "../values/same.ts";
import { type FigureToken, isCapitalised } from "../values/tokens.ts";
import { baseOf, kindOf, quantityOf, type Value } from "../values/value.ts";
import { WordSet } from "../values/words.ts";
import { isOwedWhole } from "./answer.ts";
import type { Comparison, Fault } from "./fault.ts";
import { keysIn, wordsSeen } from "./items.ts";
import { type List, nameOf, partOf, type Row, rowSays, shapeOf, textOfRow, titleWords } from "./lists.ts";
import type { Match, Pair } from "./matching.ts";

/** The share of a list's rows that an output must have, to be taken for that list passed on. */
const CARRIED = 0.6;
/** The share of rows whose loss is a slip rather than a choice. */
const NEARLY_WHOLE = 0.05;
/** In words. */
const LONGEST_RECORD = 5;

/** `blocks` are the output's lists that hold the pairs. `strangers` stand in them and match no row that was received. */
export function findVanished(
  { list, mentioned }: Match,
  pairs: Pair[],
  blocks: List[],
  strangers: Row[],
  comparison: Comparison,
): Fault[] {
  const { task, turn, received, words } = comparison;
  const [first] = pairs;
  if (!first || pairs.length < 2 || pairs.length === task.rowCount) return [];
  const [from, to] = [partOf(first.source), partOf(first.row)];
  const isSameField = !!from.label && from.label === to.label;
  const isOwed = isOwedWhole(first.source.regions, comparison);
  // A story that retells a list in sentences owes no row of it, unless it was told to give them all.
  if (
    !isSameField &&
    !isOwed &&
    !to.place.field &&
    blocks.every(({ layout }) => layout === "inline" || layout === "prose")
  )
    return [];
  // A few sentences in a row are a list only if the task treats them as one.
  if (!isSameField && (!isData(list) || (list.layout === "inline" && list.rows.length < 5 && !isOwed))) return [];
  if (!from.place.field && isLabelled(from, WORDS.catalogues) && received.senders.length > 1) return [];
  if (!isSameField && isRegrouped(pairs)) return [];
  // A writer picks among points that are whole sentences.
  const arePoints = list.layout === "lines" && list.rows.every((row) => wordCount(row) > LONGEST_RECORD);
  if (turn.isLast && arePoints && !isOwed && !to.place.field) return [];
  const paired = new Set(pairs.map(({ source }) => source));
  const items = list.rows.filter((row) => !rowSays(row, WORDS.totals));
  const present = items.filter((row) => paired.has(row) || mentioned.has(row));
  // An answer in free text may retell a row in its own words, or on one line with another.
  const presentWords = lazily(() => keysIn(present.flatMap(({ regions }) => regions)));
  const isOwnWord = ({ key }: FigureToken): boolean => words().has(key) && !presentWords().has(key);
  const isRetold = (row: Row): boolean =>
    (!!turn.isLast && blocks.every(({ layout }) => layout !== "table" || !isOwed) && titleWords(row).some(isOwnWord)) ||
    (!isSameField && isToldElsewhere(row, isOwnWord, comparison));
  const isFromInput = isInput(from);
  const wasPassedOver = isFromInput ? passedOverTest(present, received) : () => false;
  const isRecord =
    list.layout !== "table" && !isSameField && (list.layout === "inline" || !from.place.field)
      ? recordTest(present)
      : () => true;
  // A sentence with one figure before or after the records is their heading, or a remark.
  const [start, end] = [items.indexOf(present[0] as Row), items.indexOf(present.at(-1) as Row)];
  const isAside = (row: Row, at: number): boolean =>
    list.layout === "inline" &&
    !from.place.field &&
    row.values.length < 2 &&
    (at < start || at > end) &&
    wordCount(row) > Math.min(...present.map(wordCount));
  const missing = items
    .filter((row, at) => !isAside(row, at) && !wasPassedOver(row))
    .filter(
      (row) => !paired.has(row) && !mentioned.has(row) && isRecord(row) && !isRetold(row) && !isNamedBy(strangers, row),
    );
  // A row that matches nothing may be a missing one under another name.
  const isRenamed = (row: Row): boolean =>
    !rowSays(row, WORDS.computing) &&
    !(nameOf(row).length > 0 && nameOf(row).every(({ key }) => wordsSeen(received).has(key)));
  const hasFigures = pairs.some(
    ({ source, row }) =>
      !rowSays(source, WORDS.totals) &&
      source.values.some((was) => row.values.some((now) => restates(was, now) || keyOf(was) === keyOf(now))),
  );
  // Where the figures are worked out anew, nothing ties a row to its new name.
  const isReworked = !isSameField && (!hasFigures || task.computes);
  const matched = new Set(pairs.flatMap(({ rows }) => rows));
  const renamed = isReworked
    ? blocks
        .flatMap(({ rows, layout }) => (layout === "prose" ? [] : rows))
        .filter(
          (row) => !matched.has(row) && !rowSays(row, WORDS.totals) && !items.some((item) => isNamedBy([row], item)),
        )
    : strangers.filter(isRenamed);
  // Sentences that take up the rows' topics and none of their figures are no copy of the list.
  const isCommentary =
    !isSameField &&
    !hasFigures &&
    items.every(({ values }) => values.length > 0) &&
    blocks.every(({ layout }) => layout !== "table") &&
    (!isOwed ||
      (blocks.every(({ layout }) => layout === "lines") && pairs.every(({ row }) => wordCount(row) > LONGEST_RECORD)));
  if (missing.length <= renamed.length || isCommentary) return [];

  // A row that says it is cancelled, or has nothing in it, has a reason to go.
  const marksOut = (row: Row): boolean =>
    rowSays(row, isOwed ? WORDS.exclusions : WORDS.exclusions.or(WORDS.negationsBefore)) ||
    row.values.some((value) => quantityOf(value)?.amount === 0);
  const isMarkRare = present.filter(marksOut).length < present.length / 4;
  const isPassedOn = isOwed
    ? present.length >= 0.4 * items.length
    : pairs.length >= CARRIED * items.length && (pairs.length > 2 || isSameField);
  const isOpen = task.rows === "picked" || (!task.rows && task.choices.some(({ kinds }) => kinds.size === 0));
  // If a long list comes through nearly whole, no condition was applied to it.
  const isNearlyWhole = missing.length <= NEARLY_WHOLE * items.length;
  const isTelling = task.rows === "filtered" && (isNearlyWhole || missing.some((row) => !liesAmong(row, present)));
  // A role that names the rows that it turns down has to account for every one.
  const isAccounting =
    missing.length === 1 &&
    list.layout !== "inline" &&
    items.filter((row) => !paired.has(row)).length > 2 &&
    items.every((row) => row === missing[0] || present.includes(row));
  return missing.map((row) => ({
    kind: "lost",
    subject: "row",
    holds: task.rows !== "filtered" && (isOwed || isSameField || (list.layout === "table" && !turn.isLast)),
    from: partOf(row),
    expected: textOfRow(row),
    place: pairs.some(({ row }) => partOf(row).place.record) ? { field: to.place.field } : to.place,
    isAllowed:
      (isMarkRare && marksOut(row)) ||
      (task.rows === "filtered"
        ? !(isAccounting || (isTelling && liesAmong(row, present) && isLike(row, present)))
        : isOpen || !isPassedOn),
  }));
}

/** Outside the list the output gives the row's name, or a word of it and its measure: "He does not qualify for Night Owl". */
function isToldElsewhere(row: Row, isOwnWord: (word: FigureToken) => boolean, { states, words }: Comparison): boolean {
  const name = nameOf(row).slice(0, 2);
  if (name.length > 1 && name.every(({ key }) => words().has(key)) && name.some(isOwnWord)) return true;
  const measures = row.values.filter(
    (value) => kindOf(value) === "duration" || value.readings.some(({ kind }) => kind === "time"),
  );
  return (
    measures.length > 0 &&
    measures.every(states) &&
    (measures.length === row.values.length || row.regions.flatMap(wordsIn).some(isOwnWord))
  );
}

/** An earlier role has named the rows that are here and not this one, so the choice was that role's: a price list, say. */
function passedOverTest(present: Row[], { parts }: Received): (row: Row) => boolean {
  const handed = parts.filter(({ source }) => source && "role" in source);
  const handedWords = lazily(() => keysIn(handed.map(wholeOf)));
  const isHanded = (row: Row): boolean => nameOf(row).some(({ key }) => handedWords().has(key));
  const hasChosen = handed.length > 0 && 2 * present.filter(isHanded).length > present.length;
  return (row) => hasChosen && !isHanded(row);
}

/** Orders by person have become totals by product: each row goes by its name, and no match has it. */
function isRegrouped(pairs: Pair[]): boolean {
  return pairs.every(({ source, rows }) => {
    const [name] = nameOf(source);
    const hasCode = source.values.some((value) => kindOf(value) === "code");
    return isCapitalised(name) && !hasCode && !keysIn(rows.flatMap(({ regions }) => regions)).has(name?.key ?? "");
  });
}

function wordCount({ regions }: Row): number {
  return regions.flatMap(wordsIn).length;
}

/** A name that the source mentions twice marks neither of its rows, so the row that bears it was left unmatched. */
function isNamedBy(strangers: Row[], row: Row): boolean {
  const names = nameOf(row).filter(isCapitalised);
  return strangers.some((other) =>
    nameOf(other)
      .slice(0, 1)
      .some(({ key }) => names.some((name) => name.key === key)),
  );
}

/** A sentence or a line is one of a series of records if it has their sorts of value, and is terse or is worded as most of them are. */
function recordTest(records: Row[]): (row: Row) => boolean {
  const keysOf = ({ regions }: Row): string[] => [...new Set(regions.flatMap(wordsIn).map(({ key }) => key))];
  const counts = groupBy(records.flatMap(keysOf), (key) => key);
  const isCommon = (key: string): boolean => (counts.get(key)?.length ?? 0) >= 0.6 * records.length;
  const isTerse = (row: Row): boolean => keysOf(row).length <= LONGEST_RECORD;
  const areTerse = records.filter(isTerse).length >= 0.8 * records.length;
  const shapes = new Set(records.map(shapeOf));
  return (row) => {
    const common = keysOf(row).filter(isCommon).length;
    return common > 1 || (shapes.has(shapeOf(row)) && (common > 0 || (areTerse && isTerse(row))));
  };
}

/** Rows of one shape. The points of an argument may be merged or cut. */
function isData({ rows, layout }: List): boolean {
  const sorts = groupBy(
    rows.flatMap((row) => shapeOf(row).split(",")),
    (sort) => sort,
  );
  const isUniform = [...sorts].some(([sort, { length }]) => sort !== "" && length >= 0.8 * rows.length);
  return (
    rows.length > 2 &&
    (layout === "table" || isUniform || rows.every(({ regions }) => regions.flatMap(wordsIn).length <= 6))
  );
}

/** Each of its figures and dates is between those of rows that were passed on, so no threshold can have cut it. */
function liesAmong(row: Row, others: Row[]): boolean {
  const sizeOf = ({ readings: [reading] }: Value): number =>
    reading.kind === "quantity"
      ? baseOf(reading)
      : reading.kind === "date"
        ? (reading.year ?? 0) * 400 + reading.month * 32 + (reading.day ?? 0)
        : reading.kind === "time"
          ? reading.minutes
          : Number.NaN;
  const sorts = [...groupBy(row.values, sortOf)].filter(([sort]) => sort !== "code");
  // "Below par" compares two figures of one row.
  const gapOf = ({ values }: Row): number => {
    const [a, b] = values.slice(-2);
    return a && b && sortOf(a) === sortOf(b) ? Math.sign(sizeOf(a) - sizeOf(b)) : Number.NaN;
  };
  return (
    sorts.length > 0 &&
    (Number.isNaN(gapOf(row)) || others.some((other) => gapOf(other) === gapOf(row))) &&
    sorts.every(([sort, values]) =>
      values.every((value, index) => {
        const sizes = others
          .flatMap((other) => other.values.filter((like) => sortOf(like) === sort).slice(index, index + 1))
          .map(sizeOf);
        return sizes.some((size) => size <= sizeOf(value)) && sizes.some((size) => size >= sizeOf(value));
      }),
    )
  );
}

/** Apart from names, it has no word that the others lack, and that a condition could have been about. */
function isLike(row: Row, others: Row[]): boolean {
  const known = new WordSet(others.flatMap(({ regions }) => regions.flatMap(wordsIn)).map(({ key }) => key));
  return row.regions
    .flatMap((region, index) => (index === 0 && row.regions.length > 1 ? [] : wordsIn(region)))
    .every((word) => isCapitalised(word) || known.has(word.key));
}
