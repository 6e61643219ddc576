import { expect, test } from "vitest";
import { briefFor } from "../../client/src/runtime/engine/brief.ts";
import { readReply } from "../../client/src/runtime/engine/reply/read.ts";
import { served } from "../support/mcp.ts";
import { PLANNER, project, RUN_TRIP, roleOf, TRIP, TRIP_INPUTS } from "../support/runs.ts";

const FIELDS = '"Hotel": {"value": "Casa Azul"}, "Comfort": {"value": "low", "reason": "no lift"}';
const replyWith = (budget: string) =>
  `{"summary": "Done.", "handoff": [{${FIELDS}, "Budget": {"value": "${budget}"}}]}`;
const CHATTY = `<think>Perhaps a hostel.</think>\n${replyWith("$900.00")}\n\nWarning: the street is loud.`;
const PLANNED = {
  handoff: { records: [{ Budget: { value: 900, text: "$900.00" } }] },
  notes: "Warning: the street is loud.",
  setAside: [{ kind: "reasoning", text: "Perhaps a hostel." }],
};

test("the command shows notes and what was set aside, and the next role gets the notes and the written text", async () => {
  const { model, json } = await project(TRIP);
  model.scriptRole(PLANNER, CHATTY);
  const { roles, stderr } = await json(RUN_TRIP);
  expect(roles[0]).toMatchObject(PLANNED);
  expect(stderr).toMatch(/Notes: Warning: the street is loud\.\s+Set aside \(reasoning\): Perhaps a hostel\./);
  expect(model.requests[1].text).toMatch(/"\$900\.00".*the street is loud/s);
  expect(model.requests[1].text).not.toContain("hostel");
});

test("an MCP client gets them too", async () => {
  const { call, model } = await served({ "trip.roles.md": TRIP });
  model.scriptRole(PLANNER, CHATTY);
  expect((await call("trip", TRIP_INPUTS)).data.roles[0]).toMatchObject(PLANNED);
});

test("reasoning that a service sends apart is set aside, and an account is neither that nor a note", async () => {
  const { run, plan } = await project(TRIP);
  const account = '"account": [{"kind": "taken", "value": "$900", "basis": "$900"}]';
  const reply = replyWith("$900").replace(/}$/, () => `, ${account}}`);
  const { drafts } = readReply(reply, briefFor(await run(), plan.roles[0]), "It fits.");
  expect(drafts[0]).toMatchObject({
    setAside: [{ kind: "reasoning", text: "It fits." }],
    account: { taken: [{ value: "$900" }] },
  });
  expect(drafts[0].notes).toBeUndefined();
});

test("a value with two readings goes to the model once, and then to a person", async () => {
  const { model, run } = await project(TRIP);
  model.scriptRole(PLANNER, replyWith("$800 or $900"), replyWith("$800 to $900"));
  const state = await run();
  expect(model.requests.map(({ text }) => text.includes('can be read as "$800" / "$900"'))).toEqual([false, true]);
  expect(roleOf(state, PLANNER).gates).toMatchObject([
    { gate: { kind: "correction", causes: [{ kind: "two-values", readings: ["$800", "$900"] }] } },
  ]);
});

test("a slot named like a field is an input if the run is given one, and the field otherwise", async () => {
  const { model, run } = await project(TRIP.replace("{{Hotel}}", "{{hotel}}"));
  await run({ inputs: { ...TRIP_INPUTS, hotel: "Villa Sol" } });
  await run();
  expect(model.requests[1].text).toContain('name="hotel">\nVilla Sol');
  expect(model.requests[4].text).not.toContain('name="hotel"');
  expect(JSON.stringify(model.requests[4])).toContain(`${PLANNER}.Hotel`);
});
