// The fixtures are what small models wrote to our real requests, served by Ollama.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { answerOf, openGates } from "#runtime";
import { AGENT, example, project, roleOf, TRIP } from "../support/runs.ts";

const read = (path: string) => readFileSync(new URL(path, import.meta.url), "utf8");
const CASES = read("fixtures/small-model.jsonl")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));
const repliesOf = (name: string): string[] => CASES.find((other) => other.name === name).replies;

test("the schema's own descriptions are no summary and no note", async () => {
  const { model, run } = await project(example("clinic-intake"));
  model.script(...repliesOf("echo of the schema"));
  const [{ handoff, summary, notes }] = (await run()).roles;
  expect([handoff.records[0].Allergy.value, summary, notes]).toEqual(["penicillin", undefined, undefined]);
});

test("rows in a loop that breaks off are not passed on, even when the service reports a proper end", async () => {
  const { model, run } = await project(example("flat-booking"));
  const [loop] = repliesOf("rows in a loop");
  model.script(loop, loop, loop);
  const state = await run();
  expect(state.roles[0].problem?.code ?? openGates(state)[0].kind).toMatch(/^(?:invalid-handoff|correction)$/);
  expect(state.roles[1].status).toBe("pending");
});

test("an account of the model's own design stays out of the answer, and can still be read", async () => {
  const { model, run } = await project(read("../live/premise/fixed/broken-plates.roles.md"));
  const [handoff, answer] = repliesOf("account of its own design");
  model.scriptRole("Claims analyst", handoff, handoff);
  model.scriptRole("Refund accountant", answer, answer);
  const [, last] = (await run({ inputs: { message: "Of my 6 plates, 2 arrived broken. They cost $30 each." } })).roles;
  expect(last.handoff.text).not.toContain("@account");
  expect(last.setAside[0].text).toContain("@account new_account");
});

test.each(["copy of a data block", "copy of the background"])("a %s is no answer", async (name) => {
  const { model, run } = await project(TRIP);
  const [echo] = repliesOf(name);
  model.scriptRole(AGENT, echo, "Book the hotel in Lisbon.");
  expect(answerOf(await run())).toBe("Book the hotel in Lisbon.");

  model.scriptRole(AGENT, echo, echo, echo);
  expect(roleOf(await run(), AGENT).problem.message).toContain("It repeats the request");
});

test("a result in a block like ours is read without the block", async () => {
  const { model, run } = await project(read("../live/premise/faulty/banquet-tables.roles.md"));
  model.script("36 guests, and 4 seats at a table.", ...repliesOf("result dressed as data"));
  const state = await run({ inputs: { message: "We are 36, at tables of 4." } });
  expect(answerOf(state)).toBe("The number of tables needed is 36 guests / 4 seats per table = 9 tables.");
});

test("a role that replies in text reads its orders again after the data", async () => {
  const { run } = await project(read("../live/premise/faulty/hotel-stay.roles.md"));
  const [{ exchanges }] = (await run({ inputs: { message: "3 nights at $80" } })).roles;
  expect(exchanges[0].request.messages[0].text).toMatch(/<\/data>.*the rate for one night\.$/s);
});
