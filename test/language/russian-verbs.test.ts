import { expect, test } from "vitest";
import { imperativeOf, presentOf, verbOf } from "../../server/src/language/lexicon/ru/verbs.ts";

test.each([
  ["посчитать", "посчитай", "посчитайте"],
  ["проверить", "проверь", "проверьте"],
  ["уточнить", "уточни", "уточните"],
  ["согласовать", "согласуй", "согласуйте"],
  ["переписать", "перепиши", "перепишите"],
  ["найти", "найди", "найдите"],
  ["отказаться", "откажись", "откажитесь"],
  ["ознакомиться", "ознакомься", "ознакомьтесь"],
])("%s goes to %s and %s, and back", (lemma, familiar, polite) => {
  expect([imperativeOf(lemma, false), imperativeOf(lemma, true)]).toEqual([familiar, polite]);
  expect(verbOf(familiar)).toMatchObject({ lemma, form: "imperative", isPolite: false });
  expect(verbOf(polite)).toMatchObject({ lemma, form: "imperative", isPolite: true });
});

test("an imperative that the spelling does not show is not guessed", () =>
  expect(imperativeOf("спать", false)).toBeUndefined());

test.each(["случай", "нашей", "сайте", "печать", "новости", "пять"])("%s is no verb", (word) =>
  expect(verbOf(word)).toBeUndefined(),
);

test.each([
  ["проверяет", "проверять"],
  ["анализируешь", "анализировать"],
  ["передает", "передавать"],
  ["знакомится", "знакомиться"],
])("%s is %s", (word, lemma) => expect(presentOf(word)).toBe(lemma));
