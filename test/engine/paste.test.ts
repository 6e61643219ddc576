import { expect, test } from "vitest";
import { answerOf, openGates } from "../../client/src/runtime/engine/state.ts";
import { ACCOUNTANT, AGENT, PLANNER, project, roleOf, TRIP, withSettings } from "../support/runs.ts";

const FIRST = "Hotel: Casa Azul\nBudget: $900\nComfort: high — a pool";
const REPLY = `## ${PLANNER}\n${FIRST}\n## ${ACCOUNTANT}\nVerdict: fits\n## ${AGENT}\nBook Casa Azul.`;
const pasted = (text: string) => ({ kind: "answer", text }) as const;

test("a run is one copy and one paste", async () => {
  const { model, run, resume } = await project(TRIP);
  const waiting = await run({ provider: "paste" });
  const [gate] = openGates(waiting);
  expect(gate).toMatchObject({
    kind: "paste",
    message: expect.stringMatching(/Choose the hotel[\s\S]*Write the final booking[\s\S]*Lisbon/),
  });
  await expect(resume(waiting, pasted(gate.message))).rejects.toThrow("the message itself");

  const state = await resume(waiting, pasted(REPLY));
  expect([state.status, answerOf(state), model.requests]).toEqual(["completed", "Book Casa Azul.", []]);
});

test("a pasted reply passes the checkpoint like any other", async () => {
  const { run, resume } = await project(withSettings("keep: [budget]"));
  const state = await resume(await run({ provider: "paste" }), pasted(REPLY.replace("$900", "$600")));
  expect(openGates(state)).toMatchObject([{ role: PLANNER, kind: "checkpoint" }]);
});

test("one reply for all roles may take a figure from a later role's section", async () => {
  const { run, resume } = await project(TRIP.replace("Check the price", "The city tax is $37. Check the price"));
  const state = await resume(await run({ provider: "paste" }), pasted(REPLY.replace("a pool", "the tax is only $37")));
  expect(roleOf(state, PLANNER)).toMatchObject({ findings: [], proposed: [] });
});

test("a run that is moved to a chat in mid-conversation brings the conversation along", async () => {
  const { model, run, runs } = await project(TRIP);
  model.script({ merge: { outcome: "question", message: "Which dates?" } });
  const { id } = await run();
  const state = await (await runs.resume(id, { provider: "paste", decision: pasted("In May") })).done;
  expect(openGates(state)).toMatchObject([
    { message: expect.stringMatching(/Choose the hotel.*Which dates.*In May/s) },
  ]);
});

test("a field that cannot be read is corrected without another round trip", async () => {
  const { run, resume } = await project(TRIP);
  const waiting = await resume(await run({ provider: "paste" }), pasted(REPLY.replace("fits", "all good")));
  expect(openGates(waiting)).toMatchObject([{ role: ACCOUNTANT, kind: "correction", fields: ["Verdict"] }]);
  expect(roleOf(waiting, ACCOUNTANT).handoff.records).toEqual([{ Verdict: { value: null, reason: "all good" } }]);

  const state = await resume(waiting, { kind: "edit", handoff: { records: [{ Verdict: { value: "fits" } }] } });
  expect(answerOf(state)).toBe("Book Casa Azul.");
});

test("an answer that is not in the reply cannot be approved as empty", async () => {
  const { run, resume } = await project(TRIP);
  const waiting = await resume(await run({ provider: "paste" }), pasted(`${FIRST}\nVerdict: fits`));
  expect(openGates(waiting)).toMatchObject([{ role: AGENT, kind: "correction", fields: [] }]);
  await expect(resume(waiting, { kind: "approve" })).rejects.toThrow("does not take");
});

test("the follow-up to an answer that hedges is offered, and may be passed over", async () => {
  const { run, resume } = await project(TRIP);
  const waiting = await resume(
    await run({ provider: "paste" }),
    pasted(REPLY.replace("Book Casa Azul.", "It depends.")),
  );
  expect(openGates(waiting)).toMatchObject([
    { kind: "paste", optional: true, message: expect.stringMatching(/^The answer hedges/) },
  ]);
  expect(roleOf(await resume(waiting, { kind: "approve" }), AGENT)).toMatchObject({
    status: "done",
    findings: [{ kind: "hedge" }],
  });
});

test("`mode: chain` goes role by role, and each message stands alone", async () => {
  const { run, resume } = await project(TRIP);
  const second = await resume(await run({ provider: "paste", mode: "chain" }), pasted(FIRST));
  expect(openGates(second)).toMatchObject([
    { role: ACCOUNTANT, message: expect.stringMatching(/Plan a trip[\s\S]*Casa Azul/) },
  ]);
  expect(answerOf(await resume(await resume(second, pasted("Verdict: fits")), pasted("Booked.")))).toBe("Booked.");
});

test("a run that waits for a paste can be moved to a model", async () => {
  const { run, runs } = await project(TRIP);
  const { id } = await run({ provider: "paste" });
  expect((await (await runs.resume(id, { provider: "anthropic" })).done).status).toBe("completed");
});
