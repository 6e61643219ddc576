// Sources with so many figures that some sum reaches any slip, and so many rows that a role must choose among them.
import { describe, expect, test } from "vitest";
import { checkClosure } from "../../client/src/runtime/checkpoint/index.ts";
import { faultsOf, lines } from "../support/handoffs.ts";

const table = (head, ...rows) => [head, head.replace(/[^|]+/g, "---"), ...rows].map((row) => `| ${row} |`).join("\n");

describe("a row is not lost", () => {
  const plans = lines(
    "Basic: £12 a month",
    "Family: £19 a month",
    "Plus: £26 a month",
    "Night Rider: £31 a month, needs a van",
  );
  const priced = table("Plan | Year", "Basic | £144", "Family | £228", "Plus | £312");
  const turn = (Costs) => ({
    task: "Work out the yearly cost of each.",
    received: { Plans: plans },
    output: { Costs },
  });

  test("when the output speaks of it outside the list", () => {
    expect(faultsOf(turn(`${priced}\n\nShe cannot have Night Rider.`))).toEqual([]);
    expect(faultsOf(turn(priced))).toEqual([expect.stringContaining("lost Night Rider")]);
  });

  test("when an earlier role passed it over in a price list", () =>
    expect(
      faultsOf({
        task: "Give the price of each job.",
        inputs: { prices: lines("Sweep £60", "Cowl £85", "Liner £700", "Stove £950") },
        received: { Jobs: "sweep, cowl and liner" },
        output: { Prices: lines("Sweep £60", "Cowl £85", "Liner £700") },
      }),
    ).toEqual([]));

  test("when the role was to list every row that meets a condition", () =>
    expect(
      faultsOf({
        task: "List every bike that needs work.",
        inputs: { log: lines("B11: chain, £20", "B12: nothing needed", "B13: tyre, £35", "B14: brake, £15") },
        output: { Jobs: lines("B11: chain, £20", "B13: tyre, £35", "B14: brake, £15") },
      }),
    ).toEqual([]));
});

test("a role that names the rows it turns down must account for each", () => {
  const samples = table("No. | Taken", ...[1, 2, 3, 4, 5, 6].map((at) => `S-40${at} | 0${at + 2}:15`));
  const turn = (...accepted) => ({
    task: "Accept or reject them.",
    received: { Samples: samples },
    output: {
      Accepted: table("No. | Bench", ...accepted.map((at) => `S-40${at} | north`)),
      Rejected: "S-402 and S-405",
    },
  });
  expect(faultsOf(turn(1, 3, 4, 6))).toEqual([]);
  expect(faultsOf(turn(1, 3, 4))).toEqual([expect.stringContaining("lost S-406")]);
});

