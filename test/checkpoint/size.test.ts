import { expect, test } from "vitest";
import { findingsOf } from "../support/handoffs.ts";

const figures = (first) => Array.from({ length: 10_000 }, (_, index) => `$${first + index * 7}.35`).join(", ");

// Work that grows with the square of the figures takes minutes here, and so meets the runner's own time limit.
test("a kept document of figures is compared with another of 100 KB", () => {
  const findings = findingsOf("Add them up.", { "ledger!": figures(10_000) }, figures(500_003));
  expect(findings[0]).toBe("changed ledger");
});

test("one stray figure is found at the end of 100 KB of faithful ones", () => {
  const ledger = figures(10_000);
  expect(findingsOf("Copy it.", { ledger }, `${ledger}, $987,654,321`)).toEqual(["invented $987,654,321"]);
});

const named = (count, valueAt) =>
  Object.fromEntries(Array.from({ length: count }, (_, index) => [`price ${index}`, valueAt(index)]));

test("each of 8,000 inputs is compared with the one field of its name", () => {
  const inputs = named(8000, (index) => `$${index}7.25`);
  expect(findingsOf("Copy them.", inputs, { ...inputs, "price 4321": "$1.99" })).toEqual(["changed price 4321"]);
});

test("a kept value that 5,000 rows only point to is looked for once", () => {
  const rows = Array.from({ length: 5000 }, (_, index) => ({ Item: `Part ${index % 9}`, Budget: "see below" }));
  expect(findingsOf("Copy it.", { "budget!": "$9,000" }, [...rows, { Note: "We have $9,000." }])).toEqual([]);
});

test.each([
  ["The two parts last 1 hour 30 minutes and 45 minutes.", "45 minutes"],
  [`1 hour 30 minutes ${"1 minute ".repeat(20_000)}`, "1 minute"],
])("a length of time takes each smaller unit once, however many follow it (%#)", (output, second) => {
  expect(findingsOf("Copy it.", { "first!": "90 minutes", "second!": second }, output)).toEqual([]);
});
