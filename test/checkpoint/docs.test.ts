import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { findingsOf } from "../support/handoffs.ts";

const page = readFileSync(new URL("../../docs/checkpoint.md", import.meta.url), "utf8");

function rowsUnder(heading) {
  const lines = page.split(`## ${heading}`)[1].split("\n## ")[0].split("\n");
  const rows = lines.filter((line) => line.startsWith("|")).slice(2);
  return rows.map((row) =>
    row
      .split("|")
      .slice(1, -1)
      .map((cell) => cell.trim()),
  );
}

test.each(rowsUnder("What raises nothing"))("the manual's example raises nothing: %s", (_, received, passed) => {
  expect(findingsOf("Pass it on.", { "value!": received }, passed)).toEqual([]);
});

test.each(rowsUnder("What counts as changed"))("the manual's example has changed: %s", (_, kept, passed) => {
  expect(findingsOf("Pass it on.", { "value!": kept }, passed)).toEqual(["changed value"]);
});
