import { describe, expect, test } from "vitest";
import { findingsOf } from "../support/handoffs.ts";

const check = (name, value, text) => findingsOf("Pass the note on.", { [`${name}!`]: value }, text);

describe("another spelling of a kept value", () => {
  test.each([
    ["grant", "£2,500,000", "The trust has pledged £2.5m."],
    ["fare", "1.234,50 €", "The fare is EUR 1,234.50."],
    ["levy", "$0.35", "A levy of thirty-five cents applies."],
    ["rate", "0.75%", "The rate rises by 75 basis points."],
    ["stake", "50%", "She will hold half of the shares."],
    ["eggs", "24 eggs", "Bring two dozen eggs."],
    ["audience", "1500", "We expect fifteen hundred people."],
    ["warranty", "18 months", "It is covered for a year and a half."],
    ["notice", "14 days", "Give a fortnight's notice."],
    ["runtime", "2 h 15 min", "The film runs for 135 minutes."],
    ["distance", "26.2 miles", "The course is 42.2 km long."],
    ["oven", "180 °C", "Heat the oven to 356°F."],
    ["freezer", "-18 °C", "Store at minus 18 degrees."],
    ["quota", "2 TB", "Each team gets 2,000 GB."],
    ["dosing", "twice a day", "Take it 2 times daily."],
    ["opening", "2027-01-09", "Doors open on Saturday the 9th of January."],
    ["stay", "12–15 April 2027", "Booked from April 12 to April 15, 2027."],
    ["cutoff", "17:30", "Orders close at half past five in the afternoon."],
    ["standup", "14:00 UTC", "We meet at 9 am EST."],
    ["stamp", "2027-02-03T08:15:00Z", "The alarm fired on 3 Feb 2027 at 08:15 UTC."],
    ["iban", "GB29NWBK60161331926819", "Pay into GB29 NWBK 6016 1331 9268 19."],
    ["mobile", "+44 7700 900123", "Ring 07700 900123 on arrival."],
    ["site", "https://www.example.org/tickets/", "Book at example.org/tickets."],
    ["guest", "Dr. Amélie O'Connor", "Amelie O’Connor's room is ready."],
    ["diet", "no dairy", "All of her meals must be dairy-free."],
    ["allergy", "peanuts", "Do not serve anything with peanut oil."],
    ["allergies", "none", "The patient has no known allergies."],
    ["access", "wheelchair ramp", "A ramp for wheelchairs is needed at the door."],
    ["floor", "3rd floor", "The office is on the third floor."],
    ["band", "$40,000-$55,000", "The band is $40–55k."],
    ["ceiling", "no more than $900", "Do not go over $900."],
    ["gate", "Gate B22", "Boarding is at gate B-22."],
    ["аванс", "2 500 000 ₽", "Аванс — два с половиной миллиона рублей."],
    ["смета", "1 350 000 руб.", "Смета вышла на 1 млн 350 тыс. рублей."],
    ["оклад", "150 000 ₽ в месяц", "Платим 150к ежемесячно."],
    ["гарантия", "18 месяцев", "Гарантия действует полтора года."],
    ["отсрочка", "10 рабочих дней", "Оплата в течение 10 (десяти) рабочих дней."],
    ["перерыв", "30 минут", "Будет получасовой перерыв."],
    ["участок", "600 м²", "Участок в шесть соток."],
    ["груз", "1,5 т", "Машина повезёт 1500 кг."],
    ["начало", "19:00", "Начинаем в семь вечера."],
    ["подъём", "06:30", "Встаём в половине седьмого утра."],
    ["сдача", "23.11.2027", "Объект сдаём двадцать третьего ноября 2027 года."],
    ["телефон", "+7 (912) 555-01-47", "Звонить на 8 912 555 01 47."],
    ["госномер", "А123ВС77", "Пропустите машину а 123 вс 77."],
    ["получатель", "Лев Игоревич Соловьёв", "Передайте пакет Льву Игоревичу Соловьеву."],
    ["врач", "Ковалёва Мария Петровна", "Приём ведёт Ковалёва М. П."],
    ["город", "Ростов-на-Дону", "Склад находится в Ростове-на-Дону."],
    ["аллергия", "орехи", "Готовить строго без орехов."],
    ["аллергия", "лидокаин", "Лидокаин не вводить!"],
    ["животные", "без животных", "С животными нельзя."],
    ["комнат", "2 комнаты", "Ищем двухкомнатную квартиру."],
    ["ставка", "16,5% годовых", "Кредит под 16.5 процента в год."],
    ["адрес", "ул. Гагарина, д. 8, кв. 41", "Везти на улицу Гагарина, дом 8, квартира 41."],
  ])("%s: %s", (name, value, text) => {
    expect(check(name, value, text)).toEqual([]);
  });
});

