import assert from "node:assert/strict";
import * as vscode from "vscode";
import { open, until } from "./workspace.ts";

describe("activation", () => {
  it("loads for plain Markdown and leaves its language alone", async () => {
    const document = await open("notes.md", "Maybe buy milk.\n");
    await until("the extension", () => vscode.extensions.getExtension("rolechain.rolechain")?.isActive);
    assert.equal(document.languageId, "markdown");
  });

  it("gives a role file its own language", async () => {
    assert.equal((await open("empty.roles.md", "")).languageId, "rolechain");
  });
});
