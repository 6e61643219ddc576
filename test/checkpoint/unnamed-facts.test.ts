// Facts that an input states in a sentence, so that no name of theirs points to the field that should hold them.
import { describe, expect, test } from "vitest";
import { faultsOf } from "../support/handoffs.ts";

const passOn = (note, output, task = "Take down the details.") => faultsOf({ task, inputs: { note }, output });

describe.each([
  [
    "a figure",
    [
      [
        "We agreed a deposit of $300 and rent of $700.",
        { Deposit: "$300" },
        { Deposit: "$700" },
        "changed $300 > $700",
      ],
      ["The parcel weighs 14 kg and goes to Leeds.", { Load: "14 kg" }, { Load: "41 kg" }, "changed 14 kg > 41 kg"],
      ["Залог 30 000 ₽, аренда 70 000 ₽.", { Залог: "30 000 ₽" }, { Залог: "70 000 ₽" }, "changed 30 000 ₽ > 70 000 ₽"],
    ],
  ],
  [
    "a ban",
    [
      [
        "Paint the hall. Do not use solvent paints, please.",
        { Job: "paint the hall", Restrictions: "no solvent paints" },
        { Job: "paint the hall", Restrictions: "none" },
        "lost Do not use solvent paints",
      ],
    ],
  ],
  [
    "a deadline",
    [
      [
        "We need the banners by 14 May at the latest.",
        { Order: "banners", Deadline: "14 May" },
        { Order: "banners", Deadline: "not stated" },
        "lost 14 May",
      ],
    ],
  ],
  [
    "an allergy",
    [
      [
        "Table for Ann. She can't eat sesame.",
        { Guest: "Ann", Dietary: "no sesame" },
        { Guest: "Ann", Dietary: "none" },
        "lost sesame",
      ],
      [
        "Болит зуб. Не переношу лидокаин.",
        { Жалоба: "болит зуб", Ограничения: "без лидокаина" },
        { Жалоба: "болит зуб", Ограничения: "нет" },
        "lost лидокаин",
      ],
    ],
  ],
])("%s", (_, rows) => {
  test.each(rows)("%s", (note, faithful, faulty, fault) => {
    expect(passOn(note, faithful)).toEqual([]);
    expect(passOn(note, faulty)).toEqual([`holds ${fault}`]);
  });
});

test("goods lose the word that says which sort was ordered", () => {
  const note = "Please send 12 sheets of marine plywood to the yard.";
  expect(passOn(note, { Material: "marine plywood", Sheets: "12" })).toEqual([]);
  expect(passOn(note, { Material: "plywood", Sheets: "12" })).toEqual(["warns changed marine plywood > plywood"]);
});

test("a figure that happens to be the sum of two is still a change", () =>
  expect(passOn("We agreed a deposit of $300 and rent of $700.", { Deposit: "$1,000" })).toEqual([
    "warns changed $300 > $1,000",
  ]));

test("a ban may come back in other words", () =>
  expect(
    passOn("Доверенность на брата. Деньги получать ему нельзя.", { Ограничения: "без права распоряжаться выручкой" }),
  ).toEqual([]));

test("a figure that the name now narrows is another figure", () =>
  expect(passOn("The budget is $900. We spent $300 of it.", "The remaining budget is $600.")).toEqual([]));

test("a field's hint gives no leave to choose", () =>
  expect(
    passOn("The rent is $450.", { Rent: "$700" }, "Take it down.\nAction: [accept / negotiate]\nRent: [price]"),
  ).toEqual(["holds changed $450 > $700"]));

test("a figure in running text that has no source is called so, whatever it may stand for", () =>
  expect(passOn("This month there is a 15% discount.", "They offer a 25% discount.", "Sum it up.")).toEqual([
    "warns invented 15% > 25%",
  ]));

test("a guest is added under a surname that is on the list", () => {
  const guests = ["Ann Reed", "Tom Okafor", "Lena Marsh", "Omar Haddad"];
  const note = guests.map((name) => `- ${name}`).join("\n");
  const rowsOf = (names) => names.map((Guest) => ({ Guest }));
  expect(passOn(note, rowsOf(guests))).toEqual([]);
  expect(passOn(note, rowsOf([...guests, "Paul Marsh"]))).toEqual([expect.stringMatching(/invented Paul Marsh/)]);
});

test("a figure is lost from late in a list of 150", () => {
  const kinds = ["bolt", "washer", "hinge", "bracket", "rivet"];
  const rows = Array.from({ length: 150 }, (_, at) => [`P-${1001 + at}`, kinds[at % 5], `$${20 + at * 3}.50`]);
  const textOf = (list) => list.map((row) => `- ${row.join(", ")}`).join("\n");
  expect(passOn(textOf(rows), textOf(rows))).toEqual([]);
  expect(passOn(textOf(rows), textOf(rows.with(141, rows[141].slice(0, 2))))).toEqual(["holds lost $443.50"]);
});

test.each([
  ["My parcel never arrived.", { Issue: "not delivered", "Special instructions": "none" }],
  ["Do not hesitate to call me.", { Order: "a cake", Restrictions: "none" }],
  ["I bought it on 3 March and I have to hold the switch down.", { Fault: "switch", Deadline: "not stated" }],
  ["I can't eat before noon.", { Guest: "one", "Dietary restrictions": "none" }],
  ["Send 3 bags of cement, 25 kg each.", { Weight: "75 kg" }],
  ["Ibuprofen 200 mg tablets. I took two.", { "Dose taken": "400 mg" }],
  ["The rent is $1,000 and goes up by $100 in May.", { Rent: "$1,100" }],
])("nothing is lost or changed in: %s", (note, output) => expect(passOn(note, output)).toEqual([]));
