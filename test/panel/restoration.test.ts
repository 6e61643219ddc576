import { expect, test } from "vitest";
import { restorationOf } from "../../client/src/webview/run/restoration.ts";
import { AGENT, PLANNER, project, roleOf, withSettings } from "../support/runs.ts";

test.each([
  ["changed", { value: 700, unit: "$" }],
  ["lost", { value: null }],
])("a %s value is put back, and the run goes on to its end", async (_, Budget) => {
  const { model, run, resume } = await project(withSettings("keep: [budget]"));
  model.scriptRole(PLANNER, { fields: { Hotel: "Alfama Inn", Budget } });
  const held = await run();
  const restoration = restorationOf(roleOf(held, PLANNER));
  expect(restoration?.values).toEqual(["$900"]);

  const done = await resume(held, restoration && { kind: "edit", handoff: restoration.handoff });
  expect(done.status).toBe("completed");
  expect(roleOf(done, PLANNER)).toMatchObject({
    findings: [],
    handoff: { records: [{ Hotel: { value: "Alfama Inn" }, Budget: { value: 900 } }] },
  });
});

test("a value lost from running text is left for the person to write", async () => {
  const { model, run } = await project(withSettings(`roles:\n  ${AGENT}: { keep: [budget] }`));
  model.scriptRole(AGENT, "Book the hotel.");
  const held = await run();
  expect(held.status).toBe("waiting");
  expect(restorationOf(roleOf(held, AGENT))).toBeUndefined();
});
