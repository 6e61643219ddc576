import { describe, expect, test } from "vitest";
import { findingsOf } from "../support/handoffs.ts";

const check = (value, text, task = "Pass the note on.") => findingsOf(task, { "value!": value }, text);

describe("a length of time with no number of its own", () => {
  test.each([
    ["1 year", "She signed an annual lease.", ""],
    ["annual contract", "She signed a 12-month contract.", ""],
    ["7 days", "A weeklong tour.", ""],
    ["3 месяца", "Оформлена квартальная подписка.", ""],
    ["2 hours", "We meet from 10:00 to 12:00.", "Start at 10:00."],
    ["25 minutes", "You are on from 11.05 to 11.30.", "Start at 11:05."],
    ["3 nights", "Booked 4–7 May.", "Arrival is on 4 May."],
    ["14 дней", "Отпуск с 6 по 19 июля.", "Начало 6 июля."],
  ])("%s is in: %s", (value, text, task) => {
    expect(check(value, text, task)).toEqual([]);
  });

  test.each([
    ["12 months", "The annual fee is due.", ""],
    ["12 месяцев", "Годовой доход подтверждён.", ""],
    ["2 hours", "We meet from 10:00 to 13:00.", "Start at 10:00."],
    ["3 nights", "Booked 4–6 May.", "Arrival is on 4 May."],
    ["3 nights", "Booked for 5 nights, 4–7 May.", "Arrival is on 4 May."],
  ])("%s is not in: %s", (value, text, task) => {
    expect(check(value, text, task)[0]).toMatch(/^(lost|changed) value/);
  });
});

describe("the dates of a series", () => {
  const plan = "A 24-month plan, first instalment on 5 January 2027.";

  test.each([
    [plan, "The final instalment falls on 5 December 2028."],
    ["6 weekly lessons, the first on 3 March 2027.", "The last lesson is on 7 April 2027."],
    ["Weekly lessons from March 2.", "Lessons are on March 2, 9, 16 and 23."],
    ["4 занятия раз в неделю, первое 2 марта.", "Занятия 2, 9, 16 и 23 марта."],
  ])("%s %s", (notes, text) => {
    expect(findingsOf("", { notes }, text)).toEqual([]);
  });

  test("a last date that is miscounted has no source", () => {
    expect(findingsOf("", { plan }, "The final instalment falls on 5 August 2028.")).toEqual([
      "invented 5 August 2028",
    ]);
  });
});

describe("a result whose working is left unsaid", () => {
  test.each([
    ["The rate went from 5.25% to 4.5%.", "A cut of # points.", "0.75", "0.85"],
    ["Комната 6 на 4,5 м.", "Нужно # плинтуса.", "21 м", "23 м"],
    ["The clinic runs 9:00 to 13:00 with 15-minute slots.", "That gives # slots.", "16", "23"],
    ["Курс стоит 48 000 ₽.", "Можно двумя платежами по #.", "24 000", "26 500"],
    ["Паспорт 4500 123987", "Паспорт серии # 00 № 123987", "45", "46"],
  ])("%s %s", (notes, text, right, wrong) => {
    expect(findingsOf("", { notes }, text.replace("#", right))).toEqual([]);
    expect(findingsOf("", { notes }, text.replace("#", wrong))).toEqual([`invented ${wrong}`]);
  });
});

test("an order for two things is answered by two fields, whatever the second is called", () => {
  const output = { Draft: "15 July", "Goes live": "23 July" };
  expect(findingsOf("Schedule the draft and the publication.", {}, output)).toEqual([]);
});

test.each([
  ["Реши, на сколько поднять плату и с какого числа.", { Плата: "45 500 ₽", Начало: "с 1 марта" }],
  ["Прикинь, сколько заказать бумаги и во что это обойдётся.", { Бумага: "85 пачек", Сумма: "около 33 000 ₽" }],
])("both halves of an order are choices: %s", (task, output) => {
  expect(findingsOf(task, {}, output)).toEqual([]);
});
