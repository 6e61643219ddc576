// Looks for the digits of a kept figure in a spelling that cannot be read with confidence.
import { FIGURES } from "../../../../server/src/lexicon/values/index.ts";
import { UNITS } from "../../../../server/src/lexicon/values/units.ts";
import { fold } from "../../../../server/src/text/names.ts";
import { keyAt } from "../../../../server/src/text/tokens.ts";
import type { Part, Region } from "../parts.ts";
import { piecesOf } from "../values/pieces.ts";
import { restates } from "../values/same.ts";
import { kindOf, quantityOf, type Value } from "../values/value.ts";
import { type Sighting, valuesIn } from "./sighting.ts";

export function findDisguised(figure: Value, regions: Region[]): Sighting | undefined {
  for (const region of regions) {
    const { part } = region;
    const value = valuesIn(region).find(
      (value) =>
        isInsideName(figure, value) || hasClippedUnit(figure, part, value) || countsOccasions(figure, part, value),
    );
    if (value) return { part, start: value.start, end: value.end };
  }
  return undefined;
}

/** An amount with a unit is not built into a name, and a single digit is there by chance. */
function isInsideName(figure: Value, value: Value): boolean {
  const quantity = quantityOf(figure);
  if (quantity && (quantity.unit || quantity.isCount || quantity.amount < 10)) return false;
  return piecesOf(value).some(
    (piece) => (piece.isTelling || kindOf(figure) !== "code") && restates(figure, piece.value),
  );
}

/** "40 ac" for 40 acres: a word that is no known unit, and that the kept unit starts with. */
function hasClippedUnit(figure: Value, { tokens }: Part, value: Value): boolean {
  const own = quantityOf(figure);
  const count = quantityOf(value);
  if (!own?.unit || !count?.isCount || count.amount !== own.amount) return false;
  return fold(figure.text)
    .split(" ")
    .some((word) => word.startsWith(keyAt(tokens, value.to)));
}

/** "2 sessions weekly" for "twice a week": any noun may say what is repeated. */
function countsOccasions(figure: Value, { tokens }: Part, value: Value): boolean {
  const own = quantityOf(figure);
  const count = quantityOf(value);
  if (own?.unit !== UNITS.times || !count?.isCount || count.amount !== own.amount) return false;
  const per = count.per ?? FIGURES.rate(tokens, value.to + 1)?.meaning;
  return per ? per === own.per : keyAt(tokens, value.from).includes("разов");
}
