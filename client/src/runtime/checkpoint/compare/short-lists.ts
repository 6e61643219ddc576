// A field that lists a few things by name, too briefly for them to be matched as rows.
import { WORDS } from "#language";
import { valuesIn } from "../excerpt.ts";
import { linesOf, type Region, says, textIn, wholeOf } from "../parts.ts";
import { kindOf } from "../values/value.ts";
import { isAskedFor, isOwedWhole } from "./answer.ts";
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
    // Three or four things in a line are as likely to be the traits of one: "Bramble, spaniel, female, age 7".
    const isList = items.length > 4 || linesOf(from).length > 1 || items.every((item) => valuesIn(item).length > 0);
    const [field] = from.label ? fieldsNamed(from.label) : [];
    // An older list has been worked on since, and its things may now have other figures and names.
    if (!field && !received.senders[0]?.includes(from) && !isAskedFor(from, received.task)) return [];
    const isLong = items.length > FEWEST_ITEMS;
    const isOwed = field
      ? isLong && task.choices.length === 0
      : turn.isLast && (isAskedFor(from, received.task) || (isLong && isOwedWhole(items, comparison)));
    const [absent, another] =
      isOwed && (isList || (!field && isAskedFor(from, received.task))) ? items.filter(isAbsent) : [];
    if (!absent || another || isDetail(absent, items)) return [];
    if (says(absent, WORDS.exclusions.or(WORDS.totals).or(WORDS.everyRow).or(WORDS.negationsBefore))) return [];
    return [{ kind: "lost", subject: "row", holds: false, from, expected: textIn(absent), place: field?.part.place }];
  });
}

/** The name, the date and the room of an event are its details, and no list of like things. */
function isDetail(item: Region, items: Region[]): boolean {
  const identifies = (member: Region): boolean =>
    tellingWords(member).length === 0 ||
    valuesIn(member).some((value) => ["date", "time", "code"].includes(kindOf(value)));
  return items.some((other) => identifies(other) !== identifies(item));
}
