import { describe, expect, test } from "vitest";
import { findingsOf } from "../support/handoffs.ts";

const check = (value, text) => findingsOf("Pass the note on.", { "value!": value }, text);

describe.each([
  [
    "digits in another dress",
    [
      ["1 hour 45 minutes", "She ran 1:45:00.", "She ran 1:54:00."],
      ["2 часа 10 минут", "Результат 2:10.", "Начало в 2:10."],
      ["10 km", "She ran the 10K.", "She ran the 5K."],
      ["fiscal 2026", "It is in the FY26 plan.", "It is in the FY25 plan."],
      ["week 14 of 2026", "It ships in 2026-W14.", "It ships in 2026-W15."],
      ["5 March 2026", "Stamped 20260305.", "Stamped 20260503."],
      ["4.2.0", "Upload app-4.2.0.zip now.", "Upload app-4.2.1.zip now."],
      ["40 acres", "We mowed 40 ac today.", "We mowed 40 fields today."],
      ["twice a week", "Book 2 sessions weekly.", "Book 2 sessions daily."],
      ["4 раза в день", "Четырёхразовое питание.", "Трёхразовое питание."],
    ],
  ],
  [
    "a word that only reads as a figure",
    [
      ["first dance at 8 pm", "They dance at 20:00.", "The second dance is at 20:00."],
      ["в ночь на 6 декабря", "Работы 6 декабря.", "Работы 9 декабря."],
    ],
  ],
  [
    "a derived word",
    [
      ["молоко", "Привезти молочные продукты.", "Привезти молотый кофе."],
      ["лён", "Льняное платье.", "Платье с лентой."],
      ["ремонт", "Квартиру отремонтировали.", "Квартиру отмыли."],
      ["Portugal", "A Portuguese citizen.", "A Polish citizen."],
    ],
  ],
  [
    "a phrase that is reworded",
    [
      ["детское кресло", "Нужно кресло для ребёнка.", "Нужно инвалидное кресло."],
      ["замена паспорта", "Клиент меняет паспорт.", "Нужна копия паспорта."],
      ["fully remote", "She works remotely.", "The job is partly remote."],
      ["knee arthroscopy", "Keyhole surgery on the knee.", "Book a knee replacement."],
      ["fresh towels, late checkout", "Towels must be fresh; checkout is late.", "Bring fresh towels."],
    ],
  ],
])("%s", (_, rows) => {
  test.each(rows)("%s: %s / %s", (value, faithful, faulty) => {
    expect(check(value, faithful)).toEqual([]);
    expect(check(value, faulty)[0]).toMatch(/^(lost|changed) value/);
  });
});

test("no word of an allergen may go", () => {
  expect(findingsOf("", { "allergy!": "sesame oil" }, "Cook with oil.")).toEqual(["changed allergy"]);
});

describe("a kept rate that is applied and not repeated", () => {
  test.each([
    ["12%", "The income is $48,000.", "The tax is $5,760.", "The tax is $7,130."],
    ["15%", "The list price is $2,000.", "You pay $1,700.", "At 25% off you pay $1,700."],
    ["£45 an hour", "The job takes 3 hours.", "Labour is £135.", "The job takes 3 hours."],
    ["0,4%", "Сумма 3 млн рублей.", "Премия 12 000 ₽.", "Сумма 3 000 000 ₽."],
  ])("%s: %s", (rate, notes, faithful, faulty) => {
    const findings = (output) => findingsOf("Work out the sum.", { "rate!": rate, notes }, output);
    expect(findings(faithful)).toEqual([]);
    expect(findings(faulty)[0]).toMatch(/^(lost|changed) rate/);
  });
});

test("a short label needs a source only as a place or a reference", () => {
  const findings = (output) => findingsOf("Reply.", { notes: "The service is slow." }, output);
  expect(findings("The p95 got worse in W14.")).toEqual([]);
  expect(findings("Go to gate B22.")).toEqual(["invented B22"]);
});

test("a name needs no source when it is built of a received date, and does when it adds a number", () => {
  const findings = (output) => findingsOf("Reply.", { notes: "Taken on 5 March 2026." }, output);
  expect(findings("See backup-20260305.")).toEqual([]);
  expect(findings("See ORD-20260305-771.")).toEqual(["invented ORD-20260305-771"]);
});
