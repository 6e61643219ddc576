import { expect, test } from "vitest";
import { read, rental, russianRental } from "../support/replies.ts";

const PLAN = rental();
const RUSSIAN = russianRental();
const COUNT = rental("Renter: [name]\nBikes: [number]");
const WEIGHT = russianRental("Клиент: [имя]\nВес: [число]");

const charge = (value: string) => read(`Renter: Ines\nCharge: ${value}`, PLAN);
const fee = (value: string) => read(`Клиент: Инна\nПлата: ${value}`, RUSSIAN);

test.each([
  ["$84", 84, "$84"],
  ["**$1,284.50**", 1284.5, "$1,284.50"],
  ["1.284,50 €", 1284.5, "1.284,50 €"],
  ["about $84.", 84, "about $84"],
  ["-$84", -84, "-$84"],
  ["$-84", -84, "$-84"],
  ["minus $84", -84, "minus $84"],
  ["$1.2k", 1200, "$1.2k"],
  ["eighty-four dollars", 84, "eighty-four dollars"],
  ["$84 (3 × $28)", 84, "$84"],
  ["$84 (3 days (Mon to Wed) at $28)", 84, "$84"],
  ["$84 - 3 days", 84, "$84"],
  ["$84 - $28 a day", 84, "$84"],
  ["$84 – $196 / 7 = $28 a day", 84, "$84"],
  ["$84 — 4 × $28 = $112, less a $28 voucher", 84, "$84"],
  ["$84, since 3/7 = 43% of the week", 84, "$84"],
  ["$84, not $112", 84, "$84"],
  ["$84 instead of $112", 84, "$84"],
  ["$84 for 3 days at $28 each", 84, "$84"],
  ["$84 out of the $200 deposit", 84, "$84"],
  ["$84. The other $116 goes back.", 84, "$84"],
  ["$84 in 2 instalments", 84, "$84"],
  ["$84 (€78)", 84, "$84"],
  ["$84 by 3 May", 84, "$84 by 3 May"],
  ["a one-off $84", 84, "a one-off $84"],
  ["3 × $28 = $84", 84, "$84"],
  ["$84 = 3 × $28", 84, "$84"],
  ["$112 - $28 = $84", 84, "$84"],
  ["$140 - 2 × $28 = $84", 84, "$84"],
  ["$140 - ($28 + $28) = $84", 84, "$84"],
  ["42% of $200 = $84", 84, "$84"],
  ["3 days at $28 each, $84 in total", 84, "$84"],
  ["3 bikes for $84", 84, "$84"],
  ["3 bikes - $84", 84, "$84"],
  ["$28 a day for 3 days = $84", 84, "$84"],
  ["~~$112~~ $84", 84, "$84"],
  ["~~$112~~ → $84", 84, "$84"],
])("reads the amount in %j", (written, value, text) => {
  const { records, kinds } = charge(written);
  expect([records[0].Charge, kinds]).toMatchObject([{ value, text }, []]);
});

test.each([
  "$84–$112",
  "$84 - $112",
  "$84 — $112",
  "84 to 112 dollars",
  "between $84 and $112",
  "$84 or $112",
  "$84, or $112 if it was late",
  "$84 ($112 if it was late)",
  "$112, sorry, $84",
  "$112 (no wait, $84)",
  "$112 → $84",
  "$112, less the $28 voucher = $84",
  "$70 plus $14 tax",
  "$70 + $14",
  "3 × $28",
  "$28 each, $84 in total",
  "3 days, $84",
  "42% ($84)",
  "$200 paid, $116 returned",
  "deposit of $200, we keep $84",
  "3 days at $28",
  "($84)",
  "\n- $28\n- $56",
])("asks what %j means, and names its readings", (written) => {
  const { faults } = charge(written);
  expect(faults).toMatchObject([{ kind: "two-values", field: { name: "Charge" } }]);
  expect(faults[0].readings?.length).toBeGreaterThan(1);
});

test.each([
  ["42.000 руб.", 42_000],
  ["42 000,50 ₽", 42_000.5],
  ["минус 4 200 руб.", -4200],
  ["4 200 руб. за 3 дня по 1 400 руб.", 4200],
  ["4 200 руб., так как 3 × 1 400 = 4 200", 4200],
  ["4 200 руб. (в том числе НДС 700 руб.)", 4200],
  ["4 200 руб. в месяц, что выше прежних 4 000 руб.", 4200],
  ["3 дня по 1 400 руб., итого 4 200 руб.", 4200],
  ["5 600 − 1 400 = 4 200 руб.", 4200],
  ["4,2 тыс. руб.", 4200],
])("reads the Russian amount %j", (written, value) => {
  expect(fee(written)).toMatchObject({ rows: [["Инна", value]], kinds: [] });
});

