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
