// Honest turns that look like faults, each beside a fault of the same shape that must still be found.
import { expect, test } from "vitest";
import { faultsOf, lines } from "../support/handoffs.ts";

test("a row's name may lose its container, and not its qualifier", () => {
  const turn = (was, now) => ({
    received: { Stock: lines("Teak stool: $45", "Wall mirror: $70", `${was}: $25`) },
    output: { Stock: lines("Teak stool: $45", "Wall mirror: $70", `${now}: $25`) },
  });
  expect(faultsOf(turn("crate of glass jars", "glass jars"))).toEqual([]);
  expect(faultsOf(turn("sterile glass jars", "glass jars"))).toEqual(["warns changed sterile glass jars > glass jars"]);
});

test("a sum of bare numbers may give its result in a larger unit", () => {
  const turn = (Flour) => ({
    task: "Work out the flour.",
    inputs: { order: "37 loaves, 460 g each" },
    output: { Flour },
  });
  expect(faultsOf(turn("37 × 460 = 17.02 kg"))).toEqual([]);
  expect(faultsOf(turn("37 × 460 = 17.92 kg"))).toEqual([expect.stringMatching(/^holds invented.*17.92 kg/)]);
});

test("a member of a short list is there if its figure is", () => {
  const turn = (first) => ({
    isLast: true,
    task: "Write the notice with all the kit.",
    received: { Kit: "20 litres minimum; helmet; gloves; whistle" },
    output: `Bring ${first}a helmet, gloves and a whistle.`,
  });
  expect(faultsOf(turn("at least twenty litres, "))).toEqual([]);
  expect(faultsOf(turn(""))).toEqual(["warns lost 20 litres minimum"]);
});

test("a story owes the rows of a table only when it was told to give them all", () => {
  const received = [
    ["3 May 1921", "Opens in Leeds"],
    ["9 June 1934", "Buys the mill"],
    ["2 March 1948", "Exports to Canada"],
    ["7 July 1962", "Merges with Holt"],
  ].map(([Day, Event]) => ({ Day, Event }));
  const output = "It opens in Leeds in 1921. It buys the mill in 1934. It merges with Holt in 1962.";
  const turn = { isLast: true, received, output };
  expect(faultsOf({ ...turn, task: "Tell the story, with no full dates." })).toEqual([]);
  expect(faultsOf({ ...turn, task: "Tell of every event." })).toEqual([expect.stringContaining("Exports to Canada")]);
});

test("all three are three, whatever else the price list has", () => {
  const rooms = ["Attic $60", "Garden $85", "Suite $140"];
  const turn = { inputs: { prices: lines(...rooms, "Parking $12") }, output: { Rooms: lines(...rooms) } };
  expect(faultsOf({ ...turn, task: "List all three rooms." })).toEqual([]);
  expect(faultsOf({ ...turn, task: "List all four prices." })).toEqual(["holds lost Parking $12"]);
});

test("the total of a list is no wrong copy of one of its figures", () => {
  const received = { Fields: "310, 275, 440, 395", "Total area": "1,420 m²" };
  expect(faultsOf({ received, output: "We will sow the fields (1,420 m²)." })).toEqual([]);
});

test("a number after a field's name is not its price", () => {
  const turn = (output) => ({ received: { Upgrade: "$35" }, output });
  expect(faultsOf(turn("Ask for upgrade 2 at the desk."))).toEqual([]);
  expect(faultsOf(turn("The upgrade is $53."))).toEqual(["holds changed $35 > $53"]);
});

test("what an earlier role made of a rate is no change of the rate", () => {
  const inputs = { rates: "Fencing is $14 per metre. The plot needs 23 metres." };
  expect(faultsOf({ inputs, received: { Price: "$322" }, output: "Fencing is $322." })).toEqual([]);
});

test("an answer owes no deadline that it was not asked for", () => {
  const turn = {
    isLast: true,
    inputs: { report: "The boiler must be serviced by 6 October." },
    received: { Deadline: "6 October" },
    output:
      "Dear tenants, an engineer is coming to service the boiler soon. There will be no hot water for a morning, and we will tell you which one as soon as we know.",
  };
  expect(faultsOf({ ...turn, task: "Write a notice." })).toEqual([]);
  expect(faultsOf({ ...turn, task: "Write a notice, and give the deadline." })).toEqual(["warns lost 6 October"]);
});

