// What may happen to a run, and to its tool server, while it waits at a gate.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { openGates, resumeCommands, runResult } from "#runtime";
import { accept, served } from "../support/mcp.ts";
import { APPROVE, PLANNER, project, REJECT, RUN_TRIP, TRIP, TRIP_INPUTS, withSettings } from "../support/runs.ts";
import { calls, DESK, deskLog, isDeskUp, serverFile, withTools } from "../support/tools.ts";

const SERVERS = serverFile({ desk: DESK });
const ASKING = withTools("[desk/*]");
const END = { kind: "end" } as const;
const CHANGED = { ...DESK, env: { MODE: "other" } };
const rewrite = (root: string, servers: object) =>
  writeFileSync(join(root, ".mcp.json"), JSON.stringify({ mcpServers: servers }));

async function atToolGate(tool = "look_up") {
  const made = await project(ASKING, SERVERS);
  made.model.script(calls(tool));
  return { ...made, waiting: await made.resume(await made.run(), APPROVE) };
}

test("ending a run at a tool gate calls nothing, asks no model, and stops the server", async () => {
  const { root, model, resume, waiting } = await atToolGate();
  expect(isDeskUp(root)).toBe(true);
  // Ending needs no readable settings either.
  writeFileSync(join(root, ".mcp.json"), "{");
  const ended = await resume(waiting, END);
  expect([ended.status, openGates(ended), model.requests.length]).toEqual(["cancelled", [], 1]);
  expect([deskLog(root), isDeskUp(root)]).toEqual([["started"], false]);
});

test("`end` is taken by every other gate too", async () => {
  const { run, resume } = await project(withSettings(`roles:\n  ${PLANNER}: { approve: true }`));
  for (const provider of ["anthropic", "paste"] as const)
    expect((await resume(await run({ provider }), END)).status).toBe("cancelled");
});

test("--end needs no consent to the server, and the process that held the server lets it go", async () => {
  const { root, runs, json, waiting } = await atToolGate();
  expect(resumeCommands(waiting, root).at(-1)).toMatch(/--gate g2 --end$/);
  expect(await json(["resume", waiting.id, "--end"])).toMatchObject({ code: 1, status: "cancelled", waiting: [] });
  await runs.list();
  expect(isDeskUp(root)).toBe(false);
});

test("the MCP server's form can end a run at a tool gate", async () => {
  const options = { flags: ["--allow-server", "desk"], person: () => accept({ decision: "end" }) };
  const { folder, model, call } = await served({ "trip.roles.md": ASKING, ...SERVERS }, options);
  model.script(calls("look_up"));
  expect((await call("trip", TRIP_INPUTS)).data.status).toBe("cancelled");
  expect([deskLog(folder), isDeskUp(folder)]).toEqual([["started"], false]);
});

test("a server that changes while its consent is asked is asked about again, and nothing is granted", async () => {
  const { root, run, resume, granted } = await project(ASKING, SERVERS);
  const waiting = await run();
  rewrite(root, { desk: CHANGED });
  const again = await resume(waiting, APPROVE);
  expect(openGates(again)).toMatchObject([{ consent: { detail: expect.stringContaining("MODE=other") } }]);
  expect([granted, deskLog(root)]).toEqual([[], []]);
  expect((await resume(again, APPROVE)).status).toBe("completed");
});

test("a call is not made on a server that changed while it waited", async () => {
  const { root, resume, waiting } = await atToolGate();
  rewrite(root, { desk: CHANGED });
  const asked = await resume(waiting, APPROVE);
  expect([openGates(asked), isDeskUp(root)]).toMatchObject([[{ kind: "consent" }], false]);
  expect(openGates(await resume(asked, APPROVE))).toMatchObject([{ kind: "tool" }]);
  expect(deskLog(root)).toEqual(["started", "started"]);
});

test("a change to another server leaves this one running", async () => {
  const { root, resume, waiting } = await atToolGate();
  rewrite(root, { desk: DESK, other: CHANGED });
  expect([(await resume(waiting, APPROVE)).status, deskLog(root)]).toEqual(["completed", ["started", "look_up"]]);
});

test("a finished run says that a call which was cut short may have taken effect", async () => {
  const { root, runs, resume, cli, waiting } = await atToolGate("hang");
  await runs.resume(waiting.id, { decision: APPROVE });
  await vi.waitUntil(() => deskLog(root).includes("hang"), 30_000);
  expect(runResult(await runs.load(waiting.id)).roles[0].cutShort).toBeUndefined();
  await runs.stop(waiting.id);
  const done = await resume(await resume(waiting), REJECT);
  expect([done.status, runResult(done).roles[0].cutShort]).toMatchObject(["completed", [{ tool: "desk/hang" }]]);
  expect((await cli(["runs", done.id])).stdout).toContain("desk/hang was cut short, and may have taken effect");
});

test("a misspelt tool is offered only the command that reads the corrected file", async () => {
  const { cli } = await project(withTools("[desk/lookup]"), SERVERS);
  const { stderr } = await cli([...RUN_TRIP, "--allow-server", "desk"]);
  expect(stderr.match(/rolechain resume .*/g)).toEqual([expect.stringContaining("--from")]);
});

test("a pasted reply is not thrown away by a move to a model", async () => {
  const { run, runs } = await project(TRIP);
  const { id } = await run({ provider: "paste" });
  const decision = { kind: "answer", text: "Hotel: Casa Azul" } as const;
  await expect(runs.resume(id, { decision, provider: "anthropic" })).rejects.toThrow(/reply would be lost/);
});