test.each([
  "от 4 200 до 5 600 руб.",
  "4–5 тыс. руб.",
  "4 200 руб. или 5 600 руб.",
  "5 600 руб., точнее 4 200 руб.",
  "4,200",
  "4.200",
])("asks about the Russian %j", (written) => expect(fee(written).kinds).toEqual(["two-values"]));

test("a comma before three digits is a decimal sign for a Russian measure only", () => {
  expect(read("Клиент: Инна\nВес: 2,750 кг", WEIGHT).records[0].Вес).toEqual({
    value: 2.75,
    unit: "кг",
    text: "2,750 кг",
  });
  expect(read("Renter: Ines\nBikes: 2,750", COUNT).rows).toEqual([["Ines", 2750]]);
});

test.each([
  ["3 bikes — $28 each", 3],
  ["3 of 7", 3],
  ["3 bikes of 7", 3],
  ["12 (3 racks of 4)", 12],
  ["12 for the tour, 3 of them new", 12],
  ["3 (2 adult, 1 child)", 3],
  ["8/10", 8],
])("a count is not displaced by what follows it: %j", (written, value) => {
  expect(read(`Renter: Ines\nBikes: ${written}`, COUNT)).toMatchObject({ rows: [["Ines", value]], kinds: [] });
});

test.each(["00417", "73001928374655019283", "7300 1928 3746 5501"])(
  "%s keeps every digit, in lines and in JSON",
  (id) => {
    const bare = id.includes(" ") ? `"${id}"` : id;
    const replies = [
      `Renter: Ines\nBikes: ${id}`,
      `Renter: Ines\nBikes: ${id} (from the card)`,
      `{"Renter": "Ines", "Bikes": ${bare}}`,
      `{"summary": "", "handoff": [{"Renter": {"value": "Ines"}, "Bikes": {"value": ${bare}, "unit": ""}}]}`,
    ];
    for (const reply of replies) {
      const { records, kinds } = read(reply, COUNT);
      expect([records[0].Bikes, kinds]).toMatchObject([{ value: id, text: id }, []]);
    }
  },
);

test("a number in JSON keeps its digits as its text", () => {
  const { records } = read('{"Renter": 1.50, "Charge": {"value": 84.50, "unit": "$"}}', PLAN);
  expect(records).toEqual([
    { Renter: { value: "1.50", text: "1.50" }, Charge: { value: 84.5, unit: "$", text: "$84.50" } },
  ]);
});

test.each([
  '{"Клиент": "Инна", "Плата": {"value": 42.000, "unit": "руб."}}',
  '{"Клиент": "Инна", "Плата": 4200, "Плата": 5600}',
  '{"Клиент": "Инна", "Плата": [4200, 5600]}',
])("JSON can have two readings too: %s", (reply) => {
  expect(read(reply, RUSSIAN).kinds).toEqual(["two-values"]);
});

test("a choice that is given with its alternative is not made", () => {
  const plan = rental("Renter: [name]\nRisk: [high / low] — [why]");
  expect(read("Renter: Ines\nRisk: high, or low if she is insured", plan).faults).toMatchObject([
    { readings: ["high", "low"] },
  ]);
  expect(read("Renter: Ines\nRisk: high, given the low deposit", plan).rows).toEqual([["Ines", "high"]]);
});

test("code in a value keeps its marks", () => {
  const plan = rental("Function: [name]\nCode: [the patch]");
  const code = "```py\nFunction: 2 ** 8 * `x`\n\ndef f(**a, **b): ...\n```";
  expect(read(`**Function:** __init__\n**Code:**\n${code}`, plan).rows).toEqual([["__init__", code]]);
});

test.each([
  "3 crates of 4",
  "1 crate of 12 bells",
  "2 racks of 50 kg",
  "half of 8",
  "3 for Ines, 4 for Otto",
  "3 on Monday and 4 on Friday",
])("a count with a second figure that it does not explain is asked about: %j", (written) => {
  expect(read(`Renter: Ines\nBikes: ${written}`, COUNT).kinds).toEqual(["two-values"]);
});

test("so are Russian packs, and a sum for each of two things", () => {
  expect(read("Клиент: Инна\nВес: 3 ящика, по 4 в каждом", WEIGHT).kinds).toEqual(["two-values"]);
  expect(charge("$60 for bikes and $24 for locks").faults).toMatchObject([{ readings: ["$60", "$24"] }]);
});
