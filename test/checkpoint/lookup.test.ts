import { expect, test } from "vitest";
import { findValue, isSameValue, readAmount, readAmounts } from "../../client/src/runtime/checkpoint/index.ts";

test.each([
  ["75 000 ₽", "Платим **75 тыс. руб.** сразу", "75 тыс. руб"],
  ["2027-10-05", "Due on October 5th, at noon", "October 5th"],
  ["Старый Оскол", "Склад в Старом Осколе закрыт", "Старом Осколе"],
  ["👍", "Reply 👍 now", "👍"],
  ["$75", "We have 750 dollars", undefined],
  ["", "Anything", undefined],
])("finds %j in %j", (value, text, found) => {
  expect(findValue(value, text)?.text).toBe(found);
});

test("two values are the same only when each states the other", () => {
  expect(isSameValue("90 minutes", "полтора часа")).toBe(true);
  expect(isSameValue("$90", "€90")).toBe(false);
  expect(isSameValue("$90", "$90 or $95")).toBe(false);
});

test.each([
  ["итого 46 500 ₽", { value: 46500, unit: "₽", start: 6, end: 14 }],
  ["$1.2 million", { value: 1200000, unit: "$", start: 0, end: 12 }],
  ["−5%", { value: -5, unit: "%", start: 0, end: 3 }],
  ["three", { value: 3, start: 0, end: 5 }],
  ["$40 a month", { value: 40, unit: "$ a month", start: 0, end: 11 }],
  ["120 руб. 50 коп.", { value: 120.5, unit: "руб.", numeral: "120", isMoney: true }],
  ["42.000 руб.", { value: 42_000 }],
  ["€2.400", { value: 2400 }],
  ["3,500 рублей", { value: 3500 }],
  ["2,400 коробок", { value: 2400 }],
  ["2,750 кг", { value: 2.75 }],
  ["2,750 kg", { value: 2750 }],
  ["$3.499", { value: 3.499 }],
  ["1.250 млн руб.", { value: 1_250_000 }],
])("reads the amount in %j", (text, amount) => {
  expect(readAmount(text)).toMatchObject(amount);
});

test("reads every amount of a text, and no date or code", () => {
  const amounts = readAmounts("3 mugs at $4 on 2 May, order KT-20876");
  expect(amounts.map(({ value }) => value)).toEqual([3, 4]);
  expect(readAmount("no figure")).toBeUndefined();
});
