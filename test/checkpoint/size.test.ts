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
