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
  ["A. Surveyor: check the hull.\nB. Broker: write the listing.", ["surveyor", "broker"]],
  ["First be the Surveyor: check it.\n\nThen be the Front Desk: write back.", ["surveyor", "front desk"]],
  [
    "Житель спрашивает о снеге.\n\n1) Экономист — что с деньгами.\n2) Замглавы — что делаем.\n3) Приёмная — короткий ответ.",
    ["экономист", "замглавы", "приёмная"],
  ],
])("a line that opens with who acts is a role: %s", (text, names) => expect(namesIn(text)).toEqual(names));

test.each([
  "Remember: keep it short.",
  "Length: one page.",
  "Deadline: finish by Friday.",
  "House voice: use short paragraphs.",
])("a remark beside such lines is none: %s", (remark) =>
  expect(namesIn(`Surveyor: check the hull.\nBroker: write the listing.\n${remark}`)).toEqual(["surveyor", "broker"]),
);

test("a trade that labels its own slot is an input", () =>
  expect(namesIn("Translator: {{translator}}\n\nEditor: check the text.\nAccountant: write the invoice.")).toEqual([
    "editor",
    "accountant",
  ]));

test.each([
  [
    "## Surveyor\nCheck it.\nPass on: Faults\n\n## Broker\nPrice it.\nPass on: Price\n\n",
    "## Front desk\nWrite back.",
    3,
  ],
  ["## Surveyor\nCheck it.\nPass on: Faults\n\n## Broker\nPrice it.\nPass on: Price\n\n", "## Boat log\n{{log}}", 2],
  ["## Surveyor\nCheck it.\nPass on: Faults\n\n## Broker\nWrite the listing.\n\n", "## House voice\nWrite warmly.", 2],
  ["1) Surveyor: check it. Pass on: Faults\n2) Broker: price it. Pass on: Price\n", "3) Client care: a short note.", 3],
  [
    "1. Повар — составь меню. Передаёт: Меню\n2. Кассир — посчитай. Передаёт: Сумма\n",
    "3. Невеста — напиши гостям.",
    3,
  ],
  [
    "## Зоотехник\nЗапиши.\nПередай: Лечение\n\n## Бригадир\nРаспиши.\nПередай: График\n\n",
    "## Хозяйка\nНапиши записку.",
    3,
  ],
])("a role that hands on has a receiver: %j %j", (roles, last, count) =>
  expect(namesIn(roles + last)).toHaveLength(count),
);

test("a team's leader is one role", () =>
  expect(namesIn("## Team manager\nList them.\n\n## Secretary\nEnter them.\n\n## Coach\nWrite the post.")).toEqual([
    "team manager",
    "secretary",
    "coach",
  ]));

test.each([
  "## Surveyor\nStep 1, Look: go aboard.\nStep 2, Sort: list the faults.\n\n## Broker\nWrite the listing.",
  "Role 1: Surveyor\nCheck it.\nRole 1 Handoff: Faults\n\nRole 2: Broker\nWrite the listing.",
  "The surveyor checks the hull.\nThe broker writes the listing.\nThe listing goes out today.",
  "First be a surveyor.\n\nThen be a broker.\n\nFinally be Brief: no more than 100 words.",
])("a step, a label or a remark is no role: %j", (text) => expect(namesIn(text)).toEqual(["surveyor", "broker"]));
