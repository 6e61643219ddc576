import { expect, test } from "vitest";
import { checkClosure } from "../../client/src/runtime/checkpoint/index.ts";

test.each([
  ["It depends on how much you value speed.", "It depends"],
  ["Maybe we should offer a small discount.", "Maybe"],
  ["Decision: probably approve.", "probably"],
  ["Either option could work for this team.", "Either option could work"],
  ["Возможно, стоит дать скидку.", "Возможно"],
  ["Всё зависит от планов клиента.", "Всё зависит"],
  ["Трудно сказать, какой вариант лучше.", "Трудно сказать"],
])("%s is a hedge", (answer, text) => {
  expect(checkClosure(answer, [])).toEqual([{ kind: "hedge", text }]);
});

test.each([
  'The buyer wrote "maybe I should get a refund". Send $40.',
  "> It depends, said the mayor.\n\nThe bridge opens in May.",
  "Dear Sam,\n\nPerhaps a discount will make up for it. The choice is yours: cash or credit.\n\nKind regards",
  "You might receive the refund a day early.",
  "Decision: approve. A larger discount might set a precedent.",
  "The rash is probably viral.",
  "Take the Elm Row flat. On the other hand, Dock Lane is out.",
  "Дать скидку 20% невозможно. Даём 8%.",
  "Здравствуйте! Возможно, курьер перепутал адрес. Выбор за вами: замена или возврат.",
  "Решение: отказать. Клиент, вероятно, вернётся и без скидки.",
])("%j commits", (answer) => {
  expect(checkClosure(answer, [])).toEqual([]);
});

test("a hedge after the letter has ended counts", () => {
  expect(checkClosure("Hi Sam,\nSorry.\nBest regards\n\nPerhaps we should refund him.", [])).toHaveLength(1);
});

test("a part is present by its name in any form, or by the kind of value it asks for", () => {
  const parts = ["Размер скидки", "Срок действия", "Риски", "Текст ответа клиенту"];
  expect(checkClosure("Даём 8% до 1 июня. Риска ухода нет.", parts)).toEqual([]);
});

test("prose may give a part without naming it, unless it labels the others", () => {
  const parts = ["addresses", "what to do"];
  expect(
    checkClosure(
      "The gas will be off at 14 Mill Lane. Close the taps, open a window and wait for our engineer.",
      parts,
    ),
  ).toEqual([]);
  expect(checkClosure("Addresses: 14 Mill Lane, 16 Mill Lane, 3 Lake Road and 8 Church Street.", parts)).toEqual([
    { kind: "missing-part", text: "what to do" },
  ]);
});

test("names each part that is left out", () => {
  expect(checkClosure("Hire Noor.", ["Decision", "Salary", "Start date"])).toEqual([
    { kind: "missing-part", text: "Salary" },
    { kind: "missing-part", text: "Start date" },
  ]);
});

test("a doubt that is the reason for a firm order is no hedge", () => {
  expect(checkClosure("She may be quiet at first, so give her a buddy.", [])).toEqual([]);
});

test("what follows a colon may only describe the work", () => {
  const answer = "Тост написан: получился тёплым, с лёгким юмором и железнодорожной темой, как и предлагал ведущий.";
  expect(checkClosure(answer, [], "Напиши тост.")).toMatchObject([{ kind: "announcement" }]);
  expect(checkClosure("Тост написан: «За тех, кто в пути, и за тех, кто ждёт их дома!»", [], "Напиши тост.")).toEqual(
    [],
  );
});
