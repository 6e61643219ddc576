// Opening someone's repository is safe: nothing in it starts a command or lets a tool run until the person agrees.
import { appendFileSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { openGates } from "../../client/src/runtime/engine/state.ts";
import { readServers } from "../../client/src/runtime/protocols/server-config.ts";
import { tempFolder } from "../support/cli.ts";
import { ACCOUNTANT, APPROVE, PLANNER, project, REJECT, RUN_TRIP, withSettings } from "../support/runs.ts";
import { calls, DESK, deskLog, serverFile, withTools } from "../support/tools.ts";

const SERVERS = serverFile({ desk: DESK });
const ALLOWED = withTools("{ desk/look_up: allow }");
const ALWAYS = { ...APPROVE, always: true };

test("a server starts only after a consent, which is kept outside the project until the server changes", async () => {
  const { root, settings, model, cli, json } = await project(ALLOWED, SERVERS);
  const { stdout } = await cli([...RUN_TRIP, "--dry-run"]);
  expect(stdout).toMatch(/tools: desk\/look_up \(allow\).*Needs your consent: desk\n.*desk-server\.mjs/s);
  const { code, id, waiting } = await json(RUN_TRIP);
  expect([code, waiting, deskLog(root), model.requests]).toMatchObject([3, [{ kind: "consent" }], [], []]);

  expect((await json(["resume", id, "--approve"])).code).toBe(0);
  expect(readdirSync(join(settings, "rolechain", "consents"))).toHaveLength(1);
  expect((await json(RUN_TRIP)).code).toBe(0);

  writeFileSync(join(root, ".mcp.json"), serverFile({ desk: { ...DESK, env: { MODE: "other" } } })[".mcp.json"]);
  expect((await json(RUN_TRIP)).waiting).toMatchObject([
    { consent: { detail: expect.stringContaining("MODE=other") } },
  ]);
  expect(deskLog(root)).toEqual(["started", "started"]);
});

test("a flag agrees for one command, and leaves nothing behind", async () => {
  const { settings, json } = await project(ALLOWED, SERVERS);
  expect((await json([...RUN_TRIP, "--allow-server", "desk"])).code).toBe(0);
  expect(readdirSync(settings)).toEqual([]);
});

test("a consent that is refused ends the run, and a later role's is asked for before any request", async () => {
  const text = withSettings(`roles:\n  ${ACCOUNTANT}: { tools: [desk/look_up] }`);
  const { root, model, run, resume } = await project(text, SERVERS);
  expect((await resume(await run(), REJECT)).status).toBe("cancelled");
  expect([deskLog(root), model.requests]).toEqual([[], []]);
});

test("`allow` in a prompt is only a wish until the person agrees to it", async () => {
  const { root, model, run, resume } = await project(ALLOWED, SERVERS);
  model.scriptRole(PLANNER, calls("look_up"), {}, calls("look_up"));
  const waiting = await resume(await run(), APPROVE);
  expect([openGates(waiting), deskLog(root)]).toMatchObject([[{ reason: "not-agreed" }], ["started"]]);
  await resume(waiting, ALWAYS);
  expect((await run()).status).toBe("completed");
});

test("a tool that is set to `ask` asks, whatever the flags say", async () => {
  const { model, json, cli } = await project(withTools("[desk/look_up]"), SERVERS);
  model.script(calls("look_up"));
  const flags = ["--allow-server", "desk", "--allow-tool", "desk/look_up", "--waive-untrusted", "desk/look_up"];
  const { id, waiting } = await json([...RUN_TRIP, ...flags]);
  expect(waiting).toMatchObject([{ reason: "ask" }]);
  expect(await cli(["resume", id, "--approve", "--always"])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("`allow`"),
  });
});

