import { execFileSync } from "node:child_process";
import { appendFileSync, readdirSync, readFileSync, utimesSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test, vi } from "vitest";
import { answerOf, openGates, spendingOf } from "../../client/src/runtime/engine/state.ts";
import { Journal } from "../../client/src/runtime/journal/index.ts";
import { cleanEnvironment } from "../support/cli.ts";
import { TEST_KEY } from "../support/model-server.ts";
import { ACCOUNTANT, AGENT, APPROVE, PLANNER, project, RUN_TRIP, roleOf, TRIP, withSettings } from "../support/runs.ts";

const GATED = withSettings(`roles:\n  ${PLANNER}: { approve: true }`);

test("holds each request as it was sent, the replies and the decisions, and neither key nor address", async () => {
  const { model, run, resume, fileOf } = await project(GATED);
  model.scriptRole(ACCOUNTANT, { status: 400, message: `No credit for ${TEST_KEY}` });
  const state = await resume(await resume(await run(), APPROVE));
  const text = readFileSync(fileOf(state), "utf8");
  const events = text.split(/(?<=\n)/).map((line) => JSON.parse(line));

  expect(events[0]).toMatchObject({ type: "run-started", format: 1 });
  const sent = events.filter(({ type }) => type === "request-sent").map(({ request }) => request);
  expect(sent.map(({ system, messages, schema }) => [system.join("\n\n"), messages[0].text, schema])).toEqual(
    model.requests.map(({ system, text, schema }) => [system, text, schema]),
  );
  expect(events.filter(({ type }) => type === "reply-received")).toHaveLength(3);
  expect(events).toContainEqual(expect.objectContaining({ type: "gate-decided", decision: APPROVE }));
  expect([text.includes(TEST_KEY), text.includes(model.url)]).toEqual([false, false]);
});

test("an error names the host to the person, and not in the file", async () => {
  const { model, run, fileOf } = await project(TRIP);
  const { host, hostname } = new URL(model.url);
  model.scriptRole(ACCOUNTANT, { status: 400, message: `No route for ${model.url}/chat nor for 10.1.2.3:80` });
  const state = await run();
  expect(roleOf(state, ACCOUNTANT).problem?.message).toContain(`${host} rejected the request`);
  const text = readFileSync(fileOf(state), "utf8");
  expect(text).toContain("[address] rejected the request (400: No route for http://[address] nor for [address])");
  expect(text).not.toContain(hostname);
});

test("a run in format 1 is read, and can be finished", async () => {
  const sample = readFileSync(new URL("format-1.jsonl", import.meta.url), "utf8");
  const { runs, resume, asked } = await project(TRIP, { ".rolechain/runs/sample.jsonl": sample });
  const run = await runs.load("sample");
  expect(run.roles.map(({ status, round }) => `${status} ${round}`)).toEqual(["done 1", "waiting 1", "pending 1"]);
  expect(roleOf(run, PLANNER)).toMatchObject({
    handoff: { records: [{ Hotel: { value: "Casa Azul" }, Budget: { value: 900, unit: "$" } }] },
    toolUses: [{ tool: "desk/look_up", outcome: "done" }],
  });
  expect([openGates(run), spendingOf(run.roles).output > 0]).toMatchObject([[{ kind: "approve" }], true]);
  await expect(resume(run, APPROVE)).rejects.toThrow(/too old to tell which/);
  const { done } = await runs.resume(run.id, { decision: APPROVE, isAddressNamed: true });
  expect([answerOf(await done), asked()]).toEqual([expect.any(String), [AGENT]]);
});

test.each([
  ["a damaged line", (text: string) => text.replace(/\n.*\n/, "\n{oops\n"), /damaged at line 2/],
  ["a newer format", (text: string) => text.replace('"format":1', '"format":2'), /newer Rolechain/],
  ["no whole line", (text: string) => text.slice(0, 50), /cut off before it began/],
])("a file with %s says so, is left as it is, and can be listed and deleted", async (_, spoil, message) => {
  const { runs, run, resume, fileOf } = await project(GATED);
  const waiting = await run();
  const spoilt = spoil(readFileSync(fileOf(waiting), "utf8"));
  writeFileSync(fileOf(waiting), spoilt);

  await expect(resume(waiting, APPROVE)).rejects.toThrow(message);
  expect(readFileSync(fileOf(waiting), "utf8")).toBe(spoilt);
  expect(await runs.list()).toMatchObject([{ id: waiting.id, status: "failed" }]);
  await runs.delete(waiting.id);
  expect(await runs.list()).toEqual([]);
});