describe("a kept value that comes out different", () => {
  test.each([
    ["grant", "£2,500,000", "The trust has pledged £250,000."],
    ["rent", "$450 a week", "The room is $450 a month."],
    ["dose", "50 mcg", "Give 50 mg at bedtime."],
    ["lead time", "5 business days", "It ships in 5 weeks."],
    ["freezer", "-18 °C", "Store at 18 °C."],
    ["ceiling", "at most $900", "Spend at least $900."],
    ["opening", "9 January 2027", "Doors open on 9 January 2028."],
    ["stay", "12–15 April 2027", "Booked from April 12 to April 16, 2027."],
    ["standup", "14:00 UTC", "We meet at 14:00 CET."],
    ["mobile", "+44 7700 900123", "Ring 07700 900132 on arrival."],
    ["contact", "lena.marsh@example.org", "Write to lena.marsh@example.com."],
    ["case", "CS-2027-0412", "See CS-2027-0421."],
    ["guest", "Martin Okafor", "A room is held for Martin Okonkwo."],
    ["prescription", "metformin 500 mg", "Continue metronidazole 500 mg."],
    ["fare", "refundable", "The ticket is non-refundable."],
    ["diet", "no dairy", "She is happy with dairy."],
    ["allergy", "codeine", "The patient has no known drug allergies."],
    ["platform", "platform 4", "Your 4 tickets are for platform 6."],
    ["headcount", "85 people", "Lay the tables for 58 people."],
    ["аванс", "2,5 млн ₽", "Аванс — 2,5 тыс. ₽."],
    ["пеня", "0,5% в месяц", "Пеня составляет 0,5% в день."],
    ["срок", "до 10 декабря", "Отгрузим после 10 декабря."],
    ["начало", "9:00", "Начинаем в 21:00."],
    ["инн", "7701234567", "ИНН поставщика 7701234576."],
    ["получатель", "Олег Громов", "Передайте пакет Олегу Громыко."],
    ["аллергия", "йод", "Аллергии на йод нет."],
    ["статус", "согласовано", "С юристами пока не согласовано."],
    ["площадь", "54 м²", "Квартира площадью 45 кв. м."],
    ["кабинет", "кабинет 12", "Ждём вас в кабинете 21."],
  ])("%s: %s", (name, value, text) => {
    expect(check(name, value, text)).toEqual([`changed ${name}`]);
  });
});

describe("a kept value that is gone", () => {
  test.each([
    ["deposit", "$300", "The keys are with the neighbour."],
    ["allergy", "shellfish", "A table by the window, please."],
    ["term", "6 months", "Take the desk with six drawers."],
    ["coach", "Priya Raman", "The coach will meet you at the gate."],
    ["код", "4471", "Курьер позвонит в домофон."],
    ["город", "Тверь", "Доставка до твоего склада бесплатна."],
    ["срок", "1 день", "Позвоним в день доставки."],
  ])("%s: %s", (name, value, text) => {
    expect(check(name, value, text)).toEqual([`lost ${name}`]);
  });
});
