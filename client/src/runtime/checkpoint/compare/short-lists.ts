// A field that lists a few things by name, too briefly for them to be matched as rows.
import { WORDS } from "#language";
import { valuesIn } from "../excerpt.ts";
import { type Region, says, textIn, wholeOf } from "../parts.ts";
import { isAskedFor } from "./answer.ts";
import { latestNamed } from "./facts.ts";
import type { Comparison, Fault } from "./fault.ts";
import { isEmpty, isIn, itemsOf, tellingWords } from "./items.ts";

const FEWEST_ITEMS = 3;
/** In words. A longer item is a remark, which may be reworded. */
const LONGEST_ITEM = 4;

/** The role had to give the list, and names all its members but one, of which it has no word and no figure. */
export function compareShortLists(comparison: Comparison): Fault[] {
  const { task, turn, received, fieldsNamed, words, states } = comparison;
  if (task.rows === "filtered" || task.rows === "picked") return [];
  const namesOf = (item: Region): string[] =>
    tellingWords(item).filter(
      (key) => key.length > 2 && !valuesIn(item).some(({ text }) => text.toLowerCase().includes(key)),
    );
  const isAbsent = (item: Region): boolean =>
    namesOf(item).length > 0 && !namesOf(item).some((key) => isIn(key, words())) && !valuesIn(item).some(states);
  return latestNamed(comparison).flatMap((from): Fault[] => {
    const items = from.place.field ? itemsOf(wholeOf(from)) : [];
    if (items.length < FEWEST_ITEMS || items.some((item) => isEmpty(item) || namesOf(item).length > LONGEST_ITEM))
      return [];
    const [field] = from.label ? fieldsNamed(from.label) : [];
    const isLong = items.length > FEWEST_ITEMS;
    const isOwed = field
      ? isLong && task.choices.length === 0
      : turn.isLast && (isAskedFor(from, received.task) || (isLong && task.rows === "every"));
    const [absent, another] = isOwed ? items.filter(isAbsent) : [];
    if (!absent || another || says(absent, WORDS.exclusions.or(WORDS.totals).or(WORDS.negationsBefore))) return [];
    return [{ kind: "lost", subject: "row", holds: false, from, expected: textIn(absent), place: field?.part.place }];
  });
}
