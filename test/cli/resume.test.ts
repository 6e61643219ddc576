import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { tempFolder } from "../support/cli.ts";
import { ACCOUNTANT, AGENT, PLANNER, project, RUN_TRIP, TRIP, withSettings } from "../support/runs.ts";

const GATED = withSettings(`roles:\n  ${PLANNER}: { approve: true }\n  ${AGENT}: { approve: true }`);
const has = (text: string) => expect.stringContaining(text);

test("with no terminal a gate gives exit code 3, and a command that approves that gate and no other", async () => {
  const { cli, json } = await project(GATED);
  const { code, id, waiting, stderr } = await json(RUN_TRIP);
  expect([code, waiting]).toMatchObject([3, [{ id: "g1", role: PLANNER, kind: "approve" }]]);

  const approve = /rolechain (.*--approve)/.exec(stderr)[1].split(" ");
  expect((await json(approve)).waiting).toMatchObject([{ role: AGENT }]);
  expect(await cli(approve)).toMatchObject({ code: 2, stderr: has("These are open: g2") });
  // Nothing is left to send, so no key is needed.
  expect((await cli(["resume", id, "--approve"], { env: { ANTHROPIC_API_KEY: "" } })).code).toBe(0);
});

test("roles that do not depend on each other are asked at once, and each gate has its command", async () => {
  const roles = `roles:\n  ${PLANNER}: { approve: true }\n  ${ACCOUNTANT}: { receives: [city, budget], approve: true }`;
  const { model, json, asked } = await project(withSettings(roles, TRIP.replace("{{Hotel}}", "a room")));
  model.scriptRole(PLANNER, () => vi.waitUntil(() => asked().includes(ACCOUNTANT) && {}, 30_000));
  const { id, stderr } = await json(RUN_TRIP);
  expect(stderr.match(/--gate g\d --approve/g)).toHaveLength(2);
  expect((await json(["resume", id, "--gate", "g2", "--approve"])).waiting).toMatchObject([{ id: "g1" }]);
});

test("a changed value is shown with both values, and --edit mends the one field", async () => {
  const { model, json } = await project(withSettings("keep: [budget]"), { "edit.txt": "Budget: $900" });
  model.script({ fields: { Hotel: "Casa Azul", Budget: { value: 700, unit: "$" } } });
  const { id, stderr } = await json(RUN_TRIP);
  expect(stderr).toMatch(/\? Travel planner: .*changed: [^\n]*900[^\n]*700/s);

  const { code, roles } = await json(["resume", id, "--edit", "edit.txt"]);
  expect([code, roles[0].findings]).toEqual([0, []]);
  expect(model.requests[2].text).toMatch(/Casa Azul.*"value":"\$900"/);
});

test("--reject ends the run, and --from reruns it with the prompt as it is now, a note and no earlier role", async () => {
  const text = withSettings(`roles:\n  ${ACCOUNTANT}: { approve: true }`);
  const { root, model, run, json, asked } = await project(text);
  const { id } = await run();
  expect(await json(["resume", id, "--reject"])).toMatchObject({ code: 1, status: "cancelled", stderr: has("--from") });

  writeFileSync(join(root, "chain.roles.md"), TRIP.replace("Check the price", "Haggle over the price"));
  const rerun = await json(["resume", id, "--from", "2", "--note", "Count the tax."]);
  expect([rerun.code, asked().slice(2)]).toEqual([0, [ACCOUNTANT, AGENT]]);
  expect(model.requests[2]).toMatchObject({ system: has("Haggle"), text: has("Count the tax.") });
  expect((await json(["runs"])).runs).toMatchObject([
    { id: rerun.id, status: "completed", origin: id },
    { id, status: "cancelled" },
  ]);
});

test("--from with --edit puts a handoff in a finished role's place", async () => {
  const { model, run, json, asked } = await project(TRIP);
  const { id } = await run();
  await json(["resume", id, "--from", PLANNER, "--edit", "-"], { input: '{"Hotel": "Villa Sol"}' });
  expect([asked().slice(3), model.requests[3].text]).toEqual([[ACCOUNTANT, AGENT], has("Villa Sol")]);
});

test("a spent budget stops the run, and the command that is offered takes a raised one", async () => {
  const { root, model, json, asked } = await project(withSettings("budget: { tokens: 3000 }"));
  model.script({ usage: { input: 1000, output: 1500 } });
  const { code, id, stderr } = await json(RUN_TRIP);
  expect([code, stderr]).toEqual([1, expect.stringMatching(/Raise `budget`.*To go on:\n {2}\S+ resume \S+ --from/s)]);
  writeFileSync(join(root, "chain.roles.md"), withSettings("budget: { tokens: 30000 }"));
  expect([(await json(["resume", id, "--from", ACCOUNTANT])).code, asked()]).toEqual([0, [PLANNER, ACCOUNTANT, AGENT]]);
});

test.each([
  [["--approve", "--reject"], "cannot be used with"],
  [["--note", "Hurry."], "Add --from"],
  [["--answer", "yes"], 'does not take "answer"'],
  [["--from", "Pilot"], `The roles: ${PLANNER}`],
  [["--edit", "bad.txt"], "must be one of: high, low"],
  [["--edit", "prose.txt"], "none of the role's fields"],
])("resume %j is wrong usage, and leaves the run as it was", async (flags, message) => {
  const { run, cli, runs } = await project(GATED, { "bad.txt": "Comfort: superb", "prose.txt": "Looks fine." });
  const waiting = await run();
  expect(await cli(["resume", waiting.id, ...flags])).toMatchObject({ code: 2, stderr: has(message) });
  expect(await runs.load(waiting.id)).toEqual(waiting);
});

test("`runs` shows one run in full, from anywhere with --dir", async () => {
  const { root, model, run, cli, json } = await project(GATED);
  model.script({ fields: { Hotel: "Casa Azul" } });
  const { id } = await run();
  const cwd = tempFolder();
  expect(await cli(["runs", id], { cwd })).toMatchObject({ code: 2, stderr: has("--dir") });
  const slip = await cli(["runs", "--dir", `${root}/absent`], { cwd });
  expect(slip).toMatchObject({ code: 2, stderr: has("There is no folder") });
  const { stdout } = await cli(["runs", id, "--dir", root], { cwd });
  expect(stdout).toMatch(/city: Lisbon.*Hotel: Casa Azul.*rolechain resume \S+ --dir .* --approve/s);
  expect((await json(["runs", id])).roles[0].exchanges).toMatchObject([{ reply: { text: has("Casa Azul") } }]);
  expect((await cli(["runs"])).stdout).toBe(`${id}  waiting  chain  Lisbon · $900\n`);
});
