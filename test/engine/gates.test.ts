import { expect, test, vi } from "vitest";
import { answerOf, openGates } from "../../client/src/runtime/engine/state.ts";
import {
  ACCOUNTANT,
  AGENT,
  APPROVE,
  PLANNER,
  planOf,
  project,
  roleOf,
  TRIP,
  TRIP_INPUTS,
  withSettings,
} from "../support/runs.ts";

const GATED = withSettings(`roles:\n  ${PLANNER}: { approve: true }`);
const edit = (Hotel: string, Comfort = "low") => ({
  records: [{ Hotel: { value: Hotel }, Budget: { value: "$900" }, Comfort: { value: Comfort } }],
});

test("`approve` holds a result until a person approves it", async () => {
  const { run, resume, asked } = await project(GATED);
  const waiting = await run();
  expect([waiting.status, asked()]).toEqual(["waiting", [PLANNER]]);
  expect(openGates(waiting)).toEqual([{ id: "g1", role: PLANNER, kind: "approve" }]);
  expect(openGates(await resume(waiting))).toEqual(openGates(waiting));
  expect((await resume(waiting, APPROVE)).status).toBe("completed");
  expect(asked()).toEqual([PLANNER, ACCOUNTANT, AGENT]);
});

test("an edit is validated, and is what the next role gets", async () => {
  const { model, run, resume } = await project(GATED);
  const waiting = await run();
  await expect(resume(waiting, { kind: "edit", handoff: edit("Villa Sol", "superb") })).rejects.toThrow(
    "must be one of: high, low",
  );
  await expect(resume(waiting, { kind: "answer", text: "yes" })).rejects.toThrow('does not take "answer"');

  const state = await resume(waiting, { kind: "edit", handoff: edit("Villa Sol") });
  expect([state.status, roleOf(state, PLANNER).edited]).toEqual(["completed", true]);
  expect(model.requests[2].text).toContain("Villa Sol");
});

test("a rejection ends the run for good", async () => {
  const { run, resume, asked } = await project(GATED);
  const rejected = await resume(await run(), { kind: "reject" });
  expect([rejected.status, asked()]).toEqual(["cancelled", [PLANNER]]);
  await expect(resume(rejected)).rejects.toThrow("Rerun from that role");
});

test("there is no answer while the last role waits for approval", async () => {
  const { run } = await project(withSettings(`roles:\n  ${AGENT}: { approve: true }`));
  expect(answerOf(await run())).toBeUndefined();
});

test.each([
  [PLANNER, { merge: { outcome: "question", message: "Which dates?" } }],
  [AGENT, "<ask-person>Which dates?</ask-person>"],
])("%s asks instead of guessing, and the answer is a source", async (role, question) => {
  const { model, run, resume } = await project(TRIP);
  model.scriptRole(
    role,
    question,
    role === AGENT ? "Booked for 4 May 2027." : { fields: { Hotel: "Casa Azul from 4 May 2027" } },
  );
  const waiting = await run();
  expect(openGates(waiting)).toMatchObject([{ role, kind: "question", question: "Which dates?" }]);

  const state = await resume(waiting, { kind: "answer", text: "From 4 May 2027" });
  expect(model.requests.findLast((request) => request.role === role).text).toContain("From 4 May 2027");
  expect([state.status, roleOf(state, role).findings]).toEqual(["completed", []]);
});

test("a change that a person accepted does not stop the later roles again", async () => {
  const { model, run, resume } = await project(withSettings("keep: [budget]"));
  const changed = { fields: { Budget: { value: 700, unit: "$" } } };
  model.script(changed, changed, {}, "Booked within the budget of $700.");
  const waiting = await run();
  expect(openGates(waiting)).toMatchObject([{ role: PLANNER, kind: "checkpoint" }]);
  expect((await resume(waiting, APPROVE)).status).toBe("completed");
});

test("in `mode: single` an edit has the later roles played again from it", async () => {
  const { model, run, resume } = await project(withSettings("mode: single\nkeep: [budget]"));
  const stale = { fields: { Budget: { value: 700, unit: "$" } }, merge: { answer: "Stale." } };
  model.script(stale, stale, { merge: { answer: "Fresh." } });
  const state = await resume(await run(), { kind: "edit", handoff: edit("Villa Sol") });
  expect(model.requests[2].text).toContain("Villa Sol");
  expect(Object.keys(model.requests[2].schema.properties)).not.toContain("role_1");
  expect(answerOf(state)).toBe("Fresh.");
});

