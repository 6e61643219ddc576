// The rows of an output against those that the role received. Their values may not change or trade places.

import { addToList, groupBy, keyAt, lazily, WORDS } from "#language";
import { excerptAt, excerptOf, valuesIn } from "../excerpt.ts";
import { mayReplace } from "../origins/licence.ts";
import { countValues, type Region, says, split, textIn, wordsIn } from "../parts.ts";
import { statedValue } from "../presence/wanted.ts";
import { isInput } from "../received.ts";
import { couldReplace, hasSameDigits, keyOf, resembles, sortOf } from "../values/likeness.ts";
import { restates } from "../values/same.ts";
import { isCapitalised, isJoined } from "../values/tokens.ts";
import { amountOf, kindOf, quantityOf, type Value } from "../values/value.ts";
import { findAdded } from "./added-rows.ts";
import type { Comparison, Fault } from "./fault.ts";
import { isIn, keysIn } from "./items.ts";
import {
  type List,
  listsIn,
  type Mark,
  marksOf,
  paragraphsIn,
  partOf,
  type Row,
  rowSays,
  titleOf,
  titleWords,
} from "./lists.ts";
import { type Match, matchRows, type Pair, pairLeftovers } from "./matching.ts";
import { differenceUnderLabel } from "./named.ts";
import { findCrossedFigures, findTradedFigures, findTrades } from "./trades.ts";
import { findVanished } from "./vanished-rows.ts";

/** In tokens. */
const LONGEST_NAME = 4;
/** In words. */
const LONGEST_PLAIN_ROW = 6;
const MOST_LISTS = 40;
const MANY_VALUES = 3000;
/** The share of a column up to which a missing value is a slip, and no sign of rows that differ. */
const LONE_GAP = 0.15;

export function compareRows(comparison: Comparison): Fault[] {
  if (isCopy(comparison) || isMostlyNew(comparison)) return [];
  const lists = listsIn(comparison.parts);
  if (lists.reduce((count, { rows }) => count + rows.length, 0) < 2) return [];
  const sources = comparison.received.senders
    .flatMap(listsIn)
    .filter(({ rows }) => rows.length > 1)
    .slice(0, MOST_LISTS);

  const inputs = comparison.received.parts.filter(isInput).slice(0, MOST_LISTS);
  const listOf = new Map(lists.flatMap((list) => list.rows.map((row) => [row, list])));
  const byKey = new Map<string, { row: Row; mark: Mark }[]>();
  for (const row of sources.length > 0 ? listOf.keys() : [])
    for (const mark of marksOf(row)) {
      const hit = { row, mark };
      for (const key of mark.keys) addToList(byKey, key, hit);
    }
  const matches = sources.map((list) => matchRows(list, byKey));
  // What a later role has changed in a row is no longer this role's doing.
  const confirmed = new Set<Value>();
  for (const { list, pairs } of matches)
    for (const { source, rows } of list.layout === "prose" ? [] : pairs.values())
      for (const value of rows.flatMap(({ values }) => values)) if (isAmong(value, source.values)) confirmed.add(value);

  const laidOut = ({ pairs }: Match): Pair[] =>
    [...pairs.values()].filter(({ rows }) => rows.some((row) => listOf.get(row)?.layout !== "prose"));
  const paired = new Set(
    matches.flatMap((match) => (match.list.layout === "prose" ? [] : laidOut(match).flatMap(({ rows }) => rows))),
  );
  const copied = new Set(
    matches.flatMap((match) =>
      match.pairs.size === match.list.rows.length ? laidOut(match).flatMap(({ rows }) => rows) : [],
    ),
  );
  return matches
    .flatMap((match, index) => {
      const own = laidOut(match);
      // Two tables of different things may both end in "Other" and "Total".
      const isChance =
        match.list.rows.length > 3 && own.filter(({ source }) => !rowSays(source, WORDS.totals)).length < 2;
      const pairs = match.list.layout === "prose" || isChance ? [] : own;
      const isSure = pairs.length >= 2;
      const blocks = [...new Set(pairs.map(({ row }) => listOf.get(row) as List))];
      const strangers = blocks.flatMap(({ rows, layout }) =>
        layout === "prose" ? [] : rows.filter((row) => !paired.has(row)),
      );
      const faults = [
        ...compareCells(pairs, comparison),
        ...findCutNames(pairs, comparison),
        ...findTrades(match, confirmed, isSure),
        ...findTradedFigures(own, confirmed),
        ...findAddedMinus(pairs, comparison),
        ...compareColumns([...pairs, ...pairLeftovers(match, strangers)], confirmed, comparison),
      ];
      const rows = new Set(pairs.flatMap(({ rows }) => rows));
      // A later list of the same things, such as a shortlist, is what the role had to pass on.
      const isFromText = pairs.some(({ source }) => !partOf(source).place.field);
      const isSuperseded = matches
        .slice(0, index)
        .some(
          (later) =>
            later.list.layout !== "prose" &&
            laidOut(later).filter((pair) => pair.rows.some((row) => rows.has(row))).length >=
              (isFromText ? 0.5 : 0.75) * pairs.length,
        );
      return isSuperseded ? faults : [...faults, ...findVanished(match, pairs, blocks, strangers, comparison)];
    })
    .concat(lists.flatMap((list) => findAdded(list, copied, comparison)))
    .concat(
      inputs
        .flatMap(paragraphsIn)
        .flatMap((list) => findCrossedFigures(laidOut(matchRows(list, byKey)).filter(isNamedAlike))),
    );
}

