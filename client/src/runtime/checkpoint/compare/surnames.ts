// A name is gone, and one that no source has is spelled much like it: "Henderson" for "Hendrickson".
import { distance } from "fastest-levenshtein";
import { WORDS } from "#language";
import { excerptAt } from "../excerpt.ts";
import type { Part } from "../parts.ts";
import { type FigureToken, isCapitalised } from "../values/tokens.ts";
import type { Comparison, Fault } from "./fault.ts";
import { wordsSeen } from "./items.ts";

interface Name {
  part: Part;
  token: FigureToken;
  /** It follows "Mr" or "Dr". */
  isTitled: boolean;
}

const NAME = /^\p{Lu}\p{Ll}{3,30}$/u;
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
  return strangers.flatMap((name): Fault[] => {
    const { part, token } = name;
    const old = gone.find((other) => areAlike(other, name));
    return old
      ? [{ kind: "changed", holds: false, from: old.part, expected: old.token.text, at: excerptAt(part, token) }]
      : [];
  });
}

/** A surname has a title, a first name or initials beside it. */
function namesIn(part: Part): Name[] {
  const { tokens } = part;
  return tokens.flatMap((token, at) => {
    const isTitled = isCapitalised(tokens[at - 1]) && WORDS.beforeNames.hasAt(tokens, at - 1);
    const isOfPerson = isCapitalised(tokens[at - 1]) || isCapitalised(tokens[at + 1]);
    return isOfPerson && NAME.test(token.text) ? [{ part, token, isTitled }] : [];
  });
}

/** They begin alike, and either end alike or follow a title. So the one is no other form of the other. */
function areAlike(old: Name, name: Name): boolean {
  const [a, b] = [old.token.key, name.token.key];
  const difference = distance(a, b) / Math.max(a.length, b.length);
  if (a[0] !== b[0] || a.startsWith(b) || b.startsWith(a)) return false;
  if (name.isTitled && (old.isTitled ? difference < 0.6 : a[1] === b[1] && difference <= 0.5)) return true;
  const isLong = Math.min(a.length, b.length) > (distance(a, b) === 1 ? 4 : 6);
  return isLong && a[1] === b[1] && a.slice(-3) === b.slice(-3) && difference <= MOST_DIFFERENT;
}
