// Help with writing a chain. This file is loaded at activation, so each command loads its work by `import()`.
import * as vscode from "vscode";
import type { AssistTask } from "#compiler";
import type { LanguageServer } from "../language/server.ts";
import type { Step } from "./walkthrough.ts";

export function registerAuthoring(context: vscode.ExtensionContext, server: LanguageServer): vscode.Disposable {
  const { registerCommand } = vscode.commands;
  return vscode.Disposable.from(
    registerCommand("rolechain.newChain", async () => (await import("./new-chain.ts")).newChain(context, server)),
    registerCommand("rolechain.assist", async (task: AssistTask) =>
      (await import("./assist.ts")).assist(context, server, task),
    ),
    registerCommand("rolechain.walkthroughStep", async (step: Step) =>
      (await import("./walkthrough.ts")).takeStep(context, step),
    ),
  );
}
