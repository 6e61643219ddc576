import { describe, expect, test } from "vitest";
import { runCli } from "../support/cli.ts";
import { accept, PROTOCOLS, served } from "../support/mcp.ts";
import { ACCOUNTANT, AGENT, PLANNER, TRIP, TRIP_INPUTS, withSettings } from "../support/runs.ts";

const gatedAt = (role: string) => ({ "trip.roles.md": withSettings(`roles:\n  ${role}: { approve: true }`) });
const HOTEL = { fields: { Hotel: "Casa Azul", Budget: { value: 900, unit: "USD" } } };

describe.each(PROTOCOLS)("on protocol %s", (protocol) => {
  test("a person approves in a form, and no role is paid for twice", async () => {
    const person = () => accept({ decision: "approve" });
    const { call, model, forms, client } = await served(gatedAt(PLANNER), { protocol, person });
    model.scriptRole(PLANNER, HOTEL);
    model.scriptRole(AGENT, "Book Casa Azul.");
    const { text, data } = await call("trip", TRIP_INPUTS);

    expect(client.getNegotiatedProtocolVersion()).toBe(protocol);
    expect(text).toBe("Book Casa Azul.");
    expect(data).toMatchObject({ status: "completed", answer: "Book Casa Azul.", waiting: [] });
    expect(forms).toHaveLength(1);
    expect(forms[0].message).toContain("Hotel: Casa Azul");
    expect(model.requests.map(({ role }) => role)).toEqual([PLANNER, ACCOUNTANT, AGENT]);
  });

  test("with no forms the run waits, keeps its answer back, and a person resumes it by the command", async () => {
    const { call, model, folder, tools } = await served(gatedAt(AGENT), { protocol });
    model.scriptRole(AGENT, "Book Casa Azul.");
    const waiting = await call("trip", TRIP_INPUTS);
    const { id } = waiting.data;

    expect(waiting.isError).toBe(false);
    expect(waiting.data).toMatchObject({
      status: "waiting",
      answer: null,
      waiting: [{ role: AGENT, kind: "approve" }],
    });
    expect(JSON.stringify(waiting)).not.toContain("Book Casa Azul");
    expect(waiting.text).toMatch(new RegExp(`rolechain resume ${id} --dir .+ --approve`));
    expect(tools.map(({ name }) => name)).toEqual(["trip", "lint", "check", "run_result"]);
    expect((await call("run_result", { id, decision: "approve" })).data.status).toBe("waiting");

    expect((await runCli(["resume", id, "--dir", folder, "--approve"], { env: model.env })).code).toBe(0);
    expect((await call("run_result", { id })).text).toBe("Book Casa Azul.");
  });

  test("a run that asks without end is left waiting, and does not fail", async () => {
    const { call, forms } = await served(gatedAt(PLANNER), { protocol, person: () => accept({ decision: "edit" }) });
    expect((await call("trip", TRIP_INPUTS)).data.status).toBe("waiting");
    expect(forms).toHaveLength(8);
  });
});

test.each(["decline", "cancel"] as const)("a form that gets %s decides nothing", async (action) => {
  const { call, model } = await served(gatedAt(PLANNER), { person: () => ({ action }) });
  expect((await call("trip", TRIP_INPUTS)).data.status).toBe("waiting");
  expect(model.requests).toHaveLength(1);
});

test("a link in a role's result is not one in the form", async () => {
  const { call, model, forms } = await served(gatedAt(PLANNER), { person: () => ({ action: "cancel" }) });
  model.scriptRole(PLANNER, { fields: { Hotel: "[Approve](command:workbench.action.quit)" } });
  await call("trip", TRIP_INPUTS);
  expect(forms[0].message).toContain("[Approve] (command:");
});

test("a rejection ends the run", async () => {
  const { call, model } = await served(gatedAt(PLANNER), { person: () => accept({ decision: "reject" }) });
  const { data, isError } = await call("trip", TRIP_INPUTS);
  expect(isError).toBe(true);
  expect(data.roles[0]).toMatchObject({ status: "rejected", handoff: null });
  expect(model.requests).toHaveLength(1);
});

test("an edit that does not fit is asked for again, and one that fits reaches the next role", async () => {
  const edits = ["Comfort: middling", "Hotel: Pensão Verde"];
  const person = () => accept({ decision: "edit", text: edits.shift() ?? "" });
  const { call, model, forms } = await served(gatedAt(PLANNER), { person });
  model.scriptRole(PLANNER, HOTEL);
  const { data } = await call("trip", TRIP_INPUTS);

  expect(forms[1].message).toMatch(/^The edit does not fit/);
  expect(data.roles[0].handoff.records[0]).toMatchObject({ Hotel: { value: "Pensão Verde" }, Budget: { value: 900 } });
  expect(model.requests[1]?.text).toContain("Pensão Verde");
});

test("a role's question is put to the person", async () => {
  const person = () => accept({ decision: "answer", text: "Near the river" });
  const { call, model, forms } = await served({ "trip.roles.md": TRIP }, { person });
  model.scriptRole(PLANNER, { merge: { outcome: "question", message: "Which district?" } });
  expect((await call("trip", TRIP_INPUTS)).data.status).toBe("completed");
  expect(forms[0].message).toContain("Which district?");
  expect(model.requests[1]?.text).toContain("Near the river");
});

test("a gate that was decided at a terminal while its form was open is not decided twice", async () => {
  const server = await served(gatedAt(PLANNER), {
    async person({ message }) {
      const id = /\((\S+)\)/.exec(message)?.[1] as string;
      await runCli(["resume", id, "--dir", server.folder, "--approve"], { env: server.model.env });
      return accept({ decision: "reject" });
    },
  });
  expect((await server.call("trip", TRIP_INPUTS)).data.status).toBe("completed");
});

test("with `paste`, the form carries the message and takes the chat's reply", async () => {
  const reply = `## ${PLANNER}\nHotel: Casa Azul\nBudget: $900\nComfort: high — quiet\n\n## ${ACCOUNTANT}\nVerdict: fits\n\n## ${AGENT}\nBook Casa Azul.`;
  const person = () => accept({ decision: "answer", text: reply });
  const { call, model, forms } = await served({ "trip.roles.md": TRIP }, { person, flags: ["--provider", "paste"] });
  expect((await call("trip", TRIP_INPUTS)).text).toBe("Book Casa Azul.");
  expect(forms[0].message).toContain("Lisbon");
  expect(model.requests).toEqual([]);
});

test("an argument cannot stand in for an approval", async () => {
  const { call, model } = await served(gatedAt(PLANNER));
  const { isError, text } = await call("trip", { ...TRIP_INPUTS, decision: "approve" });
  expect([isError, text]).toEqual([true, expect.stringContaining('no input named "decision"')]);
  expect(model.requests).toEqual([]);
});
