// A thing that comes back under its field's name without the word that says which sort it is: "screws" for "stainless screws".

import { FORMS, keyAt, WORDS } from "#language";
import { excerptOf, valuesIn } from "../excerpt.ts";
import { isLabelled, type Part, type Region, sentencesOf, split, textIn, wholeOf, wordsIn } from "../parts.ts";
import { LONGEST_SHORT_VALUE } from "../presence/wanted.ts";
import { isInput } from "../received.ts";
import { type FigureToken, isCapitalised, isJoined } from "../values/tokens.ts";
import { quantityOf } from "../values/value.ts";
import { isContentWord, isInflectionOf } from "../values/words.ts";
import type { Comparison, Fault } from "./fault.ts";
import { isFiller, isIn } from "./items.ts";

const LONGEST_NAME = 4;
const MOST_FIELDS = 60;
/** In tokens. */
const COUNT_REACH = 3;

export function compareQualifiers(comparison: Comparison): Fault[] {
  const { received, fieldsNamed, task } = comparison;
  const latest = received.senders[0] ?? [];
  const named = latest.some(({ place }) => place.field) ? latest : received.parts;
  const short = named.filter(({ text }) => text.length <= LONGEST_SHORT_VALUE);
  const cut = short.slice(0, MOST_FIELDS).flatMap((from) => {
    const [field, another] = from.label ? fieldsNamed(from.label) : [];
    if (!field || another || from.place.record || field.part.text.length > 2 * LONGEST_SHORT_VALUE) return [];
    // A list of remarks is reworded freely, so only a field that is about one thing counts, by the name that opens it.
    const names = namesIn(from);
    if (names[0]?.from !== 0 || sentencesOf(from).length > 1 || isLabelled(from, WORDS.criticalNames)) return [];
    return names.slice(0, 2).flatMap((name) => cutName(name, field, comparison) ?? []);
  });
  return [...cut, ...findCutGoods(comparison)].map((fault) => ({ ...fault, isAllowed: task.revises }));
}

/** A field for goods has the bare noun, where an input orders so many of one sort: "12 sheets of marine plywood". */
function findCutGoods(comparison: Comparison): Fault[] {
  const { regions, received } = comparison;
  const fields = regions.filter((field) => isLabelled(field, WORDS.goodsNames) && wordsIn(field).length === 1);
  if (received.parts.some(({ place }) => place.field)) return [];
  return fields.slice(0, MOST_FIELDS).flatMap((field) => {
    const [{ key: noun }] = wordsIn(field) as [FigureToken];
    const [name, another] = received.parts.flatMap((part) =>
      part.tokens.flatMap(({ key }, at): Region[] =>
        key === noun && at > 0 ? [{ part, from: at - 1, to: at + 1 }] : [],
      ),
    );
    if (!name || another || wordsIn(name).length < 2 || valuesIn(name).length > 0) return [];
    const isCounted = valuesIn({ ...name, from: name.from - COUNT_REACH, to: name.to + COUNT_REACH }).some(quantityOf);
    return (isCounted && cutName(name, field, comparison)) || [];
  });
}

/** Runs of a few words that stand alone between marks or figures, or say what a thing comes with. */
function namesIn(part: Part): Region[] {
  const { tokens } = part;
  const isEdge = (at: number): boolean =>
    (tokens[at]?.kind !== "word" && !(keyAt(tokens, at) === "-" && isJoined(tokens, at))) ||
    WORDS.ingredientLinks.hasAt(tokens, at) ||
    part.values.some(({ from, to }) => from <= at && at < to);
  return split(wholeOf(part), isEdge).filter(({ from, to }) => {
    const words = wordsIn({ part, from, to });
    const hasLink = tokens
      .slice(from, to)
      .some(({ key }) => WORDS.functionWords.has(key) && !WORDS.negationsBefore.has(key));
    // Capitals after the first word make a proper name, of which a first name or a brand may go.
    return words.length > 1 && words.length <= LONGEST_NAME && !hasLink && !words.slice(1).some(isCapitalised);
  });
}

/** The noun is there with no new word before it, and a word that the user gave it is nowhere. */
function cutName(name: Region, field: Region, { words, received }: Comparison): Fault | undefined {
  const modifiers = name.part.tokens.slice(name.from, name.to).filter(isContentWord);
  const noun = modifiers.pop() as FigureToken;
  const { tokens } = field.part;
  const at = tokens.findIndex(({ key, kind }) => kind === "word" && isInflectionOf(key, noun.key));
  if (at < 0 || isFiller(noun.key)) return undefined;
  const isOld = (token?: FigureToken): boolean =>
    modifiers.some(({ key }) => !!token && isInflectionOf(key, token.key));
  let from = at;
  while (isOld(tokens[from - 1])) from--;
  const isNew = (index: number): boolean =>
    !!tokens[index] && isContentWord(tokens[index]) && !field.part.values.some(({ to }) => to === index + 1);
  const isUsers = ({ key }: FigureToken): boolean =>
    received.parts.some((part) => isInput(part) && part.tokens.some((word) => word.key === key));
  const isQualifier = ({ key }: FigureToken): boolean =>
    (FORMS.adjective.test(key) || FORMS.verbOrNoun.test(key)) && !isFiller(key) && !WORDS.narrowing.has(key);
  const isCut = modifiers.some((word) => isQualifier(word) && !isIn(word.key, words()) && isUsers(word));
  if (!isCut || isNew(from - 1) || isNew(at + 1)) return undefined;
  return {
    kind: "changed",
    holds: false,
    from: name.part,
    expected: textIn(name),
    at: excerptOf({ ...field, from, to: at + 1 }),
  };
}
