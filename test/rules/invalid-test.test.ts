import { readFileSync } from "node:fs";
import { test } from "vitest";
import { ruleTester } from "../support/rule-tester.ts";

const tester = ruleTester("invalid-test");
const scene = (example: string) => ({
  path: "refund.tests.yaml",
  neighbours: { "refund.roles.md": readFileSync(`examples/${example}.roles.md`, "utf8"), "cases.csv": "complaint\n" },
});
const inCase = (line: string) => `cases:\n  - name: one\n    ${line}\n`;

test.each([
  ["expect: { [|Refnud|]: 60 }", "expect: { Refund: 60 }"],
  ["expect: { At fault: [|carier|] }", "expect: { At fault: carrier }"],
  ["expect: { status: [|complete|] }", "expect: { status: completed }"],
  ["expect: { answer: { [|contain|]: a } }", "expect: { answer: { contains: a } }"],
  ["inputs: { [|complant|]: a }", "inputs: { complaint: a }"],
  ["[|vars|]: { complaint: a }", "inputs: { complaint: a }"],
  ["table: [|case.csv|]", "table: cases.csv"],
])("%s is corrected", (line, mended) => tester(inCase(line), { ...scene("refund"), fixed: inCase(mended) }));

test("a Russian field is corrected, and any case of letters is taken", () => {
  tester(inCase("expect: { [|Возрат|]: 3900 }"), {
    ...scene("ru/refund"),
    fixed: inCase("expect: { Возврат: 3900 }"),
  });
  tester(inCase("expect: { возврат: 3900, Бухгалтер по возвратам.Сумма заказа: 9000 }"), scene("ru/refund"));
});

test.each([
  ["expect: { answer: { pattern: [|a(|] } }", "pattern"],
  ["expect: { Refund: { min: 70, max: [|60|] } }", "Swap"],
  ["expect: { Refund: { min: [|sixty|] } }", "plain number"],
  ["expect: { [|Refund|]: }", "needs a value"],
  ["expect: { [|Refund|]: 60, Refund: 70 }", "set again"],
  ["inputs: { complaint: Two plates, [|both broken|], order_total: 1 }", "a comma ends the value"],
  ["expect: { answer: { contains: [[|1|],200] } }", "a comma ends the value"],
  ["inputs:\n      complaint: [|Order|] #40718 is broken", "as a comment"],
  ["inputs:\n      complaint: [|O|]rder: broken", "must be in quotes"],
  ["expect:\n    [|Refund|]: 60", 'belongs under "expect"'],
  ['expect: { Refund: [|"{{refund}}"|] }', 'needs a "table"'],
  ["pass_rate: [|80|]", "at most 1"],
])("%s cannot run", (line, message) => tester(inCase(line), { ...scene("refund"), message }));

test.each([
  "expect: { Refund: 60 } #2 of them",
  "expect:\n      Refund: 60 # 2 plates\n      Order total: 1,200",
  "expect:\n      answer:\n        - contains: a\n        - contains: [1, 200]",
  'expect: { answer: { excludes: "{{name}}" } }',
])("%s is clean", (line) => tester(inCase(line), scene("refund")));
