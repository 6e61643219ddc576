import { readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeEach, expect, test, vi } from "vitest";
import { check, lint, plan, RolechainError, type RunOptions, resume, run } from "#library";
import { tempFolder } from "../support/cli.ts";
import { TEST_KEY } from "../support/model-server.ts";
import { HEDGED } from "../support/prompts.ts";
import { ACCOUNTANT, AGENT, APPROVE, PLANNER, project, TRIP, TRIP_INPUTS, withSettings } from "../support/runs.ts";

const GATED = withSettings(`roles:\n  ${PLANNER}: { approve: true }`);

beforeEach(() => {
  for (const name of ["XDG_CONFIG_HOME", "APPDATA"]) vi.stubEnv(name, tempFolder());
});

async function chain(text: string, files?: Record<string, string>) {
  const made = await project(text, files);
  const file = join(made.root, "chain.roles.md");
  const service = { baseUrl: made.model.url, apiKey: TEST_KEY };
  return {
    ...made,
    file,
    play: (options: RunOptions = {}) => run(file, { inputs: TRIP_INPUTS, ...service, ...options }),
    goOn: (id: string, options: Parameters<typeof resume>[1] = {}) =>
      resume(id, { dir: made.root, ...service, ...options }),
  };
}

test("run and plan give exactly what the command prints, and the key is not saved", async () => {
  const { play, cli, file, fileOf } = await chain(TRIP);
  const printed = async (...args: string[]) => JSON.parse((await cli([...args, "--format", "json"])).stdout);
  const result = await play();
  expect(result.status).toBe("completed");
  expect(result).toStrictEqual(await printed("resume", result.id));
  expect(await plan(file)).toStrictEqual(await printed("plan", file));
  expect(readFileSync(fileOf(result), "utf8")).not.toContain(TEST_KEY);
});

test("lint takes a folder, a list and a text, under the project's config", async () => {
  const root = tempFolder({ "a.roles.md": HEDGED, ".rolechain.json": '{ "rules": { "hedging": "error" } }' });
  const report = { files: 1, findings: [{ rule: "hedging", severity: "error" }] };
  expect(await lint(root)).toMatchObject(report);
  expect(await lint([root, join(root, "a.roles.md")])).toMatchObject(report);
  expect(await lint({ path: join(root, "unsaved.roles.md"), text: HEDGED })).toMatchObject(report);
  expect(await lint([])).toEqual({ files: 0, findings: [] });
});

test("a decision that does not fit is refused, and the gate stays open for one that does", async () => {
  const { play, goOn, runs, asked } = await chain(GATED);
  await expect(play({ onGate: () => ({ kind: "answer", text: "yes" }) })).rejects.toMatchObject({ code: "usage" });
  const [{ id, status }] = await runs.list();
  expect(status).toBe("waiting");
  expect(await goOn(id, { onGate: async () => APPROVE })).toMatchObject({ id, status: "completed" });
  expect(asked()).toEqual([PLANNER, ACCOUNTANT, AGENT]);
});

test("a rerun takes a note, and gets a new id", async () => {
  const { play, goOn, model } = await chain(TRIP);
  const { id } = await play();
  const again = await goOn(id, { from: AGENT, note: "Keep it short." });
  expect([again.status, again.id === id, model.requests.length]).toEqual(["completed", false, 4]);
  expect(model.requests[3].text).toContain("Keep it short.");
});

test("a signal interrupts a request, and the run resumes", async () => {
  const { play, goOn, model } = await chain(TRIP);
  model.scriptRole(ACCOUNTANT, { breaks: "hang" });
  const controller = new AbortController();
  const playing = play({ signal: controller.signal });
  await vi.waitFor(() => expect(model.requests).toHaveLength(2), 30_000);
  controller.abort();
  const { id, status } = await playing;
  expect([status, (await goOn(id)).status]).toEqual(["interrupted", "completed"]);
});

test("a signal ends the wait for a decision, and one that is aborted starts nothing", async () => {
  const { play, runs } = await chain(GATED);
  const controller = new AbortController();
  const onGate = () => new Promise<undefined>(() => controller.abort());
  expect(await play({ signal: controller.signal, onGate })).toMatchObject({ status: "waiting" });
  await expect(play({ signal: controller.signal })).rejects.toBe(controller.signal.reason);
  expect(await runs.list()).toHaveLength(1);
});

test("what onEvent throws interrupts the run, and is no failure of a role", async () => {
  const { play, runs } = await chain(TRIP);
  const fault = new Error("The listener broke");
  const onEvent: RunOptions["onEvent"] = ({ type }) => {
    if (type === "role-finished") throw fault;
  };
  await expect(play({ onEvent })).rejects.toBe(fault);
  expect(await runs.list()).toMatchObject([{ status: "interrupted" }]);
});

test("each wrong call has a code and a message that names the cause, and sends nothing", async () => {
  const { root, play, goOn, model } = await chain(TRIP, { "broken.roles.md": withSettings("mode: sideways") });
  const calls: [() => Promise<unknown>, string, RegExp][] = [
    [() => plan(join(root, "absent.roles.md")), "unreadable-file", /absent\.roles\.md: There is no such file/],
    [() => plan({ text: TRIP } as never), "usage", /"path" and "text"/],
    [() => lint(tempFolder()), "usage", /No role file/],
    [() => check({ inputs: {} } as never), "usage", /"output" must be/],
    [
      () => run(join(root, "broken.roles.md"), { baseUrl: model.url, apiKey: TEST_KEY }),
      "cannot-run",
      /broken\.roles\.md:2:\d+: /,
    ],
    [() => play({ inputs: { city: "Lisbon", budget: undefined } }), "missing-input", /budget/],
    [() => play({ inputs: { city: {} as never } }), "usage", /"city" must be a string/],
    [() => play({ provider: "claude" as never }), "usage", /anthropic, openai, paste/],
    [() => play({ apiKey: "" }), "missing-key", /No API key/],
    [() => goOn("absent"), "unknown-run", /no run absent/],
    [() => goOn("absent", { note: "Shorter." }), "usage", /need "from"/],
  ];
  for (const [call, code, message] of calls) {
    const error = await call().catch((error) => error);
    expect(error).toBeInstanceOf(RolechainError);
    expect([error.code, error.message]).toEqual([code, expect.stringMatching(message)]);
  }
  expect(model.requests).toEqual([]);
});