test("a line that is torn in the middle of a letter is cut off by the next resume", async () => {
  const { run, resume, open, fileOf } = await project(GATED);
  const waiting = await run();
  appendFileSync(fileOf(waiting), Buffer.from('{"type":"я').subarray(0, -1));
  await resume(waiting, APPROVE);
  expect((await open().load(waiting.id)).status).toBe("completed");
});

test("of two commands that resume one run, only one proceeds", async () => {
  const { model, run, cli, runs, asked } = await project(GATED);
  const { id } = await run();
  let release = () => {};
  const held = new Promise<string>((resolve) => {
    release = () => resolve("Verdict: fits");
  });
  model.scriptRole(ACCOUNTANT, () => held);
  const both = [1, 2].map(() => cli(["resume", id, "--approve"]));

  expect(await Promise.race(both)).toMatchObject({ code: 2, stderr: expect.stringContaining("another process") });
  await vi.waitFor(() => expect(asked()).toHaveLength(2), 30_000);
  expect((await runs.load(id)).status).toBe("running");
  await expect(runs.delete(id)).rejects.toThrow("another process");
  release();
  expect((await Promise.all(both)).map(({ code }) => code).sort()).toEqual([0, 2]);
  expect(asked()).toEqual([PLANNER, ACCOUNTANT, AGENT]);
});

test("a claim from another machine holds the run while it is kept fresh, and no longer", async () => {
  const { run, resume, fileOf } = await project(GATED);
  const waiting = await run();
  const claim = join(dirname(fileOf(waiting)), `${waiting.id}.another-machine.7.0.lock`);
  writeFileSync(claim, "");
  await expect(resume(waiting, APPROVE)).rejects.toMatchObject({ code: "busy" });
  utimesSync(claim, 0, 0);
  expect((await resume(waiting, APPROVE)).status).toBe("completed");
});

test("git sees no run, and a deleted run leaves nothing", async () => {
  const { root, json, fileOf } = await project(TRIP);
  const git = (...args: string[]) => `${execFileSync("git", args, { cwd: root, env: cleanEnvironment() })}`;
  git("init", "--quiet", "--initial-branch=main");
  const run = await json(RUN_TRIP);
  expect(git("status", "--porcelain")).toBe("?? chain.roles.md\n");

  expect(await json(["runs", run.id, "--delete"])).toMatchObject({ code: 0, deleted: run.id });
  expect(readdirSync(dirname(fileOf(run)))).toEqual([".gitignore"]);
});

test("an id cannot name a file outside the folder of runs", async () => {
  const { root, runs } = await project(TRIP, { "data.jsonl": "{}\n", ".rolechain/runs/.gitignore": "*\n" });
  await expect(runs.delete("../../data")).rejects.toMatchObject({ code: "unknown-run" });
  expect(readdirSync(root)).toContain("data.jsonl");
});

test("runs that begin together get ids of their own", async () => {
  const { runs, run } = await project(GATED);
  const { plan, inputs } = await run();
  const started = await Promise.all(Array.from({ length: 300 }, () => runs.start({ plan, inputs, provider: "paste" })));
  await Promise.all(started.map(({ done }) => done));
  expect(new Set((await runs.list()).map(({ id }) => id)).size).toBe(301);
});

test("a new run never overwrites the file of another", async () => {
  const { run, fileOf } = await project(GATED);
  const file = fileOf(await run());
  const before = readFileSync(file, "utf8");
  const first = JSON.parse(before.slice(0, before.indexOf("\n")));

  await expect(new Journal(join(dirname(file), "../..")).create(first)).rejects.toThrow(/EEXIST/);
  expect(readFileSync(file, "utf8")).toBe(before);
});
