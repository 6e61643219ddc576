// Looks for a kept length of time that an output gives without its number.
import { FORMS, WORDS } from "#language";
import { type Excerpt, excerptOf, valuesIn } from "../excerpt.ts";
import { spansOf } from "../origins/calendar.ts";
import { type Region, sentenceAround } from "../parts.ts";
import { rhythm, termsIn } from "../values/terms.ts";
import { baseOf, isEqual, kindOf, type Quantity, quantityOf, type Value } from "../values/value.ts";

export function findImpliedLength(figure: Value, regions: Region[]): Excerpt | undefined {
  const length = quantityOf(figure);
  if (!length || kindOf(figure) !== "duration" || length.per) return undefined;
  // A length that its sentence does state overrules one that it only implies.
  const isOverruled = ({ part, ...stretch }: Region): boolean =>
    valuesIn({ part, ...sentenceAround(part, stretch) }).some((value) => quantityOf(value)?.unit === length.unit);
  const place = regions
    .flatMap((region) => [...adjectivesFor(length, region), ...rangesOf(figure, length, region)])
    .find((place) => !isOverruled(place));
  return place && excerptOf(place);
}

/** "An annual contract" lasts 12 months, where "an annual fee" says how often. */
function adjectivesFor(length: Quantity, { part, from, to }: Region): Region[] {
  return termsIn(part)
    .filter((term) => term.sense === rhythm(baseOf(length)) && from <= term.from && term.to < to)
    .filter((term) => [0, 1].some((gap) => WORDS.lasting.hasAt(part.tokens, term.to + gap)))
    .map((term) => ({ part, from: term.from, to: term.to }));
}

/** "4–4:45 pm" for 45 minutes, «с 6 по 19 июля» for 14 days. */
function rangesOf(figure: Value, length: Quantity, region: Region): Region[] {
  const { part } = region;
  const countsNights = FORMS.nights.test(figure.text.toLowerCase());
  return valuesIn(region).flatMap((end, index, values) => {
    const start = values[index - 1];
    if (!start || end.from - start.to !== 1 || !WORDS.rangeLinks.hasAt(part.tokens, start.to)) return [];
    const ends = [start, end].map(({ readings }) =>
      readings.find(({ kind }) => kind !== "quantity" && kind !== "code"),
    );
    const spans = spansOf(
      { unit: length.unit, step: 0.01 },
      {
        dates: ends.filter((reading) => reading?.kind === "date"),
        times: ends.filter((reading) => reading?.kind === "time"),
        durations: [],
        weekdays: new Set(),
      },
    );
    // Days may be counted with both ends, and nights never are.
    const fits = (countsNights ? [Math.min(...spans)] : spans).some((span) => isEqual(span, length.amount));
    return fits ? [{ part, from: start.from, to: end.to }] : [];
  });
}
