// Runs first, before any other file has woken the server.
import assert from "node:assert/strict";
import { setTimeout as pause } from "node:timers/promises";
import * as vscode from "vscode";
import { open, serverProcess, until, write } from "./workspace.ts";

const extension = () => vscode.extensions.getExtension("rolechain.rolechain");

describe("activation", () => {
  it("starts no server for plain Markdown, and leaves its language alone", async () => {
    const document = await open("notes.md", "Maybe buy milk.\n");
    await until("the extension", () => extension()?.isActive);
    await pause(2000);
    assert.equal(document.languageId, "markdown");
    assert.equal(serverProcess(), undefined);
  });

  it("starts the server for Markdown inside a plugin, which may be one of its commands", async () => {
    write("kit/.claude-plugin/plugin.json", '{ "name": "kit" }');
    const document = await open("kit/flows/tidy.md", "Tidy the changelog.\n");
    await until("the server", serverProcess);
    assert.equal(document.languageId, "markdown");
  });

  it("offers to run a role file", async () => {
    const document = await open("empty.roles.md", "Role 1: Proofreader\n");
    assert.equal(document.languageId, "rolechain");
    await until("the CodeLens", async () => {
      const lenses = await vscode.commands.executeCommand<vscode.CodeLens[]>(
        "vscode.executeCodeLensProvider",
        document.uri,
      );
      return lenses.some(({ command }) => command?.command === "rolechain.run");
    });
  });

  it("registers every command of the manifest", async () => {
    const registered = await vscode.commands.getCommands();
    const declared: { command: string }[] = extension()?.packageJSON.contributes.commands;
    assert.deepEqual(
      declared.filter(({ command }) => !registered.includes(command)),
      [],
    );
  });

  it("lets no workspace set an address", async () => {
    const settings = vscode.workspace.getConfiguration("rolechain");
    for (const key of ["anthropic.baseUrl", "openai.baseUrl"]) {
      await assert.rejects(async () =>
        settings.update(key, "http://127.0.0.1:1", vscode.ConfigurationTarget.Workspace),
      );
    }
  });
});