/** The output is one text that was received, letter for letter. */
function isCopy({ parts, received }: Comparison): boolean {
  return parts.length === 1 && received.parts.some(({ text }) => text === parts[0]?.text);
}

/** Thousands of values, of which few were received, are no list passed on. Each has been traced by itself. */
function isMostlyNew({ entries, received }: Comparison): boolean {
  return entries.length > MANY_VALUES && entries.length > 10 * countValues(received.all);
}

function isAmong(value: Value, values: Value[]): boolean {
  return values.some((other) => restates(other, value) || restates(value, other));
}

function isNamedAlike({ source, row }: Pair): boolean {
  const name = keysIn(source.regions.map((region) => ({ ...region, to: region.from + LONGEST_NAME })));
  return titleWords(row).some((word) => isCapitalised(word) && name.has(word.key));
}

function isPassedOn({ source, row }: Pair): boolean {
  return source.values.length === 0 || source.values.some((value) => isAmong(value, row.values));
}

/** A cell is compared with the one under the same name, if it is a figure or is kept. */
function compareCells(pairs: Pair[], { isKept, entryOf, task }: Comparison): Fault[] {
  return pairs
    .flatMap(({ source, row }) =>
      source.regions.flatMap((cell): Fault[] => {
        const name = source.regions.length > 1 && row.regions.length > 1 && cell.label?.words.join(" ");
        const [twin, another] = name ? row.regions.filter(({ label }) => label?.words.join(" ") === name) : [];
        const isFirm = isKept(cell.part) && cell.from === 0;
        if (!name || !twin || another || textIn(twin) === textIn(cell)) return [];
        const isFigure = [cell, twin].every((region) => valuesIn(region).length === 1 && wordsIn(region).length <= 2);
        const wanted = (isFigure || isFirm) && statedValue(textIn(cell), name);
        const difference =
          wanted && differenceUnderLabel({ ...wanted, words: isFirm ? wanted.words : [] }, twin, () => !isFirm);
        const origins = valuesIn(twin).map((value) => entryOf(value).origin);
        const isReworked = origins.some(
          (origin) => origin === "proposed" || (task.computes && origin !== "received" && origin !== "unknown"),
        );
        if (!difference || (isReworked && !isFirm)) return [];
        const isAllowed = task.revises || task.choices.some((choice) => mayReplace(cell.label, choice));
        return [{ ...difference, holds: true, from: cell.part, name: titleOf(source), isFirm, isAllowed }];
      }),
    )
    .filter((fault, _, faults) => fault.isFirm || pairs.length <= 3 || faults.length <= 0.6 * pairs.length);
}

/** "Flour" for "Gluten-free flour", where every other row keeps its name and the missing words are nowhere. */
function findCutNames(pairs: Pair[], { words }: Comparison): Fault[] {
  const nameIn = ({ regions }: Row): Region | undefined => {
    const cell = regions.find((region) => wordsIn(region).length > 0);
    const { tokens } = cell?.part ?? { tokens: [] };
    const ends = (at: number): boolean =>
      tokens[at]?.kind !== "word" &&
      !(keyAt(tokens, at) === "-" && isJoined(tokens, at) && tokens[at - 1]?.kind === "word");
    return cell && split(cell, ends).find((piece) => wordsIn(piece).length > 0);
  };
  const cut = pairs.flatMap(({ source, row }) => {
    const [was, now] = [nameIn(source), nameIn(row)];
    const gone = was ? wordsIn(was).filter(({ key }) => !isIn(key, words())) : [];
    const isCopied = !!was && !!now && wordsIn(was).every(({ key }) => wordsIn(now).some((word) => word.key === key));
    return was && !isCopied ? [{ was, now, gone }] : [];
  });
  const [only, another] = cut;
  // A list of other things about the same rows, such as an action for each, names them as briefly as it likes.
  if (!only?.now || another || pairs.length < 3 || !pairs.some(isPassedOn)) return [];
  const { was, now, gone } = only;
  const rest = wordsIn(was).slice(gone.length);
  const isCut =
    rest.map(({ key }) => key).join() ===
    wordsIn(now)
      .map(({ key }) => key)
      .join();
  // A first name or a brand may go, and so may the "box of" before a thing.
  const hasLink = says(was, WORDS.functionWords);
  if (
    !isCut ||
    hasLink ||
    valuesIn(was).length > 0 ||
    gone.every(({ key }) => WORDS.narrowing.has(key)) ||
    rest.some(isCapitalised)
  )
    return [];
  return [{ kind: "changed", holds: false, from: was.part, expected: textIn(was), at: excerptOf(now) }];
}

