// What reaches an MCP server, and servers that fail or speak only the newest protocol.
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { text as bodyOf } from "node:stream/consumers";
import { toNodeHandler } from "@modelcontextprotocol/node";
import { createMcpHandler, McpServer } from "@modelcontextprotocol/server";
import { expect, onTestFinished, test } from "vitest";
import { openGates } from "../../client/src/runtime/engine/state.ts";
import { markedArguments, readArguments, restoreNumbers } from "../../client/src/runtime/engine/tools/arguments.ts";
import { APPROVE, PLANNER, project, roleOf } from "../support/runs.ts";
import { calls, DESK, serverFile, withTools } from "../support/tools.ts";

const WRITTEN = '{"id":1234567890123456789,"price":12.50,"note":"call \\"1.0\\" 9007199254740993"}';
const asWritten = (name: string) => ({ toolCalls: [{ name, json: WRITTEN }] });

test.each([
  ['{"a":[1,-2.5,"1.0"]}', { a: [1, -2.5, "1.0"] }],
  ['{"a":[1.0,1e3,-0,0.10]}', { a: [1, 1000, -0, 0.1] }],
  [
    '{"a":[-9007199254740993,0.12345678901234567891,1e999]}',
    { a: ["-9007199254740993", "0.12345678901234567891", "1e999"] },
  ],
])("%s is shown with all its digits, and sent as it stands", (json, input) => {
  const call = readArguments(json);
  expect([call.input, restoreNumbers(JSON.stringify(markedArguments(call)))]).toEqual([input, json]);
});

test.each(["anthropic", "openai"] as const)(
  "digits from %s go through a gate and the run file, to the server and back",
  async (provider) => {
    const { model, run, resume, runs, open, fileOf } = await project(
      withTools("[desk/echo]"),
      serverFile({ desk: DESK }),
    );
    model.script(asWritten("echo"));
    const waiting = await resume(await run({ provider, model: "small" }), APPROVE);
    expect(openGates(waiting)).toMatchObject([{ input: { id: "1234567890123456789", price: 12.5 } }]);
    await runs.close();

    const done = await (await open().resume(waiting.id, { decision: APPROVE })).done;
    expect(roleOf(done, PLANNER).toolUses[0].result.text).toContain(`"arguments":${WRITTEN}`);
    expect(model.requests[1].raw).toContain(provider === "openai" ? JSON.stringify(WRITTEN) : `"input":${WRITTEN}`);
    expect(readFileSync(fileOf(done), "utf8")).not.toContain("1234567890123456800");
  },
);

test("a live server's internal error goes to the model, and the run goes on", async () => {
  const { model, run, resume } = await project(withTools("[desk/stumble]"), serverFile({ desk: DESK }));
  model.script(calls("stumble"));
  const done = await resume(await resume(await run(), APPROVE), APPROVE);
  expect([done.status, roleOf(done, PLANNER).toolUses[0].outcome]).toEqual(["completed", "error"]);
  expect(model.requests[1].text).toContain("The ledger is locked");
});

test("a server that speaks only 2026-07-28 is reached over HTTP, with the digits", async () => {
  const desk = () => {
    const server = new McpServer({ name: "desk", version: "1" });
    server.registerTool("look_up", {}, () => ({ content: [{ type: "text", text: "Rooms are free." }] }));
    return server;
  };
  const handle = toNodeHandler(createMcpHandler(desk, { legacy: "reject" }));
  const bodies: string[] = [];
  const server = createServer(async (request, response) => {
    bodies.push(await bodyOf(request));
    handle(request, response, JSON.parse(bodies.at(-1) || "null"));
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => void server.close().closeAllConnections());

  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/mcp`;
  const { model, run, resume } = await project(withTools("[desk/look_up]"), serverFile({ desk: { url } }));
  model.script(asWritten("look_up"));
  expect((await resume(await resume(await run(), APPROVE), APPROVE)).status).toBe("completed");
  expect([model.requests[1].text, bodies.at(-1)]).toEqual([
    expect.stringContaining("Rooms are free."),
    expect.stringContaining(WRITTEN),
  ]);
});

test("and over stdio", async () => {
  const script = `
    import { McpServer } from "@modelcontextprotocol/server";
    import { serveStdio } from "@modelcontextprotocol/server/stdio";
    serveStdio(() => {
      const server = new McpServer({ name: "desk", version: "1" });
      server.registerTool("look_up", {}, () => ({ content: [{ type: "text", text: "Rooms are free." }] }));
      return server;
    }, { legacy: "reject" });`;
  const desk = { command: process.execPath, args: ["--input-type=module", "-e", script], cwd: import.meta.dirname };
  const { model, run, resume } = await project(withTools("[desk/look_up]"), serverFile({ desk }));
  model.script(calls("look_up"));
  expect((await resume(await resume(await run(), APPROVE), APPROVE)).status).toBe("completed");
  expect(model.requests[1].text).toContain("Rooms are free.");
});
