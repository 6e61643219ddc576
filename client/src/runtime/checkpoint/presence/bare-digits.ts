// Looks for the digits of a kept figure in a spelling that cannot be read with confidence.

import { addToList, FIGURES, FORMS, fold, keyAt, remember, UNITS } from "#language";
import { type Excerpt, excerptAt, valuesIn } from "../excerpt.ts";
import type { Part, Region } from "../parts.ts";
import { piecesOf } from "../values/pieces.ts";
import { restates } from "../values/same.ts";
import { kindOf, type Quantity, quantityOf, type Value } from "../values/value.ts";

export function findBareDigits(figure: Value, regions: Region[]): Excerpt | undefined {
  const own = quantityOf(figure);
  // An amount with a unit is not built into a name, and a single digit is there by chance.
  const mayBeInName = !own || !(own.unit || own.isCount || own.amount < 10);
  if (!mayBeInName && !own.unit) return undefined;
  for (const region of regions) {
    const { part } = region;
    const value = mayBeInName
      ? valuesIn(region).find((value) => isInsideName(figure, value))
      : countsByAmount(region)
          .get(own.amount)
          ?.find((count) => hasClippedUnit(figure, part, count) || countsOccasions(own, part, count));
    if (value) return excerptAt(part, value);
  }
  return undefined;
}

const countsByAmount = remember((region: Region) => {
  const counts = new Map<number, Value[]>();
  for (const value of valuesIn(region)) {
    const quantity = quantityOf(value);
    if (quantity?.isCount) addToList(counts, quantity.amount, value);
  }
  return counts;
});

function isInsideName(figure: Value, value: Value): boolean {
  return piecesOf(value).some(
    (piece) => (piece.isTelling || kindOf(figure) !== "code") && restates(figure, piece.value),
  );
}

/** "40 ac" for 40 acres: a word that is no known unit, and that the kept unit starts with. */
function hasClippedUnit(figure: Value, { tokens }: Part, value: Value): boolean {
  return fold(figure.text)
    .split(" ")
    .some((word) => word.startsWith(keyAt(tokens, value.to)));
}

/** "2 sessions weekly" for "twice a week": any noun may say what is repeated. */
function countsOccasions(own: Quantity, { tokens }: Part, value: Value): boolean {
  if (own.unit !== UNITS.times) return false;
  const per = quantityOf(value)?.per ?? FIGURES.rate(tokens, value.to + 1)?.meaning;
  return per ? per === own.per : FORMS.occasional.test(keyAt(tokens, value.from));
}
