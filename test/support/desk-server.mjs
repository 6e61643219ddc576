// An MCP server on stdio that misbehaves on request. It notes its start and each call in `desk.log`, in its folder,
// and its process id in `desk.pid`.
import { appendFileSync, existsSync, writeFileSync } from "node:fs";
import { createInterface } from "node:readline";

const note = (line) => appendFileSync("desk.log", `${line}\n`);
const reply = (id, result) => process.stdout.write(`${JSON.stringify({ jsonrpc: "2.0", id, result })}\n`);
const text = (words) => ({ content: [{ type: "text", text: words }] });

/** A tool fails only the first time, so that a resumed run can finish. */
function once(fail) {
  return (id) => {
    if (existsSync("failed-once")) return reply(id, text("Done."));
    writeFileSync("failed-once", "");
    fail(id);
  };
}

const TOOLS = {
  look_up: (id) => reply(id, text("The desk has rooms.")),
  environment: (id) => reply(id, text(JSON.stringify(process.env))),
  echo: (id, line) => reply(id, text(line)),
  stumble: (id) =>
    console.log(JSON.stringify({ jsonrpc: "2.0", id, error: { code: -32603, message: "The ledger is locked" } })),
  flood: (id) => reply(id, text("word ".repeat(100_000))),
  hang: once(() => {}),
  die: once(() => process.stderr.write("out of paper\n", () => process.exit(1))),
  garble: once((id) => reply(id, { content: "not a list" })),
};

note("started");
writeFileSync("desk.pid", `${process.pid}`);
for await (const line of createInterface({ input: process.stdin })) {
  const { id, method, params } = JSON.parse(line);
  if (method === "initialize") {
    const serverInfo = { name: "desk", version: "1" };
    reply(id, { protocolVersion: params.protocolVersion, capabilities: { tools: {} }, serverInfo });
  } else if (method === "tools/list") {
    reply(id, { tools: Object.keys(TOOLS).map((name) => ({ name, inputSchema: { type: "object" } })) });
  } else if (method === "tools/call") {
    note(params.name);
    TOOLS[params.name](id, line);
  }
}
