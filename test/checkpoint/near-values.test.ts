import { describe, expect, test } from "vitest";
import { findingsOf } from "../support/handoffs.ts";

const check = (value, text) => findingsOf("Pass the note on.", { "value!": value }, text);

/** Each row has a kept value, a faithful text, and a faulty text that is much like it. */
function tellsApart(rows) {
  test.each(rows)("%s: %s / %s", (value, faithful, faulty) => {
    expect(check(value, faithful)).toEqual([]);
    expect(check(value, faulty)[0]).toMatch(/^(lost|changed) value/);
  });
}

describe("digits that are grouped another way", () => {
  tellsApart([
    ["account 4400 1827", "Debit 44001827.", "Debit 44001872."],
    ["СНИЛС 112-233-445 95", "Номер 11223344595", "Номер 11223344596"],
  ]);
});

describe("an address or a size with no spaces", () => {
  tellsApart([
    ["улица Мира, дом 8, строение 1", "ул. Мира, 8с1", "ул. Мира, 8с4"],
    ["улица Мира, 8к2", "улица Мира, дом 8, корпус 2", "улица Мира, дом 8, корпус 3"],
    ["улица Мира, дом 8, квартира 21", "ул.Мира, д8, кв21", "ул.Мира, д8, кв12"],
    ["120 × 60 × 75 см", "Стол 120Х60Х75 см.", "Стол 120Х80Х75 см."],
    ["84×108/32", "Формат 84x108/32.", "Формат 84x108/16."],
  ]);
});

describe("Russian names that start alike", () => {
  tellsApart([
    ["Марина", "Позвоните Марине.", "Позвоните Марии."],
    ["Ольга Соколова", "Заказ Ольги Соколовой.", "Заказ Ольги Соколовской."],
    ["Тверь", "Отгрузка с Тверского склада.", "Отгрузка с Тульского склада."],
    ["Пенициллин", "Пенициллиновые антибиотики.", "Другие антибиотики."],
  ]);
});

describe("what a price is for", () => {
  tellsApart([
    ["$200 per shift", "Pay is $200 a day.", "Pay is $200 an hour."],
    ["$60 per session", "The fee is $60 per visit.", "The fee is $60 a month."],
    ["900 ₽ в час", "Цена 900 ₽/ч.", "Цена 900 ₽ за занятие."],
    ["$15 per page", "It is $15 a page.", "It is $15 per word."],
  ]);
});
