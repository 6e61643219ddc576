import { describe, expect, test } from "vitest";
import { withGaps } from "../../client/src/runtime/engine/reply/correction.ts";
import { read, rental, russianRental } from "../support/replies.ts";

const PLAN = rental();
const RUSSIAN = russianRental();
const INES = "Renter: Ines\nCharge: $84";
const OMAR = "Renter: Omar\nCharge: $56";
const WRONG = "Renter: Ines\nCharge: $112";
const table = (...rows: string[]) =>
  ["| Renter | Charge |", "|---|---|", ...rows.map((row) => `| ${row} |`)].join("\n");
const fenced = (json: string) => `\`\`\`json\n${json}\n\`\`\``;
const JSON_INES = '{"Renter": "Ines", "Charge": 84}';
const JSON_OTHER = '{"Renter": "Nobody", "Charge": 999}';

test.each([
  ["captions", `Rental 1\n${INES}\n\nRental 2\n${OMAR}`],
  ["headings", `### First\n${INES}\n\n### Second\n${OMAR}`],
  ["a numbered list", "1. **Renter:** Ines\n   **Charge:** $84\n2. **Renter:** Omar\n   **Charge:** $56"],
  ["one line each", "- Renter: Ines, Charge: $84\n- Renter: Omar | Charge: $56"],
  ["a word that adds one", `${INES}\n\nAlso on the list, from the day before.\n\n${OMAR}`],
  [
    "two tables",
    `Returned\n\n${table("Ines | $84")}\n\nThese have not come back to the shop yet:\n\n${table("Omar | $56")}`,
  ],
  ["a table that a blank line breaks", `${table("Ines | $84")}\n\n| Omar | $56 |`],
  ["a table with a total", table("Ines | $84", "Omar | $56", "**Total** | $140")],
  ["a table with a row struck out", table("Ines | $84", "~~Pia~~ | ~~$10~~", "Omar | $56")],
  [
    "a table and the same as JSON",
    `${table("Ines | $84", "Omar | $56")}\n\n${fenced(`[${JSON_INES}, {"Renter": "Omar", "Charge": 56}]`)}`,
  ],
  ["JSON lines", `${JSON_INES}\n{"Renter": "Omar", "Charge": 56}`],
  ["a corrected table", `${table("Ines | $84", "Omar | $65")}\n\nCorrected:\n\n${table("Ines | $84", "Omar | $56")}`],
  ["a corrected row", `${table("Ines | $84", "Omar | $65")}\n\nCorrection:\n\n${OMAR}`],
])("reads two rows from %s", (_, reply) => {
  expect(read(reply, PLAN)).toMatchObject({
    rows: [
      ["Ines", 84],
      ["Omar", 56],
    ],
    kinds: [],
  });
});

test.each([
  ["a correction", `${WRONG}\n\nMy mistake, it was three days:\n${INES}`, "$112"],
  ["a correction of one field", `${WRONG}\n\nCorrection:\nCharge: $84`, "$112"],
  ["a line struck out", "Renter: Ines\n~~Charge: $112~~\nCharge: $84", "$112"],
  ["working before the handoff", `${WRONG}\n\n**Handoff:**\n${INES}`, "$112"],
  ["an example after", `${fenced(JSON_INES)}\nFor example, a lost bike would be:\n${fenced(JSON_OTHER)}`, "999"],
  ["an example before", `The format:\n${fenced(JSON_OTHER)}\nThis rental:\n${fenced(JSON_INES)}`, "999"],
  ["the same object twice", `${JSON_INES}${JSON_INES}`, "84"],
  ["the same lines twice", `${INES}\n\n${INES}`, "$84"],
])("%s leaves one record, and the other is set aside", (_, reply, replaced) => {
  const { rows, kinds, aside } = read(reply, PLAN);
  expect([rows, kinds]).toEqual([[["Ines", 84]], []]);
  expect(aside).toContain(replaced);
});

test("a Russian correction or example leaves one record", () => {
  const right = "Клиент: Инна\nПлата: 4 200 руб.";
  const wrong = "Клиент: Инна\nПлата: 5 600 руб.";
  for (const reply of [
    `${wrong}\n\nОшибся, исправляю:\n${right}`,
    `${right}\n\nНапример, за четыре дня было бы так:\n${wrong}`,
  ])
    expect(read(reply, RUSSIAN)).toMatchObject({ rows: [["Инна", 4200]], kinds: [] });
});

