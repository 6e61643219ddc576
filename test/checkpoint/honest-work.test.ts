// Work that a role does unasked or by a rule of its own, each beside the slip that must still be found.
import { expect, test } from "vitest";
import { checkClosure } from "../../client/src/runtime/checkpoint/index.ts";
import { checked, faultsOf, lines } from "../support/handoffs.ts";

test("amounts that all change by one factor are shown to confirm, and a single one is a fault", () => {
  const turn = (...widths) => ({
    task: "Copy out the widths for the workshop.",
    inputs: { notes: "Kitchen 146 wide, bedroom 208 wide, nursery 132 wide." },
    output: { Widths: lines(...["Kitchen", "Bedroom", "Nursery"].map((room, at) => `${room} ${widths[at]} wide`)) },
  });
  const { findings, proposed } = checked(turn(1460, 2080, 1320));
  expect([findings, proposed.map(({ text }) => text)]).toEqual([[], ["1460", "2080", "1320"]]);
  expect(faultsOf(turn(146, 2080, 132))).toEqual([expect.stringContaining("208 > 2080")]);
});

test("another currency on every amount is no series", () => {
  const turn = {
    inputs: { offers: "Linden costs €1,250. Canal costs €1,100. Orchard costs €1,390." },
    output: "Linden costs $1,250. Canal costs $1,100. Orchard costs $1,390.",
  };
  expect(faultsOf(turn)).toHaveLength(3);
});

test("several new dates are a schedule, and one alone is made up", () => {
  const turn = (Checks) => ({
    task: "Say when each gauge is next due.",
    inputs: { register: "The gauges were last checked on 3 March 2026." },
    output: { Checks },
  });
  expect(faultsOf(turn(lines("Bore: 9 June 2027", "Depth: 17 August 2027", "Pin: 22 October 2027")))).toEqual([]);
  expect(faultsOf(turn("Bore: 9 June 2027"))).toEqual([expect.stringContaining("9 June 2027")]);
});

test("a term may start on a month's first day, unless a source says that the date is not known", () => {
  const turn = (request) => ({ task: "Confirm it.", inputs: { request }, output: "It is frozen from 1 February." });
  expect(faultsOf(turn("Please freeze my membership for February."))).toEqual([]);
  expect(faultsOf(turn("Please freeze my membership. The date is not yet known."))).toEqual([
    "warns invented 1 February",
  ]);
});

test.each([
  ["Open 10 till 12 every week.", "Open 10:00–12:00.", "Open 10:00–15:00."],
  ["Воды не будет с 9 до 17.", "Время: 09:00–17:00.", "Время: 09:00–19:00."],
])("bare hours are a source for times: %s", (note, honest, wrong) => {
  expect(faultsOf({ inputs: { note }, output: honest })).toEqual([]);
  expect(faultsOf({ inputs: { note }, output: wrong })).toHaveLength(1);
});

test("a received figure is misplaced under the name of an amount, and not under any shared word", () => {
  const notes = "The stall took £1,615. Our limit is £4,900. In all we had £6,920 from the gate and the bar.";
  expect(faultsOf({ inputs: { notes }, output: "We took £6,920." })).toEqual([]);
  expect(faultsOf({ inputs: { notes }, output: "Our limit is £6,920." })).toEqual(["warns changed £4,900 > £6,920"]);
});

test("an order for every item of one field owes no row of another", () => {
  const received = {
    Timetable: "9:15 depart; 10:00 arrive; 10:30 tour; 12:00 lunch; 14:00 leave",
    "Medical needs": "Poppy has asthma",
  };
  const output = `Poppy has asthma.\n${lines("9:15 depart", "10:30 tour", "12:00 lunch", "14:00 leave")}`;
  const turn = { isLast: true, received, output };
  expect(checked({ ...turn, task: "Brief them on every medical need." }).findings.filter(({ holds }) => holds)).toEqual(
    [],
  );
  expect(faultsOf({ ...turn, task: "Give the whole timetable, with all times." })).toEqual(["holds lost 10:00 arrive"]);
});

test("a rule is passed on in the words of any role that gave it", () => {
  const rules = (Rules) => ({ records: [{ Rules: { value: Rules } }] });
  const turn = (last) => ({
    isLast: true,
    task: "Write the note, with all the rules.",
    handoffs: [
      { role: "Organiser", output: rules("Never light the stove; no smoking indoors; no parking by the gate") },
      { role: "Planner", output: rules("Never light the stove; no smoking indoors; keep the driveway free of cars") },
    ],
    output: `Never light the stove, and no smoking indoors.${last}`,
  });
  expect(faultsOf(turn(" Please no parking by the gate."))).toEqual([]);
  expect(faultsOf(turn(""))).toEqual(["holds lost keep the driveway free of cars"]);
});

