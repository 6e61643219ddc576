import { describe, expect, test } from "vitest";
import { planOf } from "../support/plans.ts";

const firstRole = (body: string) => planOf(`Role 1: Surveyor\n${body}\n\nRole 2: Broker\nClose the task.\n`).roles[0];
const fieldsOf = (body: string) => firstRole(body)?.handoff.map(({ name }) => name.toLowerCase());

describe("reads the fields of", () => {
  test.each([
    "Pass to the next role:\nGrade: [A / B]\nBerth: [number]\nOwner: [name]",
    "**Output**\n- **Grade**\n- **Berth**: a number\n- **Owner**",
    "The record shall comprise:\n(a) Grade;\n(b) Berth;\n(c) Owner.",
    "Use these headings:\n\n*Grade*\n\n*Berth*\n\n*Owner*",
    "out:\n  grade   a letter\n  berth   a number\n  owner   a name",
    "For each boat:\n**Grade:** [letter]\n**Berth:** [number]\n**Owner:** [name]",
    "Hand over each letter as:\n> Grade: …\n> Berth: …\n> Owner: …",
    "Go aboard.\nGrade: [letter]\nBerth: [number]\nOwner: [name]",
    "Go aboard.\n\n| Grade | Berth | Owner |\n|---|---|---|",
    "Returns:\n| Field | Meaning |\n|---|---|\n| Grade | a letter |\n| Berth | a place |\n| Owner | a name |",
    'Go aboard.\n```json\n{"grade": "", "berth": 0, "owner": ""}\n```',
    'Return JSON: {"grade": "A", "berth": {"row": 1}, "owner": ""}',
    "Output:\n```yaml\ngrade: str\nberth: int\nowner: str\n```",
    "<output>\n<grade>a letter</grade>\n<berth>a place</berth>\n<owner>a name</owner>\n</output>",
    "Pass on the grade, the berth and the owner.",
    "Hand off: grade (a letter), berth, owner.",
    "The broker needs the grade, the berth\nand the owner from you.",
    "Give a table whose columns are grade, berth and owner.",
    "Emit CSV with the header grade,berth,owner",
    "For every boat note the grade, berth and owner.",
    "File each boat with its grade, berth and owner.",
    "List each boat's grade, berth and owner.",
    "Break the survey into **Grade**, **Berth** and **Owner**.",
    "All the next role needs is grade, berth and owner.",
  ])("%s", (body) => expect(fieldsOf(body)).toEqual(["grade", "berth", "owner"]));

  test.each([
    "Передай результат Роли 2:\nКласс: [А / Б]\nПричал: [номер]\nВладелец: [имя]",
    "Передай брокеру класс, причал и владелец.",
    "Верните поля класс, причал, владелец.",
    "Мне нужны класс, причал и владелец.",
    "Брокеру уходят класс, причал и владелец.",
    "В акте должны быть класс, причал и владелец.",
    "Отдай перечень, где в каждой строке есть класс, причал и владелец.",
    "Заключение включает разделы «Класс», «Причал» и «Владелец».",
    "Формат: класс → причал → владелец.",
    "Осмотри судно.\nМне удобно вот так:\n1. Класс\n2. Причал\n3. Владелец",
    "Собери сводку.\nКласс | Причал | Владелец",
  ])("%s", (body) => expect(fieldsOf(body)).toEqual(["класс", "причал", "владелец"]));
});

test.each(["Result", "Output", "Answer", "Вывод", "Итого"])("a field may be named %s, wherever it stands", (name) => {
  const lines = ["Grade: [letter]", "Berth: [number]", "Owner: [name]"];
  for (const at of [0, 1, 3]) {
    const body = `Pass on:\n${lines.toSpliced(at, 0, `${name}: [one sentence]`).join("\n")}`;
    expect(fieldsOf(body)).toEqual(["grade", "berth", "owner"].toSpliced(at, 0, name.toLowerCase()));
  }
});

