import { expect, test } from "vitest";
import {
  proposeClosures,
  proposeFields,
  proposeNames,
  proposeWordings,
} from "../../client/src/runtime/authoring/assist.ts";
import { adviserOn, chat, PROVIDERS } from "../support/advisers.ts";
import { asChatReply } from "../support/outlines.ts";

const SUBJECT = { role: "Assistant", context: "Assistant\nFind each complaint in the review." };

test.each(PROVIDERS)("on %s, a model proposes names, fields and wordings", async (name) => {
  const fields = [{ name: "Complaints", hint: "list" }];
  const { adviser, sent } = await adviserOn(
    name,
    { names: ["Review analyst"] },
    { fields },
    { sentences: ["Check it."] },
  );
  expect(await proposeNames(SUBJECT, adviser)).toEqual(["Review analyst"]);
  expect(await proposeFields(SUBJECT, adviser)).toEqual(fields);
  expect(await proposeWordings(SUBJECT, "Maybe check it.", adviser)).toEqual(["Check it."]);
  expect(sent()[2]).toMatch(/Find each complaint.*Maybe check it/s);
});

test("a name is offered once, in one plain line, and the present one is not", async () => {
  const names = ["**Review\nanalyst**", "Review analyst.", "assistant", "", "«Аналитик отзывов»"];
  expect(await proposeNames(SUBJECT, chat(asChatReply({ names })))).toEqual(["Review analyst", "Аналитик отзывов"]);
});

test("a wording that loses a slot or changes a figure is not offered", async () => {
  const sentence = "It might help to cut {{price}} by 15%.";
  const sentences = ["Cut the price by 15%.", "Cut {{price}} by 150%.", sentence, "Cut {{price}} by 15%."];
  expect(await proposeWordings(SUBJECT, sentence, chat(asChatReply({ sentences })))).toEqual(["Cut {{price}} by 15%."]);
  const unfaithful = chat(asChatReply({ sentences: ["Cut the price."] }));
  await expect(proposeWordings(SUBJECT, sentence, unfaithful)).rejects.toThrow("Try again");
});

test("a Russian role is asked about in Russian", async () => {
  const adviser = chat(asChatReply({ names: ["Аналитик отзывов"] }));
  await proposeNames({ role: "Помощник", context: "Помощник\nНайди все жалобы в отзыве." }, adviser);
  expect(adviser.messages[0]).toContain("Предложи 3 названия");
});

test("a closing order is offered once, in one line", async () => {
  const orders = ["Write the\nfinal reply.", "write the final reply", ""];
  expect(await proposeClosures(SUBJECT, chat(asChatReply({ orders })))).toHaveLength(1);
});
