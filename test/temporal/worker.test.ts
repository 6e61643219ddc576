// A worker's attempt at an order, with a list of texts in the place of Temporal.
import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { applyEvent, runStarted, startState } from "#runtime";
import { PIECE_LENGTH } from "../../client/src/temporal/limits.ts";
import { playOrder } from "../../client/src/temporal/worker/play.ts";
import { serviceOf } from "../../client/src/temporal/worker/service.ts";
import { agentServer } from "../support/agent-server.ts";
import { tempFolder } from "../support/cli.ts";
import { TEST_KEY } from "../support/model-server.ts";
import {
  ACCOUNTANT,
  AGENT,
  APPROVE,
  modelServer,
  PLANNER,
  planOf,
  TRIP,
  TRIP_INPUTS,
  withSettings,
} from "../support/runs.ts";
import { calls, DESK, deskLog, serverFile, withTools } from "../support/tools.ts";

const at = "2031-03-14T10:00:00.000Z";

async function workerWith(prompt: string, inputs = TRIP_INPUTS) {
  const model = await modelServer();
  const root = tempFolder(serverFile({ desk: DESK, vault: DESK }));
  const events = [{ ...runStarted("run", { plan: planOf(prompt), inputs, provider: "temporal" }), at }];
  const pieces: string[] = [];
  const log: string[] = [];
  let tail = "";

  async function send(text: string) {
    await sleep(5);
    pieces.push(text);
    const lines = (tail + text).split("\n");
    tail = lines.pop();
    events.push(...lines.map((line) => JSON.parse(line)));
  }

  async function play({ order = {}, flags = {}, ...more } = {}) {
    const own = { baseUrl: model.url, apiKey: TEST_KEY, ...flags };
    const service = await serviceOf(own, { root, identity: "1@worker", log: (line) => log.push(line) });
    const state = events.slice(1).reduce(applyEvent, startState(events[0]));
    const never = new AbortController().signal;
    const attempt = {
      order: { id: "a", ...order },
      isRetry: false,
      events: [...events],
      state,
      send,
      confirm: async () => {},
      pause: never,
      stop: never,
    };
    return playOrder({ ...attempt, ...more }, service);
  }

  const add = (...more) => events.push(...more.map((event) => ({ ...event, at })));
  return { model, root, events, pieces, log, play, add, asked: () => model.requests.map(({ role }) => role) };
}

test("no request is made before all that came before it is kept", async () => {
  const { model, events, play } = await workerWith(TRIP);
  const kept = [];
  const note = () => {
    kept.push([events.filter(({ type }) => type === "role-finished").length, events.at(-1).type]);
    return {};
  };
  model.script(note, note, note);
  expect(await play()).toMatchObject({ status: "completed" });
  expect(kept).toEqual([0, 1, 2].map((finished) => [finished, "request-sent"]));
});

test("a pause keeps the reply in flight, and the next attempt goes on from it", async () => {
  const { model, play, asked } = await workerWith(TRIP);
  const pause = new AbortController();
  model.script(() => pause.abort() ?? {});
  expect(await play({ pause: pause.signal })).toMatchObject({ status: "interrupted" });
  expect(asked()).toEqual([PLANNER]);
  expect(await play({ isRetry: true })).toMatchObject({ status: "completed" });
  expect(asked()).toEqual([PLANNER, ACCOUNTANT, AGENT]);
});

test("a decision that an earlier attempt took does not fall on the next gate", async () => {
  const gated = withSettings(`roles:\n  ${PLANNER}: { approve: true }\n  ${ACCOUNTANT}: { approve: true }`);
  const { play, asked } = await workerWith(gated);
  const order = { decision: APPROVE, gate: "g1" };
  await play();
  await play({ order });
  expect(await play({ order, isRetry: true })).toEqual({ status: "waiting" });
  expect(await play({ order })).toMatchObject({ status: "waiting", refusal: { code: "usage" } });
  expect(asked()).toEqual([PLANNER, ACCOUNTANT]);
});

test("the service that the events or the order name is not used", async () => {
  const { model, play, add } = await workerWith(TRIP);
  const other = await modelServer();
  const theirs = { model: "claude-opus-5-6", baseUrl: other.url, apiKey: "sk-dummy-senders" };
  add({ type: "run-resumed", service: { provider: "anthropic", defaultModel: theirs.model, ...theirs } });
  expect(await play({ order: { provider: "openai", ...theirs } })).toMatchObject({ status: "completed" });
  expect(other.requests).toEqual([]);
  expect(model.requests.map(({ body }) => body.model)).toEqual(Array(3).fill("claude-sonnet-5-6"));
});

