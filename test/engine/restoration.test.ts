import { expect, test } from "vitest";
import { answerOf, cellText, openGates } from "#runtime";
import { project } from "../support/runs.ts";

const chainWith = (fields: string, inputs: object) =>
  `${Object.keys(inputs)
    .map((name) => `{{${name}}}`)
    .join("\n")}

## Role 1: Procurement analyst
Sum up the request.
Pass to the next role:
${fields}

## Role 2: Office manager
Write the final order.`;

/** Pastes a reply that the run must hold, and restores it if the gate offers that. */
async function restored(fields: string, inputs: object, handoff: string, answer = "Place the order.") {
  const { run, resume } = await project(chainWith(fields, inputs));
  const text = `## Procurement analyst\n${handoff}\n\n## Office manager\n${answer}`;
  const held = await resume(await run({ provider: "paste", inputs }), { kind: "answer", text });
  const [gate] = openGates(held);
  expect(gate.kind).toBe("checkpoint");
  if (!gate.restores) return undefined;
  const state = await resume(held, { kind: "restore" });
  const [{ handoff: passed, findings }] = state.roles;
  return { cells: passed.records[0], findings, answer: answerOf(state), values: gate.restores };
}

const DESKS = { budget: "$900", offers: "Acme asks $1,100 for the desks. Birch asks $1,350." };

test("a figure in a reason is put back there, and the value beside it stays", async () => {
  const { cells } = await restored("Price: [amount] — [why]", DESKS, "Price: $1,100 — fits the budget of $1,100");
  expect([cellText(cells.Price), cells.Price.reason]).toEqual(["$1,100", "fits the budget of $900"]);
});

test("of two like figures in an answer, only the one at fault is put back", async () => {
  const text = "The desks cost $1,100, against the budget of $1,100.";
  const { answer } = await restored("Supplier: [name]", DESKS, "Supplier: Acme", text);
  expect(answer).toBe("The desks cost $1,100, against the budget of $900.");
});

test("two values of one text are both put back", async () => {
  const text = "Order the desks. The budget is $9,000, and the deposit is $25.";
  const { answer, values } = await restored("Supplier: [name]", { ...DESKS, deposit: "$250" }, "Supplier: Acme", text);
  expect([answer, values]).toEqual(["Order the desks. The budget is $900, and the deposit is $250.", ["$900", "$250"]]);
});

test.each([
  ["none", "peanuts; latex; kiwi"],
  ["No known allergies", "peanuts; latex; kiwi"],
  ["not stated", "peanuts; latex; kiwi"],
  ["peanuts, kiwi.", "peanuts, kiwi; latex"],
  ["\n- peanuts\n- kiwi", "- peanuts\n- kiwi\n- latex"],
])("a dropped allergy is put back in its field: %j", async (written, expected) => {
  const inputs = { allergies: "peanuts, latex, kiwi" };
  const { cells, findings } = await restored(
    "Guest: [name]\nAllergies: [list]",
    inputs,
    `Guest: Ann\nAllergies: ${written}`,
  );
  expect([cellText(cells.Allergies), findings]).toEqual([expected, []]);
});

test("a fact is not added to a field that denies it among other words", async () => {
  const inputs = { allergies: "peanuts" };
  expect(
    await restored("Allergies: [list]", inputs, "Allergies: No known allergies. Dislikes olives."),
  ).toBeUndefined();
});
