import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { PLANNER, withSettings } from "./runs.ts";

const FILESYSTEM = createRequire(import.meta.url).resolve("@modelcontextprotocol/server-filesystem/dist/index.js");

/** The real filesystem server, on the project's folder. */
export const FILES = { command: process.execPath, args: [FILESYSTEM, "${workspaceFolder}"] };
export const DESK = { command: process.execPath, args: [fileURLToPath(new URL("desk-server.mjs", import.meta.url))] };

export function serverFile(servers: Record<string, unknown>): Record<string, string> {
  return { ".mcp.json": JSON.stringify({ mcpServers: servers }) };
}

/** The trip, with these tools for its first role. */
export function withTools(tools: string, more = ""): string {
  return withSettings(`roles:\n  ${PLANNER}: { tools: ${tools} }\n${more}`.trim());
}

export function calls(name: string, input: unknown = {}) {
  return { toolCalls: [{ name, input }] };
}

/** What the desk server has seen: "started", and the name of each tool that was called. */
export function deskLog(root: string): string[] {
  const path = join(root, "desk.log");
  return existsSync(path) ? readFileSync(path, "utf8").trim().split("\n") : [];
}

/** Whether the desk server that started last is still there. */
export function isDeskUp(root: string): boolean {
  try {
    return process.kill(Number(readFileSync(join(root, "desk.pid"), "utf8")), 0);
  } catch {
    return false;
  }
}