test.each([400, 401, 404, 500])("the words of a %i stay in the worker's log", async (status) => {
  const { model, play, pieces, log } = await workerWith(TRIP);
  const refusal = { status, message: `Ask ${model.url} about the key sk-dum…tests`, retryAfter: 0 };
  model.script(refusal, refusal, refusal, refusal);
  expect(await play()).toMatchObject({ status: "failed" });
  expect(log.join()).toContain(model.url);
  expect(pieces.join()).toContain("The log of the worker 1@worker");
  expect(pieces.join()).not.toMatch(/127\.0\.0\.1|sk-dum|ingerprint/);
});

test("a key or an address that a reply says back is not passed on", async () => {
  const { model, play, pieces } = await workerWith(withTools("{ look_up: allow }"));
  const said = `${TEST_KEY} at ${model.url}`;
  model.script({ ...calls("look_up"), text: `I use ${said}.` });
  const flags = { allowServer: ["desk"], allowTool: ["desk/look_up"] };
  expect(await play({ flags })).toMatchObject({ status: "completed" });
  expect(pieces.join()).toContain("I use [hidden] at [hidden].");
  expect(pieces.join()).not.toMatch(/127\.0\.0\.1|sk-dum/);
});

test("a fault of the reply itself is told to the sender in full", async () => {
  const { model, play, events } = await workerWith(TRIP);
  model.script("word ".repeat(2000));
  expect(await play()).toMatchObject({ status: "failed" });
  expect(events.at(-2).problem).toMatchObject({ code: "runaway", message: expect.stringContaining("repeating") });
});

test.each([
  ["[desk/look_up]", {}, "--allow-server desk"],
  ["[look_up]", {}, "--allow-server NAME"],
  ["[desk/look_up, vault/look_up]", { allowServer: ["desk"] }, "--allow-server vault"],
])("the tools %s with the flags %j start no server", async (tools, flags, advice) => {
  const { root, play, pieces } = await workerWith(withTools(tools));
  expect((await play({ flags })).refusal).toEqual({ code: "workers", message: expect.stringContaining(advice) });
  expect([deskLog(root), pieces]).toEqual([[], []]);
});

test("an agent that the flags do not name is not called, however far the events say that its role has come", async () => {
  const agent = await agentServer([{ data: { Hotel: "Avenida", Budget: "$900", Comfort: "high" } }]);
  const { play, add } = await workerWith(
    withSettings(`roles:\n  ${PLANNER}: { agent: "${agent.url}", approve: true }`),
  );
  expect(await play({ flags: { allowAgent: [agent.url] } })).toMatchObject({ status: "waiting" });
  add({ type: "gate-decided", role: PLANNER, gate: "g1", decision: { kind: "retry" } });
  expect((await play()).refusal.message).toContain("--allow-agent");
  expect(agent.heard).toHaveLength(1);
});

test("neither a decision nor an event lets a tool run that the flags do not name", async () => {
  const { model, root, pieces, play, add } = await workerWith(withTools("{ look_up: allow }"));
  const flags = { allowServer: ["desk"] };
  const called = () => deskLog(root).filter((line) => line !== "started");
  model.script(calls("look_up"));
  expect(await play({ flags })).toMatchObject({ status: "waiting" });
  expect((await play({ flags, order: { decision: APPROVE } })).refusal.message).toContain("--allow-tool desk/look_up");
  add({ type: "gate-decided", role: PLANNER, gate: "g1", decision: APPROVE });
  expect(await play({ flags })).toMatchObject({ status: "waiting" });

  const allowed = { ...flags, allowTool: ["desk/look_up"] };
  const always = { decision: { ...APPROVE, always: true } };
  expect((await play({ flags: allowed, order: always })).refusal.message).toContain("cannot give a consent");
  expect(called()).toEqual([]);
  expect(await play({ flags: allowed })).toMatchObject({ status: "completed" });
  expect(called()).toEqual(["look_up"]);
  expect(pieces.join()).not.toContain("desk-server.mjs");
});

test("long events go in pieces, and a run that has outgrown its history pays for nothing more", async () => {
  const { pieces, play, add, asked, events } = await workerWith(
    withSettings(`roles:\n  ${PLANNER}: { approve: true }`),
    {
      ...TRIP_INPUTS,
      city: "Lisbon 🙂 ".repeat(20_000),
    },
  );
  await play();
  expect(Math.max(...pieces.map(({ length }) => length))).toBe(PIECE_LENGTH);
  add({ type: "request-adapted", role: "", adaptation: { message: "x".repeat(24e6) } });
  expect(await play({ order: { decision: APPROVE } })).toMatchObject({ status: "failed" });
  expect([events.at(-2).problem.code, asked()]).toEqual(["too-large", [PLANNER]]);
});

test("a run stops at its ceiling, and one in dollars needs a price", async () => {
  const { play, asked } = await workerWith(TRIP);
  expect(await play({ order: { ceiling: { tokens: 100 } } })).toEqual({ status: "interrupted", isShort: true });
  const unpriced = await play({ order: { ceiling: { usd: 5 } }, flags: { model: "other" } });
  expect([unpriced.refusal, asked()]).toEqual([{ code: "workers", message: expect.stringContaining("price") }, []]);
});
