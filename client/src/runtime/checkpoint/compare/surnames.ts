// A name is gone, and one that no source has is spelled much like it: "Henderson" for "Hendrickson".
import { distance } from "fastest-levenshtein";
import { excerptAt } from "../excerpt.ts";
import { endsSentence, type Part } from "../parts.ts";
import type { FigureToken } from "../values/tokens.ts";
import type { Comparison, Fault } from "./fault.ts";
import { wordsSeen } from "./membership.ts";

const NAME = /^\p{Lu}\p{Ll}{6,30}$/u;
const MOST_NAMES = 200;
/** The share of its letters in which a name may differ and still be a wrong copy. */
const MOST_DIFFERENT = 0.4;

export function findMisspeltNames({ received, parts, words }: Comparison): Fault[] {
  const strangers = parts.flatMap(namesIn).filter(({ token }) => !wordsSeen(received).has(token.key));
  if (strangers.length === 0 || strangers.length > MOST_NAMES) return [];
  const gone = received.parts
    .flatMap(namesIn)
    .slice(0, MOST_NAMES)
    .filter(({ token }) => !words().has(token.key));
  return strangers.flatMap(({ part, token }): Fault[] => {
    const old = gone.find((other) => areAlike(other.token.key, token.key));
    return old
      ? [{ kind: "changed", holds: false, from: old.part, expected: old.token.text, at: excerptAt(part, token) }]
      : [];
  });
}

/** A capital shows a name only inside a sentence. */
function namesIn(part: Part): { part: Part; token: FigureToken }[] {
  return part.tokens.flatMap((token, at) => {
    const isInside =
      at > 0 &&
      !endsSentence(part, at - 1) &&
      !(at > 1 && endsSentence(part, at - 2) && part.tokens[at - 1]?.kind === "mark");
    return isInside && NAME.test(token.text) ? [{ part, token }] : [];
  });
}

/** They begin and end alike, so the one is no other form of the other. */
function areAlike(a: string, b: string): boolean {
  const isFramed = a.slice(0, 2) === b.slice(0, 2) && a.slice(-3) === b.slice(-3);
  return isFramed && distance(a, b) <= MOST_DIFFERENT * Math.max(a.length, b.length);
}