describe("a total", () => {
  const task = "Work out the costs.";
  const inputs = { notes: "Hall 4,100, band 2,650, food 7,320." };
  const rows = ["Hall | 4,100", "Band | 2,650", "Food | 7,320"];

  test("leaves out a number in its column's header", () => {
    const turn = (total) => ({
      task,
      inputs,
      output: { Costs: table("Item | Studio 54", ...rows, `Total | ${total}`) },
    });
    expect(faultsOf(turn("14,070"))).toEqual([]);
    expect(faultsOf(turn("15,070"))).toEqual(["holds invented 14,070 > 15,070"]);
  });

  test("counts a subtotal once, whatever it is called", () =>
    expect(
      faultsOf({
        task,
        inputs: { ...inputs, tax: "10%" },
        output: { Costs: table("Item | Cost", ...rows, "Net | 14,070", "Tax | 1,407", "Total | 15,477") },
      }),
    ).toEqual([]));

  test("is the figure before a list in brackets", () => {
    const turn = (net) => ({ task, inputs, output: { Net: `${net} (hall 4,100, band 2,650, food 7,320)` } });
    expect(faultsOf(turn("14,070"))).toEqual([]);
    expect(faultsOf(turn("14,470"))).toEqual([expect.stringContaining("14,070 > 14,470")]);
  });

  test("is the figure under a list, though the role was to choose a price", () => {
    const turn = (Net) => ({ task: "Price the party.", inputs, output: { Lines: table("Item | Cost", ...rows), Net } });
    expect(faultsOf(turn("14,070"))).toEqual([]);
    expect(faultsOf(turn("14,170"))).toEqual(["holds invented 14,070 > 14,170"]);
  });

  test("is the field that bears a received column's name", () => {
    const received = { Log: table("Job | Hours", "Roof | 16.5", "Gutter | 7", "Fence | 21.5", "Gate | 9") };
    const turn = (Hours) => ({ task: "Calculate the bill.", received, output: { Hours } });
    expect(faultsOf(turn("54"))).toEqual([]);
    expect(faultsOf(turn("57"))).toEqual(["warns invented 54 > 57"]);
  });

  test("may include a charge that it names after itself", () => {
    const output = {
      Costs: table("Item | Cost", ...rows),
      "Amount due": "14,170, including 100 for delivery (4 drops at 25)",
    };
    expect(faultsOf({ task, inputs: { ...inputs, delivery: "4 drops at 25" }, output })).toEqual([]);
  });

  test("is wrong though the shares after it add up to it", () => {
    const output = { Costs: table("Item | Cost", ...rows), Total: "13,070", Split: "us 5,000, them 6,000, fund 2,070" };
    expect(faultsOf({ task, inputs, output })).toContain("holds invented 14,070 > 13,070");
  });
});

test.each([
  [{ "To pay": "£3,045 after £455 of tax" }, "Work it out for her.", "You will get @.", "£3,045", "£3,405"],
  [
    { Treatment: "Carbimazole 5 mg twice daily" },
    "Total the bill.",
    "Give carbimazole @ twice daily.",
    "5 mg",
    "10 mg",
  ],
  [{ Due: "by 15:00 on 4 June" }, "Write back.", "You will have it by @ on 4 June.", "15:00", "17:00"],
  [{ Tenant: "Mr Hendrickson, with a cat" }, "Write it up.", "Received from Mr @.", "Hendrickson", "Henderson"],
  [{ Referee: "Sue Prentice, a manager" }, "Write it up.", "We spoke to Ms @.", "Prentice", "Preston"],
  [
    { Drugs: "She takes ramipril 2.5 mg and apixaban 5 mg." },
    "Write it up.",
    "Take ramipril @ and apixaban 5 mg.",
    "2.5 mg",
    "5 mg",
  ],
  [{ Departure: "21:08" }, "Make a timetable.", "19:40 taxi\n@ departure", "21:08", "21:48"],
])("a value is gone, and its likeness stands in its place: %j", (received, task, text, right, wrong) => {
  expect(faultsOf({ task, received, output: text.replace("@", right) })).toEqual([]);
  expect(faultsOf({ task, received, output: text.replace("@", wrong) })).toEqual([`warns changed ${right} > ${wrong}`]);
});

test("a date that a source calls unknown is not reached by adding some length to some date", () => {
  const received = { Dates: "first fitting 3 May, the second not yet booked", Storage: "free for 14 days" };
  expect(faultsOf({ received, output: "The second fitting is on 17 May." })).toEqual([
    expect.stringContaining("17 May"),
  ]);
  expect(faultsOf({ received, output: "Storage is free for 14 days, so until 17 May." })).toEqual([]);
});

test("each allergen of a sentence is owed, and a food that is fine is not", () => {
  const received = { Allergies: "Kiwi (rash) and mustard (swelling). One pen supplied. Soya is fine." };
  expect(faultsOf({ received, output: { Allergies: "Kiwi and mustard. The pen is in the box." } })).toEqual([]);
  expect(faultsOf({ received, output: { Allergies: "Kiwi. The pen is in the box." } })).toEqual([
    "holds lost mustard (swelling)",
  ]);
});

