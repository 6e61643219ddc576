// Looks for the terms of a kept value in an output: said another way, or replaced with their opposite.
import { FIGURES, type Stretch, UNITS } from "#language";
import { type Excerpt, excerptOf, regionOf } from "../excerpt.ts";
import type { Region } from "../parts.ts";
import type { Scan } from "../values/read.ts";
import { areOpposed, rhythm, type Term, termsIn } from "../values/terms.ts";
import { quantityOf, type Value } from "../values/value.ts";
import type { Wanted } from "./wanted.ts";

function findTerms(regions: Region[], isMatch: (term: Term) => boolean): Region[] {
  return regions.flatMap((region) =>
    termsIn(region.part)
      .filter((term) => term.to > region.from && term.from < region.to && isMatch(term))
      .map(({ from, to }) => ({ ...region, from, to })),
  );
}

export function findSynonyms({ terms }: Wanted, regions: Region[]): { stands: Stretch; place: Region }[] {
  return terms.flatMap((stands) =>
    findTerms(regions, ({ sense }) => sense === stands.sense).map((place) => ({ stands, place })),
  );
}

const REACH = 2;

/** "$500 including VAT" for "$500 plus VAT": the value's own term is nowhere, and another stands by what is left of it. */
export function findOpposite(wanted: Wanted, regions: Region[], rest: Excerpt[]): Excerpt | undefined {
  for (const own of wanted.terms) {
    if (findTerms(regions, ({ sense }) => sense === own.sense).length > 0) continue;
    // "Twice a week" has been found as a figure, so the "weekly" beside it is its own period.
    if (wanted.values.some((value) => value.from === own.from && (quantityOf(value)?.amount ?? 0) > 1)) continue;
    for (const { part, from, to } of rest.map(regionOf)) {
      const [other] = findTerms([{ part, from: from - REACH, to: to + REACH }], (term) => areOpposed(own, term));
      if (other) return excerptOf({ part, from: Math.min(from, other.from), to: Math.max(to, other.to) });
    }
  }
  return undefined;
}

/** "$200 an hour" for "$200 a shift": one is paid by the clock, and the other by the occasion. */
export function hasOtherBasis(wanted: Wanted, figure: Value, part: Scan, value: Value): boolean {
  const own = basisOf(wanted, figure);
  const other = own && basisOf(part, value);
  if (!own || !other || own.startsWith("rhythm") === other.startsWith("rhythm")) return false;
  const isDailyShift = [own, other].includes("occasion.shift") && [own, other].includes(rhythm(UNITS.day.size));
  return !isDailyShift;
}

function basisOf(source: Scan, value: Value): string | undefined {
  const { unit, per } = quantityOf(value) ?? {};
  if (!unit?.isMoney) return undefined;
  const next = source.tokens[value.to]?.key === "." ? value.to + 1 : value.to;
  const occasion = FIGURES.term(source.tokens, next)?.meaning;
  return occasion?.startsWith("occasion") ? occasion : per && rhythm(per.size);
}
