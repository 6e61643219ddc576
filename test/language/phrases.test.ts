import { expect, test } from "vitest";
// For the endings that `~` stands for.
import "../../server/src/language/lexicon/index.ts";
import { findPhrases, literalPhrases, type Phrases, phrases } from "../../server/src/language/phrases.ts";
import { rangeOf, tokenize } from "../../server/src/language/tokens.ts";

function found(list: Phrases, text: string) {
  const tokens = tokenize(text);
  return findPhrases(tokens, list)
    .map((stretch) => rangeOf(tokens, stretch))
    .map(({ start, end }) => text.slice(start, end));
}

test.each([
  ["if|when at? all? possible", "WHEN at all possible, if possible", ["WHEN at all possible", "if possible"]],
  ["a, a few", "a few", ["a few"]],
  ["big|large sum, big deal", "large deal, big deal, large sum", ["big deal", "large sum"]],
  ["скидк~", "Скидками и скидочный", ["Скидками"]],
  ["финанс*", "финансист", ["финансист"]],
  ["role #, the _ plan", "Role 2 has the new plan", ["Role 2", "the new plan"]],
  ["возможно", "невозможно, возможно", ["возможно"]],
  ["еще, мой", "Ещё мои\u0306", ["Ещё", "мои\u0306"]],
  ["if you're able", "if\u00a0you’re **able**", ["if\u00a0you’re **able"]],
  ["maybe", 'say "maybe", `maybe` or [maybe]', []],
])("%s in %s", (list, text, expected) => expect(found(phrases(list), text)).toEqual(expected));

test("a user's phrase has no notation but a closing star", () =>
  expect(found(literalPhrases(["sort of?", "approx*"]), "sort it, sort of, approximately")).toEqual([
    "sort of",
    "approximately",
  ]));

test("long words that end alike stay apart, in whatever order they come", () => {
  const words = ["overconfidence", "verconfidence", "underconfidence", "Superconfidence", "OVERCONFIDENCE"];
  const text = [...words, ...words.toReversed()].join(" ");
  expect(tokenize(text).map(({ key }) => key)).toEqual(text.toLowerCase().split(" "));
});