test("two children trade what they must not eat", () => {
  const received = { Restrictions: lines("Ann Reed: milk", "Tom Okafor: egg", "Lena Marsh: fish") };
  const output = (a, b) => ({
    Meals: table("Child | Not", `Ann Reed | ${a}`, `Tom Okafor | ${b}`, "Lena Marsh | fish"),
  });
  expect(faultsOf({ received, output: output("milk", "egg") })).toEqual([]);
  expect(faultsOf({ received, output: output("egg", "milk") })).toContain("warns changed milk > egg");
});

test("two people trade figures that a source gives in a paragraph each", () => {
  const cvs = [
    "Ann Reed: eight years in stores, leading four clerks. She wants £31,000 and has four weeks' notice.",
    "Tom Okafor: eleven years at a hospital. He asks for £34,000, with twelve weeks' notice.",
    "Lena Marsh: five years at a hotel. She would take £29,500, after six weeks' notice.",
  ].join("\n\n");
  const turn = (a, b) => ({
    inputs: { cvs },
    output: { Table: table("Name | Notice", `Ann Reed | ${a}`, `Tom Okafor | ${b}`, "Lena Marsh | 6 weeks") },
  });
  expect(faultsOf(turn("4 weeks", "12 weeks"))).toEqual([]);
  expect(faultsOf(turn("12 weeks", "4 weeks"))).toContainEqual(expect.stringMatching(/changed .* > 12 weeks/));
});

test("two tables that share only their last rows are not compared", () =>
  expect(
    faultsOf({
      task: "Total the spending.",
      inputs: { notes: "Roads 80, water 65, parks 35, other 5." },
      received: {
        Income: table("From | Sum", "Grants | 120", "Taxes | 72", "Rents | 36", "Other | 12", "Total | 240"),
      },
      output: { Spending: table("On | Sum", "Roads | 80", "Water | 65", "Parks | 35", "Other | 5", "Total | 185") },
    }),
  ).toEqual([]));

test("a clause that the role was told to quote must be in the rules", () => {
  const turn = (task, words) => ({
    task,
    inputs: { rules: "4. Perfume and gifts are not covered." },
    output: `Clause 4: "${words}"`,
  });
  expect(faultsOf(turn("Quote the clause.", "Perfume and gifts are not covered."))).toEqual([]);
  expect(faultsOf(turn("Quote the clause.", "We may refuse any claim at all."))).toEqual([
    expect.stringMatching(/^holds invented/),
  ]);
  expect(faultsOf(turn("Draft a fairer clause.", "Gifts are covered with a receipt."))).toEqual([]);
});

test("direct speech is known by its marks, whatever its verb", () =>
  expect(
    faultsOf({ inputs: { заметка: "Ведёт Дарья." }, output: "«Через месяц вы себя не узнаете», — обещает Дарья." }),
  ).toEqual([expect.stringMatching(/^holds invented/)]));

describe("a final answer", () => {
  const kindsIn = (answer, task) => checkClosure(answer, [], task).map(({ kind }) => kind);

  test.each([
    ["Here is your FAQ. It answers the four main questions in a friendly way.", "Write the FAQ."],
    ["Письмо составлено. В нём отражены итоги года и наши планы.", "Напиши письмо."],
  ])("only presents itself: %s", (answer, task) => expect(kindsIn(answer, task)).toEqual(["announcement"]));

  test("may be soft with the person whom it is written to", () => {
    const note = "Robin, I think we should choose the second studio.";
    expect(kindsIn(note, "Write a note to my partner Robin.")).toEqual([]);
    expect(kindsIn(note.replace("Robin", "Overall"), "Write a note to my partner Robin.")).toEqual(["hedge"]);
  });
});

test("a date changes under its name, and others are counted from it", () =>
  expect(
    faultsOf({
      task: "Work out the first and last days for filing.",
      received: { Expiry: "18 August 2027" },
      output: { Expiry: "28 August 2027", Window: "29 June to 14 August 2027" },
    }),
  ).toContain("holds changed 18 August 2027 > 28 August 2027"));

test("to set something out is not to set it", () =>
  expect(
    faultsOf({ task: "Set out the terms.", inputs: { note: "We want a hall." }, output: { Terms: "£640 a day" } }),
  ).toEqual(["warns invented £640 a day"]));
