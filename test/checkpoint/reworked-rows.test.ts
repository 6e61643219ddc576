// Rows that come back with other figures, or under other names, than those that were received.
import { expect, test } from "vitest";
import { faultsOf, lines } from "../support/handoffs.ts";

const table = (head, ...rows) => [`| ${head} |`, "|---|---|", ...rows.map((row) => `| ${row} |`)].join("\n");

test("two rows trade figures that were all halved", () => {
  const turn = (first, second) => ({
    task: "Work out the amount for each of two feeds.",
    received: {
      Horses: lines("Bramble: 900 g a day", "Comet: 1400 g a day", "Dusty: 640 g a day", "Echo: 760 g a day"),
    },
    output: {
      Feeds: table("Horse | Feed", `Bramble | ${first}`, `Comet | ${second}`, "Dusty | 320 g", "Echo | 380 g"),
    },
  });
  expect(faultsOf(turn("450 g", "700 g"))).toEqual([]);
  expect(faultsOf(turn("700 g", "450 g"))).toEqual(["warns changed 450 g > 700 g", "warns changed 700 g > 450 g"]);
});

test("two rows trade counts, one of which a third row has as a length", () => {
  const output = (a, b) => ({
    Order: table("Item | Count", `Flyers | ${a}`, `Tickets | ${b}`, "Banners, 1500 mm | 4"),
  });
  const received = { Items: lines("600 flyers", "1,500 tickets", "4 banners, 1500 mm") };
  expect(faultsOf({ received, output: output("600", "1,500") })).toEqual([]);
  expect(faultsOf({ received, output: output("1,500", "600") })).toContain("holds changed 600 > 1,500");
});

test("orders by person may become totals by product", () =>
  expect(
    faultsOf({
      task: "Add them up by product.",
      received: { Wishes: lines("Ann: 2 loaves, 3 buns", "Bob: 1 loaf, 5 tarts", "Cleo: 4 buns, 6 scones") },
      output: { Order: table("Item | Count", "Loaves | 3", "Buns | 7", "Tarts | 5", "Scones | 6") },
    }),
  ).toEqual([]));

test("a role that chooses the slots may not add a person", () => {
  const people = ["Ann Reed", "Tom Okafor", "Lena Marsh"];
  const turn = (names) => ({
    task: "Choose a slot for each person on the list.",
    received: { Shortlist: lines(...people) },
    output: { Schedule: table("Time | Name", ...names.map((name, at) => `${10 + at}:00 | ${name}`)) },
  });
  expect(faultsOf(turn(people))).toEqual([]);
  expect(faultsOf(turn([...people, "Ivo Brandt"]))).toEqual([expect.stringMatching(/invented .*Ivo Brandt/)]);
});

test("a list of actions may name its themes briefly", () =>
  expect(
    faultsOf({
      task: "Say what to do about each theme.",
      received: { Themes: lines("Noisy rooms: 14", "Parking: 22", "Breakfast: 17") },
      output: { Actions: lines("Rooms: fit new doors.", "Parking: mark the bays.", "Breakfast: open earlier.") },
    }),
  ).toEqual([]));

test("a surname changes where the given names become initials", () => {
  const turn = (name) => ({ received: { Клиент: "Колесникова Анна Ивановна" }, output: { Клиент: `${name} А. И.` } });
  expect(faultsOf(turn("Колесникова"))).toEqual([]);
  expect(faultsOf(turn("Калашникова"))).toEqual(["holds changed Колесникова Анна Ивановна > Калашникова А. И."]);
});

test("a role that plans the day does not choose the dose", () => {
  const turn = (dose) => ({
    task: "Plan when to take each medicine.",
    received: { Medicines: "bisoprolol 2 mg once a day for 30 days" },
    output: { Plan: `After breakfast take bisoprolol ${dose}, for 30 days.` },
  });
  expect(faultsOf(turn("2 mg"))).toEqual([]);
  expect(faultsOf(turn("7 mg"))).toEqual(["warns changed 2 mg > 7 mg"]);
});