test("a street's abbreviation does not cut a condition in two", () => {
  const turn = (last) => ({
    received: { "Особые условия": "связь только по СМС; помочь на крыльце; въезд с ул. Гоголя" },
    output: { "Особые условия": `писать СМС; помочь на крыльце${last}` },
  });
  expect(faultsOf(turn("; во двор со стороны Гоголя"))).toEqual([]);
  expect(faultsOf(turn(""))).toEqual(["holds lost въезд с ул. Гоголя"]);
});

test("what a choice must fit may not be changed by it", () => {
  const turn = (task) => ({
    task,
    received: { "Delivery date": "23 October" },
    output: { "Delivery date": "28 October" },
  });
  expect(faultsOf(turn("Choose a new delivery date."))).toEqual([]);
  expect(faultsOf(turn("Choose a start date that meets the delivery."))).toEqual([
    "holds changed 23 October > 28 October",
  ]);
});

test("a role that brings in what it knows may not miscopy a received figure", () => {
  const turn = (Terms) => ({
    task: "Set out the terms, and name the statute that applies.",
    received: { Pay: "£41,500 a year" },
    output: { Terms },
  });
  expect(faultsOf(turn("Full time on £41,500 a year"))).toEqual([]);
  expect(faultsOf(turn("Full time on £42,500 a year"))).toEqual(["warns changed £41,500 a year > £42,500 a year"]);
});

test("an answer may announce a work of any name", () => {
  const task = "Write a short purchase request to the director.";
  const answer = "The purchase request is now complete. It sets out the need and asks for approval.";
  expect(checkClosure(answer, [], task)).toMatchObject([{ kind: "announcement" }]);
  expect(checkClosure("Please approve the purchase of six laptops.", [], task)).toEqual([]);
});

const VANS = [
  ["V-11", "41,300"],
  ["V-12", "59,450"],
  ["V-15", "12,700"],
  ["V-22", "88,100"],
].map(([Van, Mileage]) => ({ Van, Mileage }));

test.each([
  ["Grade the vans. Skip none.", true],
  ["Grade the vans, and leave none out.", true],
  ["Choose a garage for every van.", true],
  ["Подбери сервис для каждой машины.", true],
  ["Grade every van. Flag any that is due.", true],
  ["Write the sheet, showing every drop.", true],
  ["Flag each van that is due.", false],
  ["Choose three, and for each give the mileage.", false],
])("%s owes every row: %s", (task, isOwed) => {
  expect(faultsOf({ task, received: VANS, output: VANS.slice(0, 3) })).toEqual(
    isOwed ? [expect.stringMatching(/^holds lost V-22/)] : [],
  );
});

test("a writer with many figures at hand may add a measure, and may not miscopy one", () => {
  const notes =
    "The room is 5.4 m by 3.2 m. A pack is £46 and covers 2.2 m². We need 9 packs, 21.5 kg each, £414 in all.";
  const turn = (output) => ({ task: "Write a note for the shop.", inputs: { notes }, output });
  expect(checked(turn("Leave them flat for 48 hours."))).toMatchObject({
    findings: [],
    proposed: [{ text: "48 hours" }],
  });
  expect(faultsOf(turn("Mind your back: 27.5 kg."))).toEqual([expect.stringContaining("27.5 kg")]);
});

test("an evening hour may be retold by the clock face, and a day by its month's name", () => {
  const inputs = { review: "Mail had cleared by 21:30. The December check will be on the 11th." };
  expect(faultsOf({ inputs, output: "Mail had gone out by 9:30. The check is on December 11." })).toEqual([]);
  expect(faultsOf({ inputs, output: "Mail had gone out by 8:30. The check is on December 14." })).toHaveLength(2);
});

test("the heading of a run of records is no row of it", () => {
  const turn = (...rows) => ({
    task: "List every job.",
    inputs: { notes: "Bathroom at Lake Road 17. Tiles 240. Plaster 130. Paint 75. Grout 35. Sealant 22." },
    output: { Jobs: lines(...rows) },
  });
  expect(faultsOf(turn("Tiles 240", "Plaster 130", "Paint 75", "Grout 35", "Sealant 22"))).toEqual([]);
  expect(faultsOf(turn("Tiles 240", "Plaster 130", "Grout 35", "Sealant 22"))).toEqual(["holds lost Paint 75"]);
});
