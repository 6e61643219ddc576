// One fault is reported once, however many checks find it and however often the output repeats it.
import { nameKey } from "#language";
import { valuesOverlapping } from "../excerpt.ts";
import type { Part } from "../parts.ts";
import type { Value } from "../values/value.ts";
import type { Fault } from "./fault.ts";

export function valuesAtFault({ at, values }: Fault): Value[] {
  return values ?? (at ? valuesOverlapping(at) : []);
}

/** Gives a function that tells whether a fault says nothing more than those that it was shown before. */
export function repeatFinder(): (fault: Fault) => boolean {
  const places = new Set<Value>();
  const texts = new Set<string>();
  const differences = new Set<string>();
  const shortened = new Set<Part | undefined>();
  return (fault) => {
    const { kind, subject, at, from, expected = "", isFirm } = fault;
    const values = valuesAtFault(fault);
    const found = at?.part.text.slice(at.start, at.end) ?? "";
    const keys = [at ? `${expected}>${found}` : nameKey(expected)];
    if (at && values.length === 0) keys.push(JSON.stringify([at.part.place, at.start]));
    const isRepeat =
      (kind === "invented" && texts.has(found)) ||
      (values.length > 0 && values.every((value) => places.has(value))) ||
      // Two kept values may be equal, and each is owed.
      ((!isFirm || subject === "fact") && keys.some((key) => differences.has(key))) ||
      // A list that has lost a member has not also changed.
      (kind === "changed" && expected === from?.text && shortened.has(from));
    for (const key of keys) differences.add(key);
    for (const value of values) places.add(value);
    for (const text of [found, ...values.map(({ text }) => text)]) texts.add(text);
    if (subject === "fact") shortened.add(from);
    return isRepeat;
  };
}