test.each([
  ["a second thought", `${WRONG}\n\nActually:\n${INES}`],
  ["a sentence between two records", `${WRONG}\n\nThe clock in the shop runs an hour fast.\n\n${INES}`],
  ["the same name with another amount", `${WRONG}\n\n${INES}`],
  ["a field given twice", `${WRONG}\nCharge: $84`],
  ["a correction in prose", `${WRONG}\n\nCorrection: that should be $84.`],
  ["a retraction", `${WRONG}\n\nWait, it is $84.`],
  [
    "two objects",
    `${fenced('{"Renter": "Ines", "Charge": "$112"}')}\n\n${fenced('{"Renter": "Ines", "Charge": "$84"}')}`,
  ],
  ["a revised table", `${table("Ines | $112", "Omar | $56")}\n\nRevised:\n\n${table("Ines | $84", "Omar | $56")}`],
])("%s is asked about, with both versions", (_, reply) => {
  const [fault] = read(reply, PLAN).faults;
  expect([fault?.kind, fault?.readings]).toEqual([
    "two-versions",
    [expect.stringContaining("$112"), expect.stringContaining("$84")],
  ]);
});

test("rows that are alike stay two rows in a table", () => {
  expect(read(table("Ines | $84", "Ines | $84"), PLAN).rows).toHaveLength(2);
});

test("a record with a field missing stays a row, and is asked about", () => {
  const { rows, faults } = read(`${INES}\n\nRenter: Pia\n\n${OMAR}`, PLAN);
  expect([rows.map(([name]) => name), faults]).toMatchObject([
    ["Ines", "Pia", "Omar"],
    [{ kind: "missing", record: 1 }],
  ]);
});

test.each(["Renter: not stated\nCharge: n/a", "Renter: unknown\nCharge: —", '{"Renter": null, "Charge": null}'])(
  "a record that states nothing does not pass: %j",
  (reply) => expect(read(reply, PLAN).kinds).toEqual(["nothing-stated"]),
);

test.each([
  "Renter: TBD\nCharge: N/A",
  "Renter: [to be confirmed]\nCharge: ???",
  "Renter: уточняется\nCharge: (not stated)",
])("a record of placeholders says nothing: %j", (reply) => {
  const { kinds, drafts, faults } = read(reply, PLAN);
  const [record] = withGaps(drafts[0], PLAN.roles[0], faults).handoff.records;
  expect([kinds, record]).toMatchObject([["nothing-stated"], { Renter: { value: null }, Charge: { value: null } }]);
});

test("one placeholder beside a value is a value, and so is `none`", () => {
  expect(read("Renter: TBD\nCharge: $84", PLAN)).toMatchObject({ rows: [["TBD", 84]], kinds: [] });
  expect(read("Damage: none", rental("Damage: [what]")).kinds).toEqual([]);
});

test.each([
  ["chain", '{"renters": $}'],
  ["chain", '{"outcome": "done", "summary": "Two rentals.", "rows": $}'],
  ["single", '{"rentals": $, "answer": "Paid."}'],
  ["single", '{"result": {"role_1": {"handoff": $}, "answer": "Paid."}}'],
] as const)("rows under a key of the model's own are read in the mode %s: %s", (mode, frame) => {
  const reply = frame.replace("$", '[{"Renter": "Ines", "Charge": 84}, {"Renter": "Otto", "Charge": 56}]');
  const { rows, kinds } = read(reply, PLAN, { mode, provider: "openai" });
  expect([rows.flat(), kinds]).toEqual([["Ines", 84, "Otto", 56], []]);
});

test("a list of objects beside another field is still its own field's value", () => {
  const reply = '{"Shop": "Quay", "Items": [{"item": "bell", "shop": "Dock"}]}';
  expect(read(reply, rental("Shop: [name]\nItems: [list]")).rows).toEqual([["Quay", '{"item":"bell","shop":"Dock"}']]);
});

test("a field that is given once beside a list holds for each row", () => {
  const plan = rental("Shop: [name]\nRenter: [name]\nCharge: [amount]");
  const rows = [
    ["Quay", "Ines", 84],
    ["Quay", "Omar", 56],
  ];
  const replies = [
    `Shop: Quay\n\n${INES}\n\n${OMAR}`,
    `${table("Ines | $84", "Omar | $56")}\n\nShop: Quay`,
    `{"Shop": "Quay", "rentals": [${JSON_INES}, {"Renter": "Omar", "Charge": 56}]}`,
  ];
  for (const reply of replies) expect(read(reply, plan)).toMatchObject({ rows, kinds: [] });
  expect(read(`Shop: Quay\n${INES}\n\n${OMAR}`, plan).kinds).toEqual(["missing"]);
});

