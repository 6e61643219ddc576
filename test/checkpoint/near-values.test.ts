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

describe("short forms", () => {
  tellsApart([
    ["12 North Elm Street", "Go to 12 N Elm St.", "Go to 12 S Elm St."],
    ["200 Lake Pkwy", "Go to 200 Lake Parkway.", "Go to 200 Lake Highway."],
    ["Austin, Texas", "Ship to Austin, TX.", "Ship to Austin, MN."],
    ["Maria Chen", "Booked for M Chen.", "Booked for Mia Chen."],
    ["512 GB SSD", "A 512GB drive.", "A 512 GB HDD."],
    ["39.1 °C", "Temp 39.1C, given water.", "Temp 38.1C, given water."],
    ["-18 °C", "Keep at -18C.", "Keep at 18 °C."],
    ["750 ml", "A 75 cl bottle.", "A 75 dl bottle."],
    ["twice daily", "Take it BID.", "Take it TID."],
    ["Newcastle upon Tyne", "Drive to Newcastle.", "Drive to Gateshead on the Tyne."],
    ["Китай", "Груз из КНР.", "Груз из ФРГ."],
    ["2024 Corvan", "A ’24 Corvan.", "A ’23 Corvan."],
    ["8 am to 6 pm", "Hours are 8–6.", "Hours are 8–5."],
    ["карта 2200 **** 7741", "Списано с карты на 7741.", "Списано с карты на 7714."],
    ["67 лет", "Мужчина 67 л., в сознании.", "Мужчина 76 л., в сознании."],
    ["от −12 до −15 °C", "Ночью 12–15 градусов мороза.", "Ночью 12–15 градусов тепла."],
    ["large", "Order size L.", "Order size M."],
  ]);
});

describe("a figure that is said in a plain word", () => {
  tellsApart([
    ["за сентябрь", "Сентябрьская выручка выросла.", "Октябрьская выручка выросла."],
    ["October", "Oct sales are in.", "Nov sales are in."],
    ["2 signatures", "Both signatures are needed.", "Signatures are needed."],
    ["one third", "A third is due now.", "A third visit is due."],
    ["every other day", "Do it on alternate days.", "Do it every day."],
    ["$0", "It is free.", "It is not free."],
    ["Monday to Friday", "Open on weekdays.", "Open at weekends."],
    ["суббота", "Работаем сб-вс.", "Работаем пн-пт."],
  ]);
});