test("an answer that hedges gets one follow-up", async () => {
  const { model, run } = await project(TRIP);
  model.scriptRole(AGENT, "It depends, maybe book it.", "Book it.");
  const state = await run();
  expect(model.requests[3].text).toContain("The answer hedges");
  expect([answerOf(state), roleOf(state, AGENT).findings]).toEqual(["Book it.", []]);
});

test.each(["Well, it depends.", { stop: "max_tokens" }])(
  "when the follow-up brings %j, the run ends and says so",
  async (second) => {
    const { model, run } = await project(TRIP);
    model.scriptRole(AGENT, "It depends, maybe book it.", second);
    const state = await run();
    expect([state.status, model.requests.length]).toEqual(["completed", 4]);
    expect(roleOf(state, AGENT).findings[0]).toMatchObject({ kind: "hedge", holds: false });
  },
);

test("`verify` checks against the named inputs alone, and unsupported claims wait", async () => {
  const { model, run, resume } = await project(withSettings(`roles:\n  ${AGENT}: { verify: [city] }`));
  model.script({}, {}, "I stayed with you before.", "no idea", {
    json: { unsupported: [{ claim: "I stayed with you before", why: "No stay is mentioned." }] },
  });
  const waiting = await run();
  expect(model.requests[3].text).toMatch(/Lisbon[\s\S]*I stayed with you before/);
  expect(model.requests[3].text).not.toContain("$900");
  expect(openGates(waiting)).toMatchObject([{ kind: "verify" }]);
  expect(roleOf(waiting, AGENT).findings).toMatchObject([{ kind: "unsupported", text: "I stayed with you before" }]);

  const state = await resume(waiting, { kind: "edit", handoff: { records: [], text: "Please book a room." } });
  expect([answerOf(state), model.requests.length]).toEqual(["Please book a room.", 5]);
});

test("a reviewer sends the work back with remarks, twice at most", async () => {
  const { model, run, asked } = await project(withSettings(`roles:\n  ${ACCOUNTANT}: { returns_to: ${PLANNER} }`));
  const sendBack = (message: string) => ({ merge: { outcome: "send_back", message } });
  model.scriptRole(PLANNER, { fields: { Hotel: "The Palace" } });
  model.scriptRole(ACCOUNTANT, sendBack("Too dear."), sendBack("Still too dear."), sendBack("No."));
  const state = await run();

  expect(asked()).toEqual([PLANNER, ACCOUNTANT, PLANNER, ACCOUNTANT, PLANNER, ACCOUNTANT, AGENT]);
  expect(model.requests[2].text).toMatch(/The Palace[\s\S]*Too dear/);
  expect(model.requests[5].schema.properties.outcome.enum).not.toContain("send_back");
  expect([state.status, state.returns.length]).toEqual(["completed", 2]);
});

const PARALLEL = `Judge {{city}}.
## Role 1: Food critic\nPass to the next role:\nFood: [verdict]
## Role 2: Art critic\nPass to the next role:\nArt: [verdict]
## Role 3: Guide editor\nWrite the final entry.`;

test("independent roles run at once, and one can be approved while the other is at work", async () => {
  const settings = "roles:\n  Food critic: { approve: true }\n  Art critic: { receives: [city] }";
  const { model, start, runs, asked } = await project(withSettings(settings, PARALLEL));
  let release = () => {};
  model.scriptRole(
    "Art critic",
    () =>
      new Promise((resolve) => {
        release = () => resolve({});
      }),
  );
  const { id, done } = await start();
  await vi.waitFor(async () => expect([openGates(await runs.load(id)).length, asked().length]).toEqual([1, 2]), 10_000);

  await runs.resume(id, { decision: APPROVE });
  await vi.waitFor(async () =>
    expect((await runs.load(id)).roles.map(({ status }) => status)).toEqual(["done", "running", "pending"]),
  );
  release();
  expect((await done).status).toBe("completed");
});

test("with two gates open, a decision must name its gate", async () => {
  const settings = "roles:\n  Food critic: { approve: true }\n  Art critic: { receives: [city], approve: true }";
  const { run, resume } = await project(withSettings(settings, PARALLEL));
  const waiting = await run();
  await expect(resume(waiting, APPROVE)).rejects.toThrow("Name the gate");
  const [first, second] = openGates(waiting);
  expect(openGates(await resume(waiting, APPROVE, second.id))).toEqual([first]);
});

