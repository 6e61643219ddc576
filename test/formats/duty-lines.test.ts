import { expect, test } from "vitest";
import { planOf } from "../support/plans.ts";

const namesIn = (text) => planOf(text).roles.map(({ name }) => name.toLowerCase());

test.each([
  ["As the surveyor, check the hull.\nAs the broker, write the listing.", ["surveyor", "broker"]],
  ["Surveyor -> check the hull\nBroker -> write the listing", ["surveyor", "broker"]],
  ["Сначала оценщик осматривает лодку.\nПотом юрист составляет договор.", ["оценщик", "юрист"]],
  [
    "Billing clerk: list the charges.\nSupervisor: check the list.\nMember care: write the reply.",
    ["billing clerk", "supervisor", "member care"],
  ],
  [
    "1. Швея — снимает мерки.\n2. Кассир — выписывает квитанцию.\n3. Мастер — пишет ярлык.",
    ["швея", "кассир", "мастер"],
  ],
])("a line that opens with who acts is a role: %s", (text, names) => expect(namesIn(text)).toEqual(names));

test.each(["Remember: keep it short.", "Length: one page.", "Deadline: finish by Friday."])(
  "a remark beside such lines is none: %s",
  (remark) =>
    expect(namesIn(`Surveyor: check the hull.\nBroker: write the listing.\n${remark}`)).toEqual(["surveyor", "broker"]),
);

test("a trade that labels its own slot is an input", () =>
  expect(namesIn("Translator: {{translator}}\n\nEditor: check the text.\nAccountant: write the invoice.")).toEqual([
    "editor",
    "accountant",
  ]));
