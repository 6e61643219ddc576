import { expect, test } from "vitest";
import type { RoleState, RunFinding, RunState } from "#runtime";
import { type Passage, passagesOf } from "../../client/src/panel/passages.ts";

const filler = "We have ordered from you before and all went well. ".repeat(20);
const row = (Guest: string, Dish: string) => ({ Guest: { value: Guest }, Dish: { value: Dish, reason: "Costs $30." } });
const planner = { name: "Planner", handoff: { records: [row("Ann", "soup"), row("Bob", "fish")] }, notes: "No nuts." };
const writer = { name: "Writer", handoff: { records: [], text: "Soup is $11. The budget is $11." } };
const run = {
  inputs: { letter: `${filler}The budget is $900. ${filler}` },
  roles: [planner, writer],
} as unknown as RunState;

const drawn = (passage?: Passage) =>
  passage?.mark
    ? `${passage.text.slice(0, passage.mark.start)}[${passage.text.slice(passage.mark.start, passage.mark.end)}]${passage.text.slice(passage.mark.end)}`
    : passage?.text;
function shown(finding: Partial<RunFinding>, role: object = writer) {
  const { received, passed } = passagesOf(run, role as RoleState, { holds: true, ...finding } as RunFinding);
  return [drawn(received), drawn(passed)];
}

test("a value deep in a long input is shown with whole words around it, and the changed one where it stands", () => {
  const changed = { expected: "$900", found: "$11", range: { start: 27, end: 30 } };
  const [received, passed] = shown({ kind: "changed", source: { input: "letter" }, ...changed });
  expect(received).toMatch(/^…(\w+ |well\. )+The budget is \[\$900\]\. [\w. ]+…$/);
  expect(received?.length).toBeLessThan(180);
  expect(passed).toBe("Soup is $11. The budget is [$11].");
});

test("a lost row is shown whole, and has no place in the result", () => {
  const source = { role: "Planner", record: 1 };
  expect(shown({ kind: "lost", subject: "row", source, expected: "Bob" })).toEqual(["[Bob] · fish", ""]);
});

test("a place may be a cell, its reason or the notes", () => {
  const at = (place: object, found: string) => shown({ kind: "invented", found, ...place }, planner);
  expect(at({ field: "Dish", record: 1 }, "fish")).toEqual([undefined, "[fish]"]);
  expect(at({ field: "Dish", aside: "reason" }, "$30")).toEqual([undefined, "Costs [$30]."]);
  expect(at({ aside: "notes" }, "nuts")).toEqual([undefined, "No [nuts]."]);
});