test("a rerun takes the prompt as it is now and a note, pays for no earlier role, and outlives the old run", async () => {
  const { model, run, runs, asked } = await project(TRIP);
  const old = await run();
  const plan = planOf(TRIP.replace("Check the price", "Haggle over the price"));
  const state = await (await runs.rerun(old.id, { plan, from: "trip accountant", note: "Count the city tax." })).done;

  expect(asked().slice(3)).toEqual([ACCOUNTANT, AGENT]);
  expect(model.requests[3]).toMatchObject({
    system: expect.stringContaining("Haggle"),
    text: expect.stringContaining("city tax"),
  });
  expect(await runs.load(old.id)).toEqual(old);
  await runs.delete(old.id);
  expect(roleOf(await runs.load(state.id), PLANNER)).toMatchObject({
    carried: true,
    handoff: roleOf(old, PLANNER).handoff,
  });
});

test("a rerun with an edited handoff runs only the roles after it", async () => {
  const { model, run, runs, plan, asked } = await project(TRIP);
  await (await runs.rerun((await run()).id, { plan, from: PLANNER, handoff: edit("Villa Sol") })).done;
  expect(asked().slice(3)).toEqual([ACCOUNTANT, AGENT]);
  expect(model.requests[4].text).toContain("Villa Sol");
});

test.each([
  ["an input has changed", TRIP, { ...TRIP_INPUTS, city: "Porto" }],
  ["it has a new field", TRIP.replace("Hotel: [name]", "Hotel: [name]\nStreet: [name]"), TRIP_INPUTS],
  ["it has a new gate", GATED, TRIP_INPUTS],
  ["its input is now untrusted", withSettings("inputs:\n  city: { untrusted: true }"), TRIP_INPUTS],
])("a rerun does not carry an earlier role when %s", async (_, text, inputs) => {
  const { run, runs, asked } = await project(TRIP);
  await (await runs.rerun((await run()).id, { plan: planOf(text), inputs, from: AGENT })).done;
  expect(asked()[3]).toBe(PLANNER);
});

test.each([
  ["lost", "Hotel Sol", [PLANNER, ACCOUNTANT, AGENT]],
  ["passed on", "Hotel Sol in Lisbon", [AGENT]],
])("a rerun checks an earlier role against a new `keep`: a value that it %s", async (_, hotel, expected) => {
  const { model, run, runs, asked } = await project(TRIP);
  model.scriptRole(PLANNER, { fields: { Hotel: hotel } }, { fields: { Hotel: "Hotel Sol in Lisbon" } });
  const plan = planOf(withSettings(`roles:\n  ${PLANNER}: { keep: [city] }`));
  const state = await (await runs.rerun((await run()).id, { plan, from: AGENT })).done;
  expect([state.status, asked().slice(3)]).toEqual(["completed", expected]);
});

test("a rerun takes a changed input under any spelling of its name", async () => {
  const { run, runs, plan } = await project(TRIP);
  const state = await (await runs.rerun((await run()).id, { plan, inputs: { City: "Porto" }, from: AGENT })).done;
  expect(state.inputs).toEqual({ ...TRIP_INPUTS, city: "Porto" });
});

test.each(["handoff", "records"])("a field named `%s` is read from a reply and from an edit", async (name) => {
  const { model, run, resume } = await project(GATED.replace("Hotel: [name]", `Hotel: [name]\n${name}: [name]`));
  const cells = (value: string) => ({
    ...edit("Villa Sol").records[0],
    Budget: { value: 900, unit: "$" },
    [name]: { value },
  });
  model.script({ text: JSON.stringify({ summary: "Done.", handoff: cells("first"), outcome: "done", message: "" }) });
  const waiting = await run();
  expect(roleOf(waiting, PLANNER).handoff.records).toMatchObject([cells("first")]);
  const state = await resume(waiting, { kind: "edit", handoff: { records: [cells("second")] } });
  expect(roleOf(state, PLANNER).handoff.records).toMatchObject([cells("second")]);
});

test("a draft that is sent back stays untrusted, though its reviewer read nothing untrusted", async () => {
  const settings = `inputs:\n  city: { untrusted: true }\nroles:\n  ${ACCOUNTANT}: { receives: [budget], returns_to: ${PLANNER} }`;
  const { model, run } = await project(withSettings(settings, TRIP.replace("{{Hotel}}", "a hotel")));
  model.scriptRole(ACCOUNTANT, { merge: { outcome: "send_back", message: "Too dear." } });
  const state = await run();
  expect(roleOf(state, ACCOUNTANT).received[0]).toMatchObject({ name: "budget", untrusted: false });
  expect(roleOf(state, PLANNER).received).toContainEqual(expect.objectContaining({ kind: "draft", untrusted: true }));
});