describe("what stands outside the fields", () => {
  const plan = rental("Charge: [amount]\nRenter: [name]");
  const FIELDS = "Charge: $84\nRenter: Ines";
  test.each([
    ["above", `Her card expires in 2 days.\n\n${FIELDS}`],
    ["between", "Charge: $84\n\nHer card expires in 2 days.\n\nRenter: Ines"],
    ["below", `${FIELDS}\n\nHer card expires in 2 days.`],
    ["on the next line", `${FIELDS}\n⚠️ Her card expires in 2 days.`],
    ["under a label of its own", `${FIELDS}\nPayment: Her card expires in 2 days.`],
    ["in a key of its own", '{"Charge": 84, "Renter": "Ines", "warning": "Her card expires in 2 days."}'],
    ["in a comment", '{"Charge": 84, // Her card expires in 2 days.\n"Renter": "Ines"}'],
    ["in a column of its own", "| Charge | Renter | Remark |\n|-|-|-|\n| $84 | Ines | Her card expires in 2 days. |"],
  ])("is a note when it is %s", (_, reply) => {
    const { rows, kinds, notes } = read(reply, plan);
    expect([rows, kinds, notes]).toEqual([[[84, "Ines"]], [], expect.stringContaining("Her card expires in 2 days.")]);
  });

  test("says which rows it is about", () => {
    const reply = `Returned\n${table("Ines | $84")}\n\nOverdue\n| Renter | Charge | Since |\n|-|-|-|\n| Omar | $56 | Monday |`;
    expect(read(reply, PLAN).notes).toBe("Returned: Ines\n\nOverdue: Omar\n\nOmar — Since: Monday");
  });

  test("is set aside when it is small talk", () => {
    const { notes, aside } = read(`Sure! Here are the fields:\n\n${FIELDS}\n\nAnything else?`, plan);
    expect([notes, aside]).toEqual([undefined, "small-talk: Sure! Here are the fields:\nsmall-talk: Anything else?"]);
  });
});

describe("a field that holds a list", () => {
  const plan = rental("Bikes: [each with its size]\nShop: [name]");
  const LIST = "- B-1, size 54\n- B-2, size 56";
  const TABLE = "| Code | Shop |\n|---|---|\n| B-1 | Quay |\n| B-2 | Mill |";
  test.each([
    [`Bikes:\n${LIST}\nShop: Quay`, LIST],
    [`**Bikes:**\n\n${TABLE}\n\n**Shop:** Quay`, TABLE],
    [`${TABLE}\n\nShop: Quay`, TABLE],
    [`Bikes:\nRoad\n${LIST}\n\nGravel\n${LIST}\n\nShop: Quay`, `Road\n${LIST}\n\nGravel\n${LIST}`],
    ["Bikes: B-1, size 54\nBikes: B-2, size 56\nShop: Quay", "B-1, size 54\nB-2, size 56"],
    ["Bikes:\n- B-1\n  Shop: Mill\nShop: Quay", "- B-1\n  Shop: Mill"],
    ['{"Bikes": [{"code": "B-1"}, {"code": "B-2"}], "Shop": "Quay"}', '{"code":"B-1"}\n{"code":"B-2"}'],
  ])("is read whole from %j", (reply, value) => {
    expect(read(reply, plan)).toMatchObject({ rows: [[value, "Quay"]], kinds: [], notes: undefined });
  });

  test("needs no label when it is the only field", () => {
    expect(read(TABLE, rental("Bikes: [each with its size]"))).toMatchObject({ rows: [[TABLE]], kinds: [] });
  });
});

test("a letter in a field keeps its paragraphs and its own notes", () => {
  const letter = "Your rental\n\nHi Ines,\n\nPlease note that we close at six.\n\nThe shop";
  const { rows, notes } = read(
    `Renter: Ines\nDraft: ${letter}\n\nNote: the hours are last year's.`,
    rental("Renter: [name]\nDraft: [to send]"),
  );
  expect([rows, notes]).toEqual([[["Ines", letter]], "Note: the hours are last year's."]);
});

test.each([
  '{"Renter": "Ines", "Charge": 84,}',
  "{'Renter': 'Ines', 'Charge': 84}",
  '{Renter: "Ines", Charge: 84}',
  "{“Renter”: “Ines”, “Charge”: 84}",
  '{\n  "Renter": "Ines"\n  "Charge": 84\n}',
])("mends the syntax of %s", (reply) => {
  expect(read(reply, PLAN)).toMatchObject({ rows: [["Ines", 84]], kinds: [] });
});

test.each([
  ['{"Renter": "Ines", "Charge": 8', "cut-off"],
  ['{"Charge": 84, "Renter": "In', "cut-off"],
  [`[${JSON_INES}, {"Renter": "Omar", "Charge": 56}`, "cut-off"],
  [`[${JSON_INES}, ...]`, "cut-off"],
  [fenced('{\n"Renter": "Ines",\n"Charge": 8'), "cut-off"],
  ['{"Renter": "Ines", "Charge": 1,284}', "broken-json"],
  ['{"Renter": "Ines", "Charge": }', "broken-json"],
  [`{"handoff": [${JSON_INES}}`, "cut-off"],
])("never completes %j", (reply, kind) => {
  expect(read(reply, PLAN)).toMatchObject({ rows: [], kinds: [kind] });
});

test.each(["Terms and bans", "Terms, Bans"])("the label %j fills both fields", (label) => {
  const plan = rental("Renter: [name]\nTerms: [text]\nBans: [text]");
  const { rows, kinds } = read(`Renter: Ines\n**${label}:** back by six; no towing`, plan);
  expect([rows, kinds]).toEqual([[["Ines", "back by six; no towing", "back by six; no towing"]], []]);
});
