// The words that say what a value in a text is.
import { keyAt, remember, WORDS } from "#language";
import { valuesIn } from "../excerpt.ts";
import { endsSentence, type Part } from "../parts.ts";
import { sortOf } from "../values/likeness.ts";
import { isJoined } from "../values/tokens.ts";
import type { Value } from "../values/value.ts";
import { isContentWord, WordSet } from "../values/words.ts";

export interface Mention {
  part: Part;
  value: Value;
}

/** In tokens. */
const REACH = 6;

export function mentionsIn(parts: Part[]): Mention[] {
  return parts.flatMap((part) => part.values.map((value) => ({ part, value })));
}

/** The words that a value is said to be of: the "deposit" of "the deposit is $300", or its field's name. */
export function namesOf({ part: { tokens, label, values, place }, value }: Mention): string[] {
  const before = tokens.slice(Math.max(value.from - 4, 0), value.from);
  const word = before.findLast(({ key }) => !WORDS.nameLinks.has(key) && !/^[:=-]$/.test(key));
  const names = word
    ? isContentWord(word)
      ? [word.key]
      : []
    : place.field && value === values[0]
      ? (label?.words ?? [])
      : [];
  return names.filter(isTelling);
}

/** The nearest word on each side, in its clause and past values of other sorts: «сальдо на 31 марта: 48 300», "800 shirts". */
export const neighboursOf = remember((mention: Mention): WordSet => {
  const [before, after] = [wordsBeside(mention, -1), wordsBeside(mention, 1)];
  // In "the cap for the role is $900" the nearest word only says whose it is.
  const words = [
    before[0],
    after[0],
    ...[before, after].map((side) => side.find((word) => WORDS.amountNouns.has(word))),
  ];
  return new WordSet([
    ...new Set([...namesOf(mention), ...words.filter((word) => word !== undefined).filter(isTelling)]),
  ]);
});

/** The nearest first. */
function wordsBeside({ part, value }: Mention, step: 1 | -1): string[] {
  const words: string[] = [];
  const { tokens } = part;
  const start = step > 0 ? value.to : value.from - 1;
  const near = valuesIn({ part, from: value.from - REACH, to: value.to + REACH });
  for (let at = start; Math.abs(at - start) < REACH; at += step) {
    const token = tokens[at];
    const other = near.find(({ from, to }) => from <= at && at < to);
    if (other && step < 0 && sortOf(other) !== sortOf(value)) continue;
    const endsClause = keyAt(tokens, at) === "," || WORDS.conjunctions.hasAt(tokens, at) || endsSentence(part, at);
    if (!token || other || endsClause) break;
    // A dash or a bracket after a figure begins something else.
    if (step > 0 && token.kind === "mark" && !isJoined(tokens, at)) break;
    if (isContentWord(token) && token.key.length > 2 && !WORDS.nameLinks.has(token.key)) words.push(token.key);
  }
  return words;
}

function isTelling(name: string): boolean {
  return !WORDS.commonNames.or(WORDS.resultCues).has(name);
}
