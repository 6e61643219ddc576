import { expect, test, vi } from "vitest";
import { ACCOUNTANT, AGENT, PLANNER, planOf, project, roleOf, TRIP, withSettings } from "../support/runs.ts";

const INVALID = { fields: { Verdict: "maybe" } };
const busy = (status: number) => Array(4).fill({ status, retryAfter: 0 });

test("sends an invalid handoff back with its faults, and takes the repair", async () => {
  const { model, run } = await project(TRIP);
  model.scriptRole(ACCOUNTANT, INVALID, "I would rather chat.", { fields: { Verdict: "FITS" } });
  const state = await run();
  expect(model.requests[2].text).toContain('"Verdict": the value must be one of ["fits","over"]');
  expect(model.requests[3].text).toContain("no handoff was found");
  expect(roleOf(state, ACCOUNTANT).handoff.records).toEqual([{ Verdict: { value: "fits", text: "FITS" } }]);
});

test.each([
  [
    "an invalid handoff",
    [INVALID, INVALID, INVALID],
    "invalid-handoff",
    /two repairs.*"Verdict" must be one of: fits, over/,
  ],
  ["a 401", [{ status: 401 }], "bad-key", /did not accept the API key/],
  ["a 404", [{ status: 404 }], "unknown-model", /does not know the model "claude-sonnet-5-6"/],
  ["a 429", busy(429), "rate-limit", /rate limit.*resume/],
  ["a 429 with an hour's wait", [{ status: 429, retryAfter: 3600 }], "rate-limit", /60 min/],
  ["a 529", busy(529), "overloaded", /overloaded.*resume/],
  [
    "a prompt that is too long",
    [{ status: 400, message: "prompt is too long" }],
    "rejected-request",
    /Shorten the inputs/,
  ],
  ["a reply at its length limit", [{ stop: "max_tokens" }], "cut-off", /cut off/],
  ["a refusal", [{ stop: "refusal" }], "refusal", /refused \(general_harms\)/],
  ["an empty reply", [{ text: " " }], "empty-reply", /empty/],
  [
    "a schema that is never enforced",
    Array(3).fill({ stop: "schema_enforcement_failed" }),
    "invalid-handoff",
    /schema_enforcement_failed/,
  ],
])("%s fails the role with its cause, and a resume goes on from there", async (_, steps, code, message) => {
  const { model, run, resume, asked } = await project(TRIP);
  model.scriptRole(ACCOUNTANT, ...steps);
  const failed = await run();

  expect(failed.status).toBe("failed");
  expect(roleOf(failed, ACCOUNTANT)).toMatchObject({ problem: { code, message: expect.stringMatching(message) } });
  expect(roleOf(failed, ACCOUNTANT).handoff).toBeUndefined();
  expect(asked()).toEqual([PLANNER, ...steps.map(() => ACCOUNTANT)]);
  expect((await resume(failed)).status).toBe("completed");
  expect(asked().slice(steps.length + 1)).toEqual([ACCOUNTANT, AGENT]);
});

test("keeps a reply that failed its schema out of the conversation", async () => {
  const { model, run } = await project(TRIP);
  model.script({ stop: "schema_enforcement_failed", text: "{garbage" });
  await run();
  expect(model.requests[1].body).toEqual(model.requests[0].body);
});

test("counts down to a retry, a second at a time", async () => {
  const { model, run, updates } = await project(TRIP);
  model.script({ status: 429, retryAfter: 2 });
  expect((await run()).status).toBe("completed");
  const retries = updates.flatMap(({ notice }) => (notice?.type === "retry" ? [[notice.attempt, notice.seconds]] : []));
  expect(retries).toEqual([
    [2, 2],
    [2, 1],
  ]);
});

test.each([{ breaks: "hang" }, { status: 429, retryAfter: 50 }])(
  "a stop ends %j at once, and the run can be resumed",
  async (step) => {
    const { model, start, runs, resume, updates } = await project(TRIP);
    model.scriptRole(ACCOUNTANT, step);
    const { id, done } = await start();
    await vi.waitFor(() => expect(updates.some(({ notice }) => notice?.role === ACCOUNTANT)).toBe(true), 10_000);
    await runs.stop(id);

    const stopped = await done;
    expect([stopped.status, ...stopped.roles.map(({ status }) => status)]).toEqual([
      "cancelled",
      "done",
      "stopped",
      "pending",
    ]);
    await vi.waitFor(() => expect(model.requests[1].aborted).toBe("breaks" in step));
    expect((await resume(stopped)).status).toBe("completed");
  },
);

test("a budget limits each reply, stops before the request that it cannot cover, and a rerun can raise it", async () => {
  const { model, run, runs, asked } = await project(withSettings("budget: { tokens: 5000 }"));
  model.script({ usage: { input: 1000, output: 3500 } });
  const stopped = await run();
  expect(model.requests[0].body.max_tokens).toBeLessThan(4500);
  expect(asked()).toEqual([PLANNER]);
  expect(roleOf(stopped, ACCOUNTANT).problem.code).toBe("budget");

  const plan = planOf(withSettings("budget: { tokens: 50000 }"));
  expect((await (await runs.rerun(stopped.id, { plan, from: ACCOUNTANT })).done).status).toBe("completed");
  expect(asked()).toEqual([PLANNER, ACCOUNTANT, AGENT]);
});

test("a budget in dollars is kept where the price is known, and stops the run where it is not", async () => {
  const { model, run } = await project(withSettings("budget: { usd: 0.02 }"));
  model.script({ usage: { input: 1000, output: 1600 } });
  expect(roleOf(await run(), ACCOUNTANT).problem.code).toBe("budget");
  expect(model.requests[0].body.max_tokens).toBeLessThan(2000);
  expect(roleOf(await run({ model: "claude-next" }), PLANNER).problem.message).toContain(
    "price of claude-next is not known",
  );
  expect(model.requests).toHaveLength(1);
});
