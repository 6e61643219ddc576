import { test } from "vitest";
import { ruleTester } from "../support/rule-tester.ts";

const check = ruleTester("conflicting-value");
const chain = (first: string, second: string) =>
  `Role 1: Buyer\n${first}\nPass on: seller, terms.\n\nRole 2: Treasurer\n${second}\nClose the task.\n`;

test.each([
  ["The budget is $80,000.", "Our budget is [|$8,000|].", "$80,000"],
  ["The budget is $5,000.", "Check that the price fits the budget of [|$6,000|].", "$5,000"],
  ["The budget is $5,000.", "Stay within the [|$500|] budget.", "$5,000"],
  ["The budget is $5,000.", "The budget is [|€5,000|].", "$5,000"],
  ["The deadline is 3 March 2027.", "The deadline is [|3 April|] 2027.", "3 March"],
  ["Marketing budget: 80K USD", "The marketing budget is [|$90,000|].", "80K USD"],
  ["Бюджет — 200 000 ₽.", "Бюджет составляет [|20 тыс. руб|].", "200 000 ₽"],
])("%s against %s", (first, second, earlier) =>
  check(chain(first, second), { offers: [chain(first, second.split(/\[\|.*\|\]/).join(earlier))] }),
);

test.each([
  ["The budget is $80,000.", "The budget is $80K."],
  ["Бюджет — 200 000 ₽.", "Бюджет: 200 тыс. рублей."],
  ["The budget is $80,000.", "The revised budget is $8,000."],
  ["The travel budget is $800.", "The food budget is $200."],
  ["Rent is $900 a month.", "Rent is $10,800 a year."],
  ["Price: $10\nPrice: $12", "Price: $11"],
  ["The budget is $50-80.", "The budget is $60."],
])("%s agrees with %s", (first, second) => check(chain(first, second)));
