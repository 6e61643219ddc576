import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import * as vscode from "vscode";

export function write(name: string, text: string) {
  const path = join(vscode.workspace.workspaceFolders?.[0]?.uri.fsPath as string, name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
  return vscode.Uri.file(path);
}

export async function open(name: string, text: string) {
  return (await vscode.window.showTextDocument(write(name, text), { preview: false })).document;
}

export async function until<Value>(what: string, look: () => Value | PromiseLike<Value>) {
  for (const deadline = Date.now() + 120_000; Date.now() < deadline; await pause(100)) {
    const value = await look();
    if (value) return value as NonNullable<Value>;
  }
  throw new Error(`Gave up waiting for ${what}.`);
}

/** The id of the language server that this extension host has started, if any. */
export function serverProcess() {
  const listing =
    process.platform === "win32"
      ? execFileSync("powershell", [
          "Get-CimInstance Win32_Process | % { '{0} {1} {2}' -f $_.ProcessId, $_.ParentProcessId, $_.CommandLine }",
        ])
      : execFileSync("ps", ["-A", "-ww", "-o", "pid=,ppid=,args="]);
  const child = new RegExp(`^\\s*(\\d+)\\s+${process.pid}\\s.*dist[\\\\/]cli\\.js"? lsp`, "m").exec(String(listing));
  return child ? Number(child[1]) : undefined;
}