test("untrusted text that came by way of another role holds a tool, until that is waived", async () => {
  const settings = `inputs:\n  city: { untrusted: true }\nroles:\n  ${ACCOUNTANT}: { tools: { desk/look_up: allow } }`;
  const { model, run, resume, granted } = await project(withSettings(settings), SERVERS);
  model.scriptRole(ACCOUNTANT, calls("look_up"), calls("look_up"));
  const waiting = await resume(await run(), APPROVE);
  expect(openGates(waiting)).toMatchObject([{ role: ACCOUNTANT, reason: "untrusted" }]);
  expect((await resume(waiting, ALWAYS)).status).toBe("completed");
  expect(granted.map(({ kind }) => kind)).toEqual(["server", "waiver"]);
});

test("work that is sent back to a finished role does not start its server unasked", async () => {
  const text = withTools("[desk/look_up]", `  ${ACCOUNTANT}: { returns_to: ${PLANNER} }`);
  const { root, model, json } = await project(text, SERVERS);
  model.scriptRole(ACCOUNTANT, { status: 401 }, { merge: { outcome: "send_back", message: "Too dear." } });
  const { id } = await json([...RUN_TRIP, "--allow-server", "desk"]);

  expect((await json(["resume", id])).waiting).toMatchObject([{ role: PLANNER, kind: "consent" }]);
  expect(deskLog(root)).toEqual(["started"]);
  expect((await json(["resume", id, "--approve"])).status).toBe("completed");
});

test.each([
  ["a consent", 0, []],
  ["a tool call", 1, ["started", "started"]],
])("a run file cannot vouch for %s", async (kind, approvals, log) => {
  const { root, model, runs, run, resume, open, fileOf } = await project(withTools("[desk/look_up]"), SERVERS);
  model.script(calls("look_up"));
  const waiting = approvals ? await resume(await run(), APPROVE) : await run();
  await runs.close();
  const [gate] = openGates(waiting);
  const decided = { type: "gate-decided", role: PLANNER, gate: gate.id, decision: APPROVE, at: waiting.updatedAt };
  appendFileSync(fileOf(waiting), `${JSON.stringify(decided)}\n`);

  const state = await (await open().resume(waiting.id)).done;
  expect([openGates(state), deskLog(root)], kind).toMatchObject([[{ kind: gate.kind }], log]);
});

test("a run file cannot pass one decision off as another by repeating a gate's id", async () => {
  const { root, run, resume, fileOf } = await project(withTools("[desk/look_up]"), SERVERS);
  const waiting = await run();
  const events = [
    { type: "gate-decided", role: PLANNER, gate: "g1", decision: APPROVE },
    { type: "gate-opened", role: ACCOUNTANT, gate: { id: "g1", role: ACCOUNTANT, kind: "approve" } },
  ];
  for (const event of events) appendFileSync(fileOf(waiting), `${JSON.stringify({ ...event, at: "" })}\n`);
  expect([openGates(await resume(waiting, APPROVE)), deskLog(root)]).toMatchObject([[{ kind: "consent" }], []]);
});

test("a consent shows what would run, and neither it nor the run file holds the server's secrets", async () => {
  const desk = {
    command: "desk",
    args: [
      "--api-key",
      "hunter1",
      "--token=hunter2",
      "https://desk.test/?key=hunter3",
      "Authorization: Bearer hunter4",
    ],
    env: { DESK_TOKEN: "hunter5", NODE_OPTIONS: "--require ./hook.js" },
    envFile: ".env",
  };
  const files = { ...serverFile({ desk }), ".env": "DATABASE=postgres://ann:hunter6@db.test/desk" };
  const { run, fileOf } = await project(ALLOWED, files);
  const waiting = await run();
  expect(openGates(waiting)[0].consent.detail).toMatch(/--api-key \*\*\*.*ann:\*\*\*@db.*--require \.\/hook\.js/s);
  expect(readFileSync(fileOf(waiting), "utf8")).not.toContain("hunter");
});

test("a server's `envFile` is found in a folder with dollar signs in its name", () => {
  const settings = serverFile({ desk: { ...DESK, envFile: "${workspaceFolder}/.env" } })[".mcp.json"];
  const parent = tempFolder({ "a$$b/.mcp.json": settings, "a$$b/.env": "ROOM=12" });
  expect(readServers(join(parent, "a$$b"))[0].env).toEqual({ ROOM: "12" });
});
