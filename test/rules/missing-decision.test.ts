import { test } from "vitest";
import { ruleTester } from "../support/rule-tester.ts";

const check = ruleTester("missing-decision");
const chain = (body: string) => `Role 1: Surveyor\nPass on: hull grade, price.\n\nRole 2: Broker\n${body}\n`;

test("tells a role that only advises to commit", () =>
  check(chain("Advise the buyer [|whether to|] buy."), {
    fixed: chain("Advise the buyer whether to buy.\nCommit to one answer and state it first."),
  }));

test("in Russian", () =>
  check(chain("Подскажите, [|стоит ли|] покупать."), {
    fixed: chain("Подскажите, стоит ли покупать.\nВыберите один ответ и начните с него."),
  }));

test.each([
  "Decide whether to buy.",
  "Advise whether to buy: yes or no.",
  "Write the listing.",
  "Consider whether to buy.",
])("leaves %s", (body) => check(chain(body)));
