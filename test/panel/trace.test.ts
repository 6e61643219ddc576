import { expect, test } from "vitest";
import { traceValue } from "../../client/src/vscode/runs/trace.ts";
import { ACCOUNTANT, AGENT, PLANNER, project, TRIP } from "../support/runs.ts";

async function pathOfBudget(passed: string, answer: string, from: object = { input: "budget" }) {
  const { model, run } = await project(TRIP);
  model.scriptRole(PLANNER, { fields: { Budget: { value: Number(passed), unit: "$" } } });
  model.scriptRole(AGENT, answer);
  const trace = traceValue(await run(), from as never);
  return trace?.stops.map(({ role, fate }) => [role, fate]);
}

test("a value is followed through a field and into the answer, in another spelling", async () => {
  expect(await pathOfBudget("900", "Book the hotel for 900 dollars.")).toEqual([
    [undefined, "source"],
    [PLANNER, "kept"],
    [ACCOUNTANT, "unmentioned"],
    [AGENT, "kept"],
  ]);
});

test("a value that nobody mentions again is marked where it vanished", async () => {
  expect(await pathOfBudget("900", "Book the hotel.")).toContainEqual([ACCOUNTANT, "vanished"]);
});

test("a changed cell is followed from the input that it restates", async () => {
  const path = await pathOfBudget("700", "Book the hotel.", { role: PLANNER, field: "Budget" });
  expect(path?.slice(0, 2)).toEqual([
    [undefined, "source"],
    [PLANNER, "changed"],
  ]);
});
