import { test } from "vitest";
import { ruleTester } from "../support/rule-tester.ts";

const check = ruleTester("unknown-reference");
const chain = (second: string, frontMatter = "", first = "") =>
  `${frontMatter && `---\n${frontMatter}\n---\n`}Role 1: Surveyor\n${first}Pass on: Hull grade, Berth.\n\nRole 2: Insurer\n${second}\nPass on: Premium, Excess.\n\nRole 3: Broker\nClose the task.\n`;

test("corrects a misspelt field", () =>
  check(chain("Start from {{[|Hull grde|]}}."), { severity: "error", fixed: chain("Start from {{Hull grade}}.") }));

test("corrects a misspelt role in the settings", () =>
  check(chain("Price it.", "roles:\n  [|Insuror|]: { approve: true }"), {
    fixed: chain("Price it.", "roles:\n  Insurer: { approve: true }"),
  }));

test("lists the names when none is near", () =>
  check(chain("Price it.", "keep: [[|tonnage|]]"), { message: /Hull grade, Berth, Premium, Excess/ }));

test("a field that comes later", () =>
  check(chain("Price it.", "", "Allow for {{[|Premium|]}}.\n"), { message: /comes only after "Surveyor"/ }));

test("a field that receives keeps from the role", () =>
  check(chain("Use {{[|Berth|]}}.", "roles:\n  Insurer: { receives: [Hull grade] }"), { message: /is not passed/ }));

test("work sent back to a later role", () =>
  check(chain("Price it.", "roles:\n  Insurer: { returns_to: [|Broker|] }"), { message: /cannot be sent back/ }));

test("running text only warns", () => {
  check(chain("Read the notes of [|Role 7|]."), { severity: "warning" });
  check(chain("Take the figures from [|Role 3|]."), { severity: "warning" });
});

test("a value that nobody passes", () => {
  check(chain("Take the [|deadline|] from Role 1."), { message: /It passes: Hull grade, Berth/ });
  check(chain("Use `[|Birth|]` from Role 1."), { fixed: chain("Use `Berth` from Role 1.") });
});

test.each([
  "Use the [|Warranty|] field from Role 1.",
  'Use the "[|Warranty|]" field from the previous role.',
  "Возьми поле «[|Гарантия|]» от оценщика.",
])("a field that nobody passes: %s", (body) => check(chain(body), { message: /They pass: Hull grade, Berth/ }));

test.each([
  "Use the Berth field from the surveyor.",
  "Read the Subject field from the customer.",
  "Take the berth from Role 1.",
  "Take the shortlist from Role 1.",
  "Role 3 will speak to the owner.",
  "Передай результат Роли 3.",
  "Price it for {{owner}}.",
])("leaves %s", (body) => check(chain(body)));

test("a slot in lower case that is a field's plural is an input", () =>
  check(chain("Price it.\nFree berths: {{berths}}")));
