import { readdirSync, readFileSync } from "node:fs";
import { dirname } from "node:path";
import { expect, test, vi } from "vitest";
import { ACCOUNTANT, AGENT, PLANNER, project, RUN_TRIP, TRIP, withMishaps } from "../support/runs.ts";

const has = (text: string) => expect.stringContaining(text);

test("a full disk stops the run before more is paid for, and leaves whole lines", async () => {
  const { json, fileOf, asked } = await project(TRIP);
  const run = await json(RUN_TRIP, withMishaps({ DISK_FULL_AT: `request-sent ${ACCOUNTANT}` }));
  expect(run).toMatchObject({ code: 1, status: "interrupted", stderr: has("the disk is full") });
  expect([readFileSync(fileOf(run), "utf8").slice(-2), asked()]).toEqual(["}\n", [PLANNER]]);
  expect([(await json(["resume", run.id])).code, asked()]).toEqual([0, [PLANNER, ACCOUNTANT, AGENT]]);
});

test("a read-only folder is told before anything is sent", async () => {
  const { model, cli } = await project(TRIP);
  const { code, stderr } = await cli(RUN_TRIP, withMishaps({ READ_ONLY: "1" }));
  expect([code, stderr, model.requests]).toEqual([2, has("(EROFS). Make the folder writable"), []]);
});

test("a run whose output nobody reads still ends", async () => {
  const { startCli, runs } = await project(TRIP);
  const { child, result } = startCli(RUN_TRIP);
  child.stdout.destroy();
  child.stderr.destroy();
  expect([(await result).code, await runs.list()]).toMatchObject([0, [{ status: "completed" }]]);
});

test("Ctrl-C hangs up on the model, keeps the finished roles, and says how to go on", async () => {
  const { model, startCli, runs, cli, fileOf, asked } = await project(TRIP);
  model.scriptRole(ACCOUNTANT, { breaks: "hang" });
  const { child, result } = startCli(RUN_TRIP);
  await vi.waitFor(() => expect(asked()).toHaveLength(2), 30_000);
  child.kill("SIGINT");

  expect(await result).toMatchObject({ code: 130, stderr: expect.stringMatching(/interrupted.*rolechain resume/s) });
  const [run] = await runs.list();
  expect(readdirSync(dirname(fileOf(run)))).toEqual([".gitignore", `${run.id}.jsonl`]);
  expect([(await cli(["resume", run.id])).code, asked()]).toEqual([0, [PLANNER, ACCOUNTANT, ACCOUNTANT, AGENT]]);
});

test("no control character from a model or a service reaches the terminal raw", async () => {
  const noise = "\x1b]0;title\x07\x9b2J\r\u202e";
  const { model, cli, runs } = await project(TRIP);
  model.script(
    { status: 529, retryAfter: 0, message: noise },
    { merge: { outcome: "question", message: `When? ${noise}.` } },
    { fields: { Hotel: `Casa ${noise} Azul` }, merge: { summary: noise } },
    {},
    `Booked ${noise}.`,
  );
  const first = await cli(RUN_TRIP);
  const [{ id }] = await runs.list();
  const live = await cli(["resume", id, "--answer", "In May"], withMishaps({ AS_TERMINAL: "1", NO_COLOR: "1" }));
  const outputs = [first, live, await cli(["runs", id]), await cli(["runs", id, "--format", "json"])];
  for (const { stdout, stderr } of outputs) {
    const shown = (stdout + stderr).replaceAll("\x1b[1G\x1b[2K", "");
    expect(shown).toContain("\\u001b]0;title");
    expect(shown).not.toMatch(/(?!\n)[\p{Cc}\u202e]/u);
  }
});
