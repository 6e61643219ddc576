import { expect, test } from "vitest";
import { renameAt } from "../../server/src/features/rename.ts";
import { applyEdits } from "../../server/src/lint/fixes.ts";
import { atCursor } from "../support/cursor.ts";
import { CLEAN } from "../support/prompts.ts";

const CHAIN = `---
inputs:
  address: { untrusted: true }
keep: [address, Freight dispatcher.Distance]
roles:
  Freight dispatcher: { approve: true } # checks the van
  Fleet cost accountant: { returns_to: "Freight dispatcher" }
---
${CLEAN}`;

function rename(marked: string, name: string) {
  const { analysis, start, text } = atCursor(marked);
  const result = renameAt(analysis, start, name);
  return Array.isArray(result) ? applyEdits(text, result) : result;
}

test.each([
  ["Freight dispatcher", "Диспетчер парка"],
  ["Distance", "Total miles"],
  ["address", "destination"],
])("renames %s everywhere, from any mention", (old, name) => {
  for (const { index } of CHAIN.matchAll(new RegExp(old, "g"))) {
    expect(rename(`${CHAIN.slice(0, index + 1)}‸${CHAIN.slice(index + 1)}`, name)).toBe(CHAIN.replaceAll(old, name));
  }
});

test("puts a name in quotes where YAML needs them", () => {
  const renamed = rename(CHAIN.replace("1: Fr", "1: Fr‸"), "Dispatcher, night shift");
  expect(renamed).toContain('keep: [address, "Dispatcher, night shift.Distance"]');
  expect(atCursor(renamed).analysis.faults.filter(({ severity }) => severity === "error")).toEqual([]);
});

test("leaves a role's number as it is", () => {
  const text = CLEAN.replace("Price", "Take the result of Role 1. Price");
  expect(rename(text.replace("1: Fr", "1: Fr‸"), "Van planner")).toBe(
    text.replace("Freight dispatcher", "Van planner"),
  );
});

test("renames a role in every case of its Russian name", () => {
  const text = (first: string, dative: string, genitive: string) => `## Роль 1: Диспетчер грузоперевозок
Выбери фургон. Передай ${dative}:
Фургон: [номер]

## Роль 2: ${first}
Рассчитай цену рейса. Без подписи ${genitive} счёт не действует.
`;
  expect(rename(text("Бух‸галтер", "бухгалтеру", "бухгалтера"), "Старший экономист")).toBe(
    text("Старший экономист", "старшему экономисту", "старшего экономиста"),
  );
});

test("renames a role in English prose, with its article", () => {
  const text = (name: string, mention: string) =>
    CLEAN.replace("Freight dispatcher", name).replace("Price", `Trust ${mention}. Price`);
  expect(rename(text("Freight‸ dispatcher", "a freight dispatcher"), "Operations planner")).toBe(
    text("Operations planner", "an operations planner"),
  );
});

test("renames an input that is written in brackets", () => {
  const text = CLEAN.replace("Plan the delivery for {{address}}.", "Address: [paste the address]");
  expect(rename(text.replace("Add", "Add‸"), "Destination")).toBe(text.replace("Address", "Destination"));
});

test.each(["", "Van", "address", "a}}b", "a\nb"])("refuses to call a field %j", (name) => {
  expect(rename(CHAIN.replace("{{Dis", "{{Dis‸"), name)).toEqual({ refusal: expect.stringContaining(name) });
});
