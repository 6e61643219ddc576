import { join } from "node:path";
import { expect, test } from "vitest";
import { withHiddenShown } from "../../client/src/panel/wording.ts";
import { recoveryOf } from "../../client/src/vscode/runs/recovery.ts";
import { ACCOUNTANT, APPROVE, PLANNER, planOf, project, TRIP } from "../support/runs.ts";
import { calls, DESK, serverFile, withTools } from "../support/tools.ts";

test("a failed run resumes while its file is as it was, and reruns once the file has changed", async () => {
  const { root, model, plan, run, runs } = await project(TRIP);
  model.scriptRole(ACCOUNTANT, { status: 404 });
  const failed = await runs.load((await run()).id);
  const edited = planOf(TRIP.replace("Check the price", "Haggle"), join(root, "chain.roles.md"));
  expect(recoveryOf(failed, plan, {})).toMatchObject({ role: ACCOUNTANT, verb: "resume", reruns: false });
  expect(recoveryOf(failed, edited, {})).toMatchObject({ verb: "resume", reruns: true });
  // The form may be filled in for the next run.
  expect(recoveryOf(failed, plan, { city: "Faro" })).toMatchObject({ reruns: false, inputs: [] });
});

test("a reply that was cut off is rerun, with the input that was shortened", async () => {
  const { model, plan, run } = await project(TRIP);
  model.script({ stop: "max_tokens" });
  const recovery = recoveryOf(await run(), plan, { city: "Faro", budget: "$900" });
  expect(recovery).toMatchObject({ verb: "rerun", reruns: true, inputs: ["city"] });
});

test("Resume never makes a role's tool calls again", async () => {
  const { model, run, resume } = await project(withTools("[desk/look_up]"), serverFile({ desk: DESK }));
  model.scriptRole(PLANNER, calls("look_up"), { status: 404 });
  const failed = await resume(await resume(await run(), APPROVE), APPROVE);
  expect(recoveryOf(failed, planOf(TRIP), {})).toMatchObject({ isFileChanged: true, reruns: false });
});

test("a character that would reorder or hide an argument is spelled out", () => {
  expect(withHiddenShown("a\u202etxt.exe\u200b\nнет")).toBe("a\\u{202e}txt.exe\\u{200b}\nнет");
});
