// The shipped recordings are made here, from scripted replies. `npm run record` writes them anew.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { runCli, tempFolder } from "../support/cli.ts";
import { modelServer } from "../support/runs.ts";

const EXAMPLES = fileURLToPath(new URL("../../examples", import.meta.url));
const FILES = ["refund.roles.md", "refund.tests.yaml", "refund.cases.csv"];

const ENGLISH = {
  folder: "",
  roles: ["Claims analyst", "Refund accountant", "Head of support"],
  fields: ["Order number", "Damage", "At fault", "Evidence", "Order total", "Refund"],
  unit: "$",
  runs: [
    {
      claim: ["TB-40718", "Two of the six dinner plates", "carrier", "The box was crushed.", "photos"],
      price: [180, 78, "180 × 2 / 6 + 180 × 10% = 78"],
      answer:
        "Dear Dana, we are sorry that two plates in order TB-40718 arrived broken. We are refunding $78, which arrives within 5 business days. Your ticket is closed.",
    },
    {
      claim: ["TB-51102", "All four bowls are green", "shop", "The wrong colour was sent.", "description"],
      price: [64, 64, "64 × 4 / 4 = 64"],
      answer:
        "We are sorry that the bowls in order TB-51102 came in the wrong colour. We are refunding $64, which arrives within 5 business days. Your ticket is closed.",
    },
    {
      claim: ["TB-38840", "One of the two mugs", "customer", "It was dropped after delivery.", "description"],
      price: [30, 0, "Neither the shop nor the carrier is at fault."],
      answer:
        "We are sorry about the mug from order TB-38840. It broke after delivery, so the refund is $0. Your ticket is closed.",
    },
    {
      claim: ["TB-60215", "One of the four glasses", "carrier", "The courier dropped the box.", "description"],
      price: [48, 12, "48 × 1 / 4 = 12"],
      answer:
        "We are sorry that a glass in order TB-60215 arrived broken. We are refunding $12, which arrives within 5 business days. Your ticket is closed.",
    },
  ],
};

const RUSSIAN = {
  folder: "ru",
  roles: ["Специалист по претензиям", "Бухгалтер по возвратам", "Руководитель поддержки"],
  fields: ["Номер заказа", "Ущерб", "Виновник", "Доказательства", "Сумма заказа", "Возврат"],
  unit: "₽",
  runs: [
    {
      claim: ["ТБ-40718", "Две тарелки из шести", "перевозчик", "Коробка смята.", "фото"],
      price: [9000, 3900, "9000 × 2 / 6 + 9000 × 10% = 3900"],
      answer:
        "Дарья, нам жаль, что две тарелки из заказа ТБ-40718 разбились. Мы возвращаем 3 900 ₽, деньги придут в течение 5 рабочих дней. Обращение закрыто.",
    },
    {
      claim: ["ТБ-51102", "Все четыре миски зелёные", "магазин", "Прислали не тот цвет.", "описание"],
      price: [3200, 3200, "3200 × 4 / 4 = 3200"],
      answer:
        "Нам жаль, что миски в заказе ТБ-51102 оказались другого цвета. Мы возвращаем 3 200 ₽, деньги придут в течение 5 рабочих дней. Обращение закрыто.",
    },
    {
      claim: ["ТБ-38840", "Одна кружка из двух", "покупатель", "Её уронили после доставки.", "описание"],
      price: [1500, 0, "Ни магазин, ни перевозчик не виноваты."],
      answer:
        "Нам жаль кружку из заказа ТБ-38840. Она разбилась после доставки, поэтому возврат — 0 ₽. Обращение закрыто.",
    },
    {
      claim: ["ТБ-60215", "Один бокал из четырёх", "перевозчик", "Курьер уронил коробку.", "описание"],
      price: [2400, 600, "2400 × 1 / 4 = 600"],
      answer:
        "Нам жаль, что бокал из заказа ТБ-60215 разбился. Мы возвращаем 600 ₽, деньги придут в течение 5 рабочих дней. Обращение закрыто.",
    },
  ],
};

/** Only the keys that every version asks for, so that a change of our own request leaves the recording as it is. */
const passesOn = (record: object) => ({ json: { handoff: [record], outcome: "done" } });

test.each([ENGLISH, RUSSIAN])("the recording in $unit is what its script gives", async (example) => {
  const { folder, roles, fields, unit, runs } = example;
  const model = await modelServer(["scripted"]);
  const [order, damage, fault, evidence, total, refund] = fields;
  for (const { claim, price, answer } of runs) {
    const [number, damaged, blamed, reason, shown] = claim;
    model.scriptRole(
      roles[0],
      passesOn({
        [order]: { value: number },
        [damage]: { value: damaged },
        [fault]: { value: blamed, reason },
        [evidence]: { value: shown },
      }),
    );
    model.scriptRole(
      roles[1],
      passesOn({ [total]: { value: price[0], unit }, [refund]: { value: price[1], unit, reason: price[2] } }),
    );
    model.scriptRole(roles[2], answer);
  }
  const cwd = tempFolder(Object.fromEntries(FILES.map((name) => [name, readFileSync(join(EXAMPLES, folder, name))])));
  const args = ["test", "--provider", "openai", "--model", "scripted", "--concurrency", "1"];
  const { code, stdout } = await runCli(args, { cwd, env: model.env });
  expect(code, stdout).toBe(0);

  // No model wrote these replies, so none counted their tokens.
  const recording = readFileSync(join(cwd, "refund.recording.yaml"), "utf8").replace(/^ +tokens: .*\n/gm, "");
  await expect(recording, "stale: run `npm run record`").toMatchFileSnapshot(
    join(EXAMPLES, folder, "refund.recording.yaml"),
  );
});
