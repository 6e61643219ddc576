// Rows may not appear, unless the role was free to think of more.
import { lazily, WORDS } from "#language";
import { excerptOf } from "../excerpt.ts";
import type { Entry } from "../origins/entries.ts";
import type { Region } from "../parts.ts";
import { restates } from "../values/same.ts";
import { type FigureToken, isCapitalised } from "../values/tokens.ts";
import type { Value } from "../values/value.ts";
import type { Comparison, Fault } from "./fault.ts";
import { keysIn, wordsSeen } from "./items.ts";
import { type List, nameOf, partOf, type Row, rowSays, shapeOf } from "./lists.ts";
import { neighboursOf } from "./names.ts";

/**
 * Among rows that are all named after something received, one whose name is new. `copied` are the rows of a received
 * list that has been passed on whole.
 */
export function findAdded({ rows, layout }: List, copied: Set<Row>, { received, entryOf, task }: Comparison): Fault[] {
  // A role that is free to add things, such as dishes or slots, is still not free to add people.
  const isFree = task.knows || task.choices.some(({ isPlural }) => isPlural);
  if (layout === "prose" || rows.length < 4 || (isFree && !rows.every(isPerson))) return [];
  const items = rows.filter((row) => !rowSays(row, WORDS.computing.or(WORDS.deductions).or(WORDS.usualRows)));
  const isSeen = ({ key }: FigureToken): boolean => wordsSeen(received).has(key);
  // A surname that was received shows nothing, once another row bears it with its own first name.
  const surnames = lazily(() => {
    const known = items
      .filter(isPerson)
      .map(fullNameOf)
      .filter((name) => name.every(isSeen));
    return new Set(known.flat().map(({ key }) => key));
  });
  const isNew = (row: Row): boolean => {
    const name = isPerson(row) ? fullNameOf(row) : nameOf(row);
    const isShared = (word: FigureToken): boolean => isPerson(row) && surnames().has(word.key);
    // An acronym stands for words that may well have been received.
    if (name.length === 1 && /^\p{Lu}{2,4}$/u.test(name[0]?.text ?? "")) return false;
    return name.some((word) => !isSeen(word)) && name.every((word) => !isSeen(word) || isShared(word));
  };
  const added = items.filter(isNew);
  const old = added.length > 0 ? items.filter((row) => !isNew(row)) : [];
  const shapes = new Set(old.map(shapeOf));
  if (4 * added.length > items.length || shapes.size > 2) return [];
  const isCopy = old.every((row) => copied.has(row));
  const isOfCopy = (value: Value): boolean => old.some(({ values }) => values.some((other) => restates(other, value)));
  const oldWords = lazily(() => keysIn(old.flatMap(({ regions }) => regions)));
  const isOfOldRows = (value: Value): boolean =>
    received.parts.every((part) =>
      part.values.every(
        (other) =>
          !restates(other, value) || neighboursOf({ part, value: other }).words.some((word) => oldWords().has(word)),
      ),
    );
  // A figure that was received, or that follows to the last digit, shows an old thing under a new name.
  const isOld = ({ origin, value }: Entry): boolean =>
    origin === "received" && value.text.length > 1
      ? !(isCopy && isOfCopy(value)) && !isOfOldRows(value)
      : origin !== "unknown" && origin !== "proposed" && value.text.replace(/\D/g, "").replace(/0+$/, "").length > 2;

  return added.flatMap((row): Fault[] => {
    const entries = row.values.map(entryOf);
    const isData =
      entries.length > 0 ||
      layout === "table" ||
      isPerson(row) ||
      (isCopy && (task.rows === "every" || !!partOf(row).place.field));
    if (!shapes.has(shapeOf(row)) || !isData || entries.some(isOld)) return [];
    const [first, last] = [row.regions[0], row.regions.at(-1)] as [Region, Region];
    const at = excerptOf(first.part === last.part ? { ...first, to: last.to } : first);
    const holds = entries.some(({ origin }) => origin === "unknown") && (layout === "table" || isCopy);
    return [{ kind: "invented", subject: "row", holds, at, values: row.values }];
  });
}

function isPerson(row: Row): boolean {
  return nameOf(row).length > 1 && fullNameOf(row).every(isCapitalised);
}

function fullNameOf(row: Row): FigureToken[] {
  return nameOf(row).slice(0, 2);
}
