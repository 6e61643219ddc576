import { lastAtOrBefore, type Range, rangeOf } from "#language";
import { type Part, type Region, sentenceAround, textIn } from "./parts.ts";
import { findCode } from "./values/codes.ts";
import type { Value } from "./values/value.ts";

/** Characters of an output, as a finding quotes them. */
export interface Excerpt extends Range {
  part: Part;
}

/** `reversed`: the words are there, but denied, swapped, or with the opposite bound or term. */
export type Presence =
  { state: "present" | "reversed"; at: Excerpt } | { state: "absent"; figure?: Value; remnant?: Excerpt };

export function excerptOf({ part, ...stretch }: Region): Excerpt {
  return { part, ...rangeOf(part.tokens, stretch) };
}

export function excerptAt(part: Part, { start, end }: Range): Excerpt {
  return { part, start, end };
}

export function regionOf({ part, start, end }: Excerpt): Region {
  const indexAt = (offset: number): number => lastAtOrBefore(part.tokens, offset, (token) => token.start);
  return { part, from: indexAt(start), to: indexAt(end - 1) + 1 };
}

export function sentenceOf(place: Region): Excerpt {
  return excerptOf({ part: place.part, ...sentenceAround(place.part, place) });
}

export function valuesIn({ part: { values }, from, to }: Region): Value[] {
  const indexAt = (token: number): number => lastAtOrBefore(values, token - 1, (value) => value.from) + 1;
  return values.slice(indexAt(from), indexAt(to));
}

export function valuesOverlapping({ part: { values }, start, end }: Excerpt): Value[] {
  const from = lastAtOrBefore(values, start, (value) => value.end) + 1;
  return values.slice(from, lastAtOrBefore(values, end - 1, (value) => value.start) + 1);
}

/** The same letters and digits, spaced another way: "readonly" for "read-only". */
export function findRespaced(text: string, regions: Region[]): Excerpt | undefined {
  for (const region of regions) {
    const range = findCode(text, { text: textIn(region) });
    const offset = region.part.tokens[region.from]?.start ?? 0;
    if (range) return { part: region.part, start: offset + range.start, end: offset + range.end };
  }
  return undefined;
}
