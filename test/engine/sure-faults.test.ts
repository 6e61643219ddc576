import { expect, test } from "vitest";
import { answerOf, openGates } from "#runtime";
import { ACCOUNTANT, AGENT, PLANNER, project, RUN_TRIP, roleOf, withSettings } from "../support/runs.ts";

const KEPT = withSettings("keep: [budget]");
const planned = (Budget: unknown) => ({ fields: { Hotel: "Alfama Inn", Budget } });
const [RIGHT, WRONG] = [planned({ value: 900, unit: "$" }), planned({ value: 700, unit: "$" })];
const pasted = (budget: string) => ({
  kind: "answer",
  text: `## ${PLANNER}\nHotel: Casa Azul\nBudget: ${budget}\nComfort: high — a pool\n## ${ACCOUNTANT}\nVerdict: fits\n## ${AGENT}\nBook Casa Azul.`,
});

test("a sure fault goes back to its role with both values, and a mended result goes on", async () => {
  const { model, run, asked } = await project(KEPT);
  model.scriptRole(PLANNER, WRONG, RIGHT);
  const state = await run();

  expect([state.status, asked()]).toEqual(["completed", [PLANNER, PLANNER, ACCOUNTANT, AGENT]]);
  const { exchanges, findings, sentBackFor } = roleOf(state, PLANNER);
  expect(exchanges[1].request.messages.at(-1).text).toMatch(/<data kind="findings".*"\$900".*"\$700"/s);
  expect([findings, sentBackFor]).toMatchObject([[], [{ kind: "changed", found: "$700" }]]);
  expect(model.requests[2].text).not.toContain("700");
});

test.each([
  ["repeats the fault", WRONG],
  ["cannot be read", "I am sorry."],
])("when the second reply %s, the run waits with the fault", async (_, second) => {
  const { model, run, resume, asked } = await project(KEPT);
  model.scriptRole(PLANNER, WRONG, second);
  const state = await resume(await run());

  expect([openGates(state), asked()]).toMatchObject([[{ kind: "checkpoint", restores: ["$900"] }], [PLANNER, PLANNER]]);
  expect(roleOf(state, PLANNER).findings).toMatchObject([{ kind: "changed", holds: true }]);
});

test("a request that fails on the way back is made again by a resume", async () => {
  const { model, run, resume } = await project(KEPT);
  model.scriptRole(PLANNER, WRONG, { status: 400, message: "No credit" }, RIGHT);
  const failed = await run();
  expect([failed.status, (await resume(failed)).status]).toEqual(["failed", "completed"]);
});

test("a person can ask the role again, as often as they like, with a note", async () => {
  const { model, run, resume } = await project(KEPT);
  model.scriptRole(PLANNER, WRONG, WRONG, WRONG, RIGHT);
  const again = await resume(await run(), { kind: "retry" });
  expect(again.status).toBe("waiting");

  const state = await resume(again, { kind: "retry", note: "Copy the budget." });
  expect(state.status).toBe("completed");
  expect(roleOf(state, PLANNER).exchanges.at(-1).request.messages.at(-1).text).toContain("Copy the budget.");
});

test("in one reply for all roles, the role at fault and those after it are asked for again", async () => {
  const { model, run } = await project(withSettings("keep: [budget]\nmode: single"));
  model.script(WRONG, { ...RIGHT, merge: { answer: "Book Alfama Inn." } });
  const state = await run();
  expect([answerOf(state), model.requests.length]).toEqual(["Book Alfama Inn.", 2]);
});

test("with a chat the run waits at once, and the role is asked again only at the person's wish", async () => {
  const { run, resume } = await project(KEPT);
  const held = await resume(await run({ provider: "paste" }), pasted("$600"));
  expect(openGates(held)).toMatchObject([{ kind: "checkpoint" }]);

  const asking = await resume(held, { kind: "retry" });
  const [{ message }] = openGates(asking);
  expect([message.includes('"$600"'), message.includes("Choose the hotel")]).toEqual([true, false]);
  expect((await resume(asking, pasted("$900"))).status).toBe("completed");
});

test.each([
  ["changed", WRONG],
  ["lost", planned({ value: null })],
])("a %s value is put back, and the run goes on to its end", async (_, reply) => {
  const { model, run, resume } = await project(KEPT);
  model.scriptRole(PLANNER, reply, reply);
  const done = await resume(await run(), { kind: "restore" });
  expect(done.status).toBe("completed");
  expect(roleOf(done, PLANNER)).toMatchObject({
    findings: [],
    handoff: { records: [{ Hotel: { value: "Alfama Inn" }, Budget: { value: 900 } }] },
  });
});

test("a value lost from running text is left for the person to write", async () => {
  const { model, run, resume } = await project(withSettings(`roles:\n  ${AGENT}: { keep: [budget] }`));
  model.scriptRole(AGENT, "Book the hotel.", "Book the hotel.");
  await expect(resume(await run(), { kind: "restore" })).rejects.toThrow('does not take "restore"');
});

test("the command offers both choices, and takes them", async () => {
  const { model, cli, json } = await project(KEPT);
  model.scriptRole(PLANNER, WRONG, WRONG, WRONG);
  const { id } = await json(RUN_TRIP);
  const { code, stderr } = await cli(["resume", id, "--retry", "--note", "Look again."]);
  expect([code, stderr]).toEqual([3, expect.stringMatching(/--retry\n.*--restore/)]);
  expect(await json(["resume", id, "--restore"])).toMatchObject({ code: 0, status: "completed" });
});

test("a value that a person edits in is no longer the role's to propose", async () => {
  const { model, run, resume } = await project(
    withSettings(
      "roles:\n  Sales manager: { approve: true }",
      "## Role 1: Sales manager\nDecide on the discount and choose the deposit.\nPass to the next role:\nDiscount: [percent]\nDeposit: [amount]\n\n## Role 2: Sales writer\nWrite the final offer.\n",
    ),
  );
  const Deposit = { value: 250, unit: "$" };
  model.script({ fields: { Discount: { value: 15, unit: "%" }, Deposit } });
  const proposedIn = (state) => state.roles[0].proposed.map(({ field }) => field);
  const waiting = await run();
  expect(proposedIn(waiting)).toEqual(["Discount", "Deposit"]);

  const handoff = { records: [{ Discount: { value: 12, unit: "%" }, Deposit }] };
  expect(proposedIn(await resume(waiting, { kind: "edit", handoff }))).toEqual(["Deposit"]);
});

test.each([
  ["€{{budget}}", "€2,000", "$2,000"],
  ["{{budget}} руб.", "2 000 ₽", "2 000 €"],
])("a bare number keeps the currency that the prompt writes beside it: %s", async (slot, right, wrong) => {
  const chain = `The budget is ${slot}\n\n## Role 1: Travel planner\nNote it.\nPass to the next role:\nBudget: [text]\n\n## Role 2: Booking agent\nWrite the final answer.`;
  const statusAfter = async (budget: string) => {
    const { run, resume } = await project(chain);
    const text = `## Travel planner\nBudget: ${budget}\n\n## Booking agent\nBook the hotel.`;
    return (await resume(await run({ provider: "paste", inputs: { budget: "2000" } }), { kind: "answer", text }))
      .status;
  };
  expect([await statusAfter(right), await statusAfter("2000"), await statusAfter(wrong)]).toEqual([
    "completed",
    "completed",
    "waiting",
  ]);
});