describe("finds no fields in", () => {
  test.each([
    "Pass on your findings and thoughts.",
    "Check these:\n- hull\n- mast\n- engine",
    "Do this:\n- Climb the mast\n- Start the engine",
    "Go aboard.\nTone: warm\nStyle: plain\nLanguage: English",
    "Go aboard.\nPrices:\n| Berth | Fee |\n|---|---|\n| A | 40 |",
    "Go aboard.\nDate: [SURVEY DATE]\nBoat: [paste the listing]",
    'Grade each part "sound", "worn" or "unsafe".',
    "Телефоны приведи к +7.",
  ])("%s", (body) => expect(fieldsOf(body)).toEqual([]));
});

test.each([
  ["[high / low] — [why]", { type: "choice", choices: ["high", "low"], withReason: true }],
  ["[amount]", { type: "number", withReason: false }],
  ["[amount] — [the calculation]", { type: "number", withReason: true }],
  ["[date] — [date]", { type: "text", withReason: false }],
  ["[X%]", { type: "number" }],
  ["[дата]", { type: "date" }],
  ["[km/h or knots, as logged]", { type: "text" }],
  ["[amount / none]", { type: "text" }],
  ["[approve up to X% / decline it outright]", { type: "text" }],
])("the hint %s gives a type only when it is plain", (hint, field) =>
  expect(firstRole(`Pass on:\nValue: ${hint}\nOwner: [name]`)?.handoff[0]).toMatchObject(field),
);

test("one JSON object is one record, unless the role speaks of each item", () => {
  const shape = 'Return JSON: {"grade": "", "berth": ""}';
  expect(firstRole(shape)?.allowsRows).toBe(false);
  expect(firstRole(`Survey each boat.\n${shape}`)?.allowsRows).toBe(true);
});

test("shared text can give every role one format", () => {
  const { roles } = planOf(
    "Each role passes on:\nRisk: [text]\nCost: [amount]\n\nRole 1: Surveyor\nGo aboard.\n\nRole 2: Broker\nSell.\n",
  );
  expect(roles.map(({ handoff }) => handoff.length)).toEqual([2, 0]);
});

test("an abbreviation that is spelt like a conjunction stays in a field's name", () => {
  const [role] = planOf("Роль 1: Мастер\nПередай: Сумма, Следующее ТО\n\nРоль 2: Администратор\nНапиши клиенту.").roles;
  expect(role.handoff.map(({ name }) => name)).toEqual(["Сумма", "Следующее ТО"]);
});

test.each([
  ["List each boat with its name, length and berth.\nPass on: Boats", ["boats"]],
  ["Check the hulls.\nOutput: Hull defects", ["hull defects"]],
  ["Перечисли лодки: название, длина, причал.\nИтог: Лодки", ["лодки"]],
  ["Check the hull.\nOutput: JSON", []],
  ["Check the hull.\nOutput: A short report", []],
])("a name with a capital is one field: %s", (body, fields) => expect(fieldsOf(body)).toEqual(fields));

test.each([
  ["Pass on: Items (tag, description, where found)", ["tag", "description", "where found"]],
  ["Pass on: Grade, Cost, If unsold", ["grade", "cost", "if unsold"]],
  ["Выход: Лодки, Не прошли", ["лодки", "не прошли"]],
])("a capital after a comma starts a field: %s", (body, fields) => expect(fieldsOf(body)).toEqual(fields));

test("names that open with a preposition are fields, when each has a capital", () => {
  const text =
    "Роль 1: Оператор\nПеречисли обращения. Передай: К возврату, Без выплаты.\n\nРоль 2: Кассир\nСобери реестр.";
  expect(planOf(text).roles[0].handoff.map(({ name }) => name)).toEqual(["К возврату", "Без выплаты"]);
});

test("a handoff with a name of its own outranks what an earlier order mentions", () => {
  expect(fieldsOf("Sum up what each review liked and disliked. Pass on: Summary")).toEqual([]);
  expect(fieldsOf("List the name, the price and the date.")).toEqual(["name", "price", "date"]);
});