/** In a list that has figures of both signs, every row keeps its sign but one. */
function findAddedMinus(pairs: Pair[], { task }: Comparison): Fault[] {
  const copies = pairs.flatMap(({ source, row }) =>
    source.values.flatMap((value) => {
      const copy = amountOf(value) !== 0 && row.values.find((other) => hasSameDigits(value, other));
      return copy ? [{ source, value, row, copy }] : [];
    }),
  );
  const [turned, another] = copies.filter(({ value, copy }) => amountOf(value) !== amountOf(copy));
  const isSigned = copies.length > 3 && copies.some(({ value }) => amountOf(value) < 0);
  if (!turned || another || !isSigned || amountOf(turned.value) < 0) return [];
  return [{ ...changeIn(turned.source, turned.value, turned.row, turned.copy), isAllowed: task.revises }];
}

function changeIn(source: Row, value: Value, row: Row, rival: Value): Fault {
  const [from, at] = [partOf(source, value), excerptAt(partOf(row, rival), rival)];
  return { kind: "changed", holds: true, from, name: titleOf(source), expected: value.text, at };
}

function gapIn(source: Row, value: Value, row: Row): Fault {
  const [from, { place }] = [partOf(source, value), partOf(row)];
  return { kind: "lost", holds: true, from, name: titleOf(source), expected: value.text, place };
}

/** Where most rows pass on the value in some place, a row that has another there, or none, is at fault. */
function compareColumns(pairs: Pair[], confirmed: Set<Value>, { entries, entryOf, task }: Comparison): Fault[] {
  const outsideRows = lazily(() => new Set(entries.flatMap(({ value }) => (confirmed.has(value) ? [] : keyOf(value)))));
  const cells = pairs.flatMap((pair) =>
    [...groupBy(pair.source.values, sortOf)].flatMap(([sort, values]) =>
      values.map((value, index) => ({
        pair,
        value,
        slot: `${sort} ${values.length - index}`,
        isCarried: pair.rows.some((row) => isAmong(value, row.values)),
      })),
    ),
  );
  return [...groupBy(cells, ({ slot }) => slot).values()].flatMap((column) => {
    // "One" is too often a turn of speech: "Dr Lee plus one" is a party of 2.
    const broken = column.filter(
      ({ isCarried, value }) => !isCarried && (/\d/.test(value.text) || quantityOf(value)?.amount !== 1),
    );
    if (column.length - broken.length < Math.max(2, 2 * broken.length)) return [];
    return broken.flatMap(({ pair: { source, row }, value }): Fault[] => {
      const extras = row.values.filter(
        (other) =>
          couldReplace(value, other) &&
          !quantityOf(other)?.isOrdinal === !quantityOf(value)?.isOrdinal &&
          !confirmed.has(other) &&
          !isAmong(other, source.values),
      );
      const isOfSibling = (other: Value): boolean => column.some((cell) => restates(cell.value, other));
      const isStray = (other: Value): boolean => {
        const { origin, why, miscount } = entryOf(other);
        return (
          (origin === "unknown" && !miscount) ||
          ((origin === "possible" || origin === "minor" || why === "unchecked") &&
            resembles(value, other) &&
            !task.computes)
        );
      };
      const rival =
        extras.find(
          (other) =>
            entryOf(other).origin === "received" &&
            isOfSibling(other) &&
            sortOf(other) === sortOf(value) &&
            extras.length === 1 &&
            !task.computes,
        ) ?? (extras.length < 3 ? extras.find(isStray) : undefined);
      const isAllowed = task.revises || task.choices.some(({ kinds }) => kinds.has(kindOf(value)));
      if (rival) return [{ ...changeIn(source, value, row, rival), isAllowed }];
      const hasOther = row.values.some((other) => couldReplace(value, other) && !isAmong(other, source.values));
      // A sentence of an input may give a figure that was then dropped: "first we looked at one for 41,000".
      const isPlain =
        source.regions.flatMap(wordsIn).length <= LONGEST_PLAIN_ROW ||
        !!partOf(source).place.field ||
        source.regions.length > 1;
      const isGap =
        isPlain &&
        !hasOther &&
        !quantityOf(value)?.isSpelled &&
        broken.length <= LONE_GAP * column.length &&
        !outsideRows().has(keyOf(value));
      return isGap ? [{ ...gapIn(source, value, row), isAllowed }] : [];
    });
  });
}
