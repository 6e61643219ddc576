import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { createServer, type RequestListener } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { toNodeHandler } from "@modelcontextprotocol/node";
import { createMcpHandler, McpServer } from "@modelcontextprotocol/server";
import { expect, onTestFinished, test, vi } from "vitest";
import { openGates } from "../../client/src/runtime/engine/state.ts";
import { TEST_KEY } from "../support/model-server.ts";
import { APPROVE, PLANNER, project, REJECT, RUN_TRIP, roleOf } from "../support/runs.ts";
import { calls, DESK, deskLog, serverFile, withTools } from "../support/tools.ts";

const ANY_TOOL = withTools('{ "desk/*": allow }');
const unasked = (tool: string) => ["--allow-server", "desk", "--waive-untrusted", `desk/${tool}`];

async function listening(listener: RequestListener): Promise<string> {
  const server = createServer(listener).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}/mcp`;
}

test.each([
  ["hang", { timeout: 3000 }, /desk\/hang gave no result in 3 s/],
  ["die", {}, /desk\/die died.*Resume/],
  ["garble", {}, /desk\/garble died or gave a malformed result/],
])(
  "a tool that does `%s` fails the run, and is called again only when a person says so",
  async (tool, more, message) => {
    const { root, model, json } = await project(ANY_TOOL, serverFile({ desk: { ...DESK, ...more } }));
    model.script(calls(tool));
    const { code, id, roles } = await json([...RUN_TRIP, ...unasked(tool)]);
    expect([code, roles[0].error]).toEqual([1, { code: "tool", message: expect.stringMatching(message) }]);

    const resumed = await json(["resume", id, ...unasked(tool)]);
    expect(resumed).toMatchObject({ code: 3, waiting: [{ kind: "tool", reason: "interrupted" }] });
    expect(deskLog(root).filter((line) => line === tool)).toHaveLength(1);
    expect(await json(["resume", id, "--approve", ...unasked(tool)])).toMatchObject({ code: 0 });
    expect(model.requests).toHaveLength(4);
  },
);

test("a call that was in flight at a crash can be given up, and the model is told that its outcome is unknown", async () => {
  const { root, model, startCli, runs, json } = await project(ANY_TOOL, serverFile({ desk: DESK }));
  model.script(calls("hang"));
  const { child, result } = startCli([...RUN_TRIP, ...unasked("hang")]);
  await vi.waitFor(() => expect(deskLog(root)).toContain("hang"), 30_000);
  child.kill("SIGKILL");
  await result;

  const [{ id }] = await runs.list();
  expect((await json(["resume", id, ...unasked("hang")])).waiting).toMatchObject([{ reason: "interrupted" }]);
  expect((await json(["resume", id, "--reject", ...unasked("hang")])).status).toBe("completed");
  expect(model.requests[1].text).toContain("whether it took effect is not known");
  expect(deskLog(root).filter((line) => line === "hang")).toHaveLength(1);
});

test.each([
  ["is not installed", { command: "rolechain-no-such-server" }, /did not start.*(ENOENT|closed)/],
  [
    "dies at once",
    {
      command: process.execPath,
      args: ["-e", "process.stdin.once('data', () => { console.error('no licence'); process.exit(1) })"],
    },
    /did not start.*no licence/,
  ],
  ["has no command", {}, /neither a command nor an HTTP address/],
  ["needs a variable that is not set", { ...DESK, env: { KEY: "${ROLECHAIN_UNSET}" } }, /ROLECHAIN_UNSET/],
])("a server that %s fails the run at no cost, and a mended one lets it go on", async (_, desk, message) => {
  const { root, model, run, resume } = await project(ANY_TOOL, serverFile({ desk }));
  const failed = await resume(await run(), APPROVE);
  expect([roleOf(failed, PLANNER).problem.message, model.requests]).toEqual([expect.stringMatching(message), []]);

  writeFileSync(join(root, ".mcp.json"), serverFile({ desk: DESK })[".mcp.json"]);
  expect((await resume(await resume(failed), APPROVE)).status).toBe("completed");
});

test.each([
  [{}, "the project has no MCP server"],
  [serverFile({ files: DESK }), 'No MCP server is named "desk"'],
  [{ ".mcp.json": "{ oops" }, "is not valid JSON"],
])("with the files %j no run is made", async (files, message) => {
  const { start, runs } = await project(ANY_TOOL, files);
  await expect(start()).rejects.toThrow(message);
  expect(await runs.list()).toEqual([]);
});

test("the command ends even when its server has left a process behind that holds the pipes", async () => {
  const wrapper = `
    const stray = child_process.spawn(process.execPath, ["-e", "setTimeout(() => {}, 600000)"], { stdio: ["ignore", 1, 2] });
    fs.writeFileSync("stray.pid", String(stray.pid));
    import(url.pathToFileURL(process.argv[1]));`;
  const { root, json } = await project(
    ANY_TOOL,
    serverFile({ desk: { ...DESK, args: ["-e", wrapper, ...DESK.args] } }),
  );
  onTestFinished(() => void process.kill(Number(readFileSync(join(root, "stray.pid"), "utf8"))));
  expect((await json([...RUN_TRIP, "--allow-server", "desk"])).status).toBe("completed");
});

test("a role gets twenty calls, and a result is cut at 50,000 characters", async () => {
  const { root, model, json } = await project(ANY_TOOL, serverFile({ desk: DESK }));
  model.script(calls("flood"), { toolCalls: Array(25).fill({ name: "look_up", input: {} }) });
  expect((await json([...RUN_TRIP, ...unasked("flood"), ...unasked("look_up")])).code).toBe(0);

  expect(deskLog(root).slice(1)).toHaveLength(20);
  const [{ content }] = model.requests[1].body.messages.at(-1).content;
  expect([content.length < 50_200, content]).toEqual([true, expect.stringContaining("was cut off")]);
  expect(model.requests[2].body.tool_choice).toEqual({ type: "none" });
});

test("a server gets the variables that it names, and not the model's key", async () => {
  const desk = { ...DESK, env: { FLOOR: "${env:MY_FLOOR}" } };
  const { model, json } = await project(ANY_TOOL, serverFile({ desk }));
  model.script(calls("environment"));
  await json([...RUN_TRIP, ...unasked("environment")], { env: { MY_FLOOR: "third" } });
  expect(model.requests[1].text).toContain('"FLOOR":"third"');
  expect(model.requests[1].text).not.toContain(TEST_KEY);
});

test("a server in .vscode/mcp.json is reached over HTTP, with its headers", async () => {
  const handle = toNodeHandler(
    createMcpHandler(() => {
      const server = new McpServer({ name: "desk", version: "1" });
      server.registerTool("look_up", {}, () => ({ content: [{ type: "text", text: "Rooms are free." }] }));
      return server;
    }),
  );
  const floors = new Set();
  const url = await listening((request, response) => {
    floors.add(request.headers["x-floor"]);
    handle(request, response);
  });
  const config = `// Shared with the editor\n{ "servers": { "desk": { "url": "${url}", "headers": { "X-Floor": "3" }, } } }`;
  const { model, json } = await project(ANY_TOOL, { ".vscode/mcp.json": config });
  model.script(calls("look_up"));
  expect((await json([...RUN_TRIP, ...unasked("look_up")])).code).toBe(0);
  expect([model.requests[1].text, [...floors]]).toEqual([expect.stringContaining("Rooms are free."), ["3"]]);
});

test("a redirect does not lead a run to an address that was not agreed to", async () => {
  const elsewhere = vi.fn<RequestListener>((_, response) => response.end());
  const location = await listening(elsewhere);
  const url = await listening((_, response) => response.writeHead(307, { location }).end());
  const { run, resume } = await project(ANY_TOOL, serverFile({ desk: { url } }));
  expect(roleOf(await resume(await run(), APPROVE), PLANNER).problem.message).toContain("you have not agreed to");
  expect(elsewhere).not.toHaveBeenCalled();
});

test("a server stays up while its run waits, so that its session outlives an approval", async () => {
  const { root, model, run, resume } = await project(withTools("[desk/look_up]"), serverFile({ desk: DESK }));
  model.script(calls("look_up"), calls("look_up"));
  const second = await resume(await resume(await run(), APPROVE), APPROVE);
  expect(openGates(second)).toMatchObject([{ kind: "tool" }]);
  await resume(second, REJECT);
  expect(deskLog(root)).toEqual(["started", "look_up"]);
});