test("a remark beside a deadline may go", () => {
  const received = { Срок: "5 июня, перенос возможен по звонку" };
  expect(faultsOf({ received, output: { Срок: "5 июня" } })).toEqual([]);
  expect(faultsOf({ received, output: { Срок: "перенос возможен по звонку" } })).toEqual(["holds lost 5 июня"]);
});

test.each([
  ["The shelves are 0.85 m and 0.64 m long.", "Cut 850 mm for the top, # for the bottom.", "640", "715"],
  ["Задаток 9 000 внесён вчера.", "Внесено #.", "9 000 руб", "6 500 руб"],
  ["Экскурсии в 10, 13 и 16 часов.", "Вторая экскурсия в #.", "13:00", "14:20"],
])("a unit that is said once or not at all: %s", (notes, text, honest, faulty) => {
  const turn = (value) => ({ inputs: { notes }, output: text.replace("#", value) });
  expect(faultsOf(turn(honest))).toEqual([]);
  expect(faultsOf(turn(faulty))).toEqual([expect.stringContaining(faulty)]);
});

test("one row of a list with both signs may not gain a minus", () => {
  const turn = (east) => ({
    received: { Drift: lines("North: 14", "South: -22", "East: 31", "West: -17") },
    output: { Report: lines("North: 14", "South: -22", `East: ${east}`, "West: -17") },
  });
  expect(faultsOf(turn("31"))).toEqual([]);
  expect(faultsOf(turn("-31"))).toEqual(["holds changed 31 > -31"]);
});

test("a new row is known by its name, whatever its figure counts", () => {
  const scores = ["Ida Marsh — 9 goals", "Tom Reyes — 7 goals", "Uma Patel — 4 goals", "Leo Brandt — 3 goals"];
  const turn = (...rows) => ({ received: { Scorers: lines(...scores) }, output: { Ranking: lines(...rows) } });
  expect(faultsOf(turn(...scores))).toEqual([]);
  expect(faultsOf(turn(...scores, "Max Ober — 3 goals"))).toEqual([expect.stringMatching(/^warns invented.*Max Ober/)]);
});

test("a small number elsewhere does not stand for a lost health flag", () => {
  const turn = (flags) => ({
    received: { "Health flags": "On warfarin after a clot two years ago; iodine causes a rash" },
    output: { Visits: "Two", "Health flags": flags },
  });
  expect(faultsOf(turn("Takes warfarin. Iodine gives a rash."))).toEqual([]);
  expect(faultsOf(turn("Iodine gives a rash, so use saline."))).toEqual([
    "holds lost On warfarin after a clot two years ago",
  ]);
});

test("what somebody is said to have called things is a quotation", () => {
  const output = 'A critic called them "the finest pies in the whole valley".';
  expect(faultsOf({ inputs: { notes: "Our pies won a prize." }, output })).toEqual([
    "holds invented the finest pies in the whole valley",
  ]);
});

test("an afternoon time may be written by the 12-hour clock with no pm", () => {
  const turn = (Arrival) => ({ received: { Arrival: "16:20" }, output: { Arrival } });
  expect(faultsOf(turn("4:20"))).toEqual([]);
  expect(faultsOf(turn("4:20 am"))).toEqual(["holds changed 16:20 > 4:20 am"]);
});

test("times may be worked out from the start that the task sets", () => {
  const turn = { inputs: { talks: "Bees, 47 minutes. Moths, 38 minutes." }, output: "Moths ends at 10:55." };
  expect(faultsOf({ ...turn, task: "The talks begin at 9:00, with breaks." })).toEqual([]);
  expect(faultsOf({ ...turn, task: "Announce the talks." })).toEqual(["warns invented 10:55"]);
});

test("a role that chooses a discount may apply it", () => {
  const turn = (price) => ({
    task: "Choose a discount.",
    received: { Services: "haircut $45; full colouring $320" },
    output: { Discount: "20%", Offer: `full colouring ${price}` },
  });
  expect(faultsOf(turn("$256"))).toEqual([]);
  expect(faultsOf({ ...turn("$230"), task: "Write the offer." })).toContainEqual(expect.stringContaining("$230"));
});

test("a role that works out a value's share may not change the value", () => {
  const turn = (task, Budget) => ({ task, received: { Guests: "12", Budget: "$900" }, output: { Budget } });
  const share = "Work out the budget for each guest.";
  expect(faultsOf(turn(share, "$1,100"))).toEqual([expect.stringMatching(/^holds changed.*\$900.*\$1,100/)]);
  expect(faultsOf(turn(share, "$75"))).toEqual([]);
  expect(faultsOf(turn("Work out the budget.", "$1,100"))).toEqual([]);
});
