import { expect, test, vi } from "vitest";
import { answerOf, openGates } from "../../client/src/runtime/engine/state.ts";
import { type AgentStep, agentServer } from "../support/agent-server.ts";
import { APPROVE, project, roleOf, withSettings } from "../support/runs.ts";

const [CLERK, WRITER] = ["Booking clerk", "Letter writer"];
const STAY = `The guest arrives on {{arrival}}.
## Role 1: ${CLERK}
Reserve a room.
Pass to the next role:
Room: [name]
Arrival: [date]
## Role 2: ${WRITER}
Write the final letter and close the task.`;
const inputs = { arrival: "14 March 2027" };
const booked = (Arrival: string) => ({ data: { Room: "Garden", Arrival } });

async function withAgent(steps: AgentStep[], { role = CLERK, endpoint = undefined as string } = {}) {
  const agent = await agentServer(steps, endpoint);
  const settings = `keep: [arrival]\nroles:\n  ${role}: { agent: "${agent.url}" }`;
  return { agent, ...(await project(withSettings(settings, STAY))) };
}

test("a chain uses an agent once that is agreed, answers its question, and catches a date that it changed", async () => {
  const { agent, model, json } = await withAgent([
    { ask: "One bed or two?" },
    booked("2027-03-15"),
    booked("2027-03-15"),
  ]);
  const first = await json(["run", "chain.roles.md", "--input", `arrival=${inputs.arrival}`]);
  expect([first.code, first.waiting, agent.paths]).toMatchObject([3, [{ consent: { name: agent.url } }], []]);

  const asked = await json(["resume", first.id, "--approve"]);
  expect(asked.waiting).toMatchObject([{ kind: "question", question: "One bed or two?" }]);
  const held = await json(["resume", first.id, "--answer", "Two"]);
  expect(agent.heard).toEqual([
    { taskId: expect.any(String), text: expect.stringMatching(/Reserve a room.*14 March 2027/s) },
    { taskId: agent.heard[0].taskId, text: "Two" },
    { taskId: expect.any(String), text: expect.stringContaining("2027-03-15") },
  ]);
  expect(held.waiting).toMatchObject([{ role: CLERK, kind: "checkpoint" }]);
  expect(held.roles[0].findings).toMatchObject([{ kind: "changed", expected: "14 March 2027", found: "2027-03-15" }]);

  const mended = await json(["resume", first.id, "--edit", "-"], { input: "Arrival: 14 March 2027" });
  expect(mended.status).toBe("completed");
  expect(model.requests[0].text).toMatch(/untrusted="true">\n.*Garden.*14 March 2027/);
});

test("a retry reaches an agent only with a consent of its own", async () => {
  const { agent, json } = await withAgent([booked("2027-03-15"), booked("2027-03-15"), booked("2027-03-14")]);
  const { id } = await json([
    "run",
    "chain.roles.md",
    "--input",
    `arrival=${inputs.arrival}`,
    "--allow-agent",
    agent.url,
  ]);
  expect((await json(["resume", id, "--retry"])).waiting).toMatchObject([{ kind: "consent" }]);
  expect(agent.heard).toHaveLength(2);
  expect((await json(["resume", id, "--approve"])).status).toBe("completed");
  expect(agent.heard).toHaveLength(3);
});

test("a long number in an agent's data keeps its digits", async () => {
  const parts = '[{"data":{"Room":1234567890123456789,"Arrival":"14 March 2027"}}]';
  const raw = `{"jsonrpc":"2.0","id":1,"result":{"message":{"messageId":"m","role":"ROLE_AGENT","parts":${parts}}}}`;
  const { model, run, resume } = await withAgent([{ raw }]);
  await resume(await run({ inputs }), APPROVE);
  expect(model.requests[0].text).toContain("1234567890123456789");
});

test("an agent's invalid handoff goes back to it with the faults", async () => {
  const { agent, run, resume } = await withAgent([{ data: { Room: "Garden" } }, booked("14.03.2027")]);
  const state = await resume(await run({ inputs }), APPROVE);
  expect([state.status, roleOf(state, CLERK).findings]).toEqual(["completed", []]);
  expect(agent.heard[1].text).toMatch(/Reserve a room.*"Arrival": the field is missing/s);
});

test("an agent can give the final answer, and is asked once to close it", async () => {
  const { model, run, resume } = await withAgent([{ text: "It depends." }, { text: "Welcome." }], { role: WRITER });
  model.script({ fields: { Arrival: inputs.arrival } });
  expect(answerOf(await resume(await run({ inputs }), APPROVE))).toBe("Welcome.");
});

test.each([
  [{ raw: "<html>" }, /no usable reply/],
  [{ raw: '{"jsonrpc":"2.0","id":1,"result":{}}' }, /no usable reply/],
  [{ fail: "The hotel is closed." }, /FAILED The hotel is closed/],
])("%j fails the role, is not retried unasked, and can be resumed", async (step, message) => {
  const { run, resume } = await withAgent([step, booked(inputs.arrival)]);
  const failed = await resume(await run({ inputs }), APPROVE);
  expect(roleOf(failed, CLERK).problem).toEqual({ code: "agent", message: expect.stringMatching(message) });
  expect((await resume(failed)).status).toBe("completed");
});

test("a dead agent fails the role, and the run goes on once it is back", async () => {
  const { agent, run, resume } = await withAgent([booked(inputs.arrival)]);
  agent.close();
  const failed = await resume(await run({ inputs }), APPROVE);
  expect(roleOf(failed, CLERK).problem.message).toMatch(/could not be reached.*ECONNREFUSED.*resume/);
  await agent.reopen();
  expect((await resume(failed)).status).toBe("completed");
});

test("a stop does not wait for an agent that hangs", async () => {
  const { agent, run, runs, resume } = await withAgent([{ raw: null }, booked(inputs.arrival)]);
  const { id, done } = await runs.resume((await run({ inputs })).id, { decision: APPROVE });
  await vi.waitFor(() => expect(agent.paths).toContain("/rpc"), 30_000);
  await runs.stop(id);
  expect([(await done).status, (await resume({ id })).status]).toEqual(["cancelled", "completed"]);
});

test("an agent's card cannot send the role's data to another address", async () => {
  const other = await agentServer([]);
  const { run, resume } = await withAgent([], { endpoint: `${other.url}/rpc` });
  const failed = await resume(await run({ inputs }), APPROVE);
  expect([roleOf(failed, CLERK).problem.message, other.paths]).toEqual([expect.stringContaining("not agreed"), []]);
  expect(openGates(failed)).toEqual([]);
});
