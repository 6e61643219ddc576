import { expect, test, vi } from "vitest";
import * as vscode from "vscode";
import { chooseModel } from "../../client/src/vscode/models/picker.ts";

vi.mock("vscode", () => ({
  window: { showQuickPick: async () => ({ provider: "vscode" }), showInputBox: vi.fn() },
  workspace: { getConfiguration: () => new Map() },
}));
vi.mock("../../client/src/vscode/models/providers.ts", () => ({
  connect: () => Promise.reject(new Error("No list. [Retry](command:workbench.action.quit)")),
}));

test("a service's error cannot put a link into the box that asks for a model", async () => {
  await chooseModel({} as vscode.ExtensionContext);
  expect(vscode.window.showInputBox).toHaveBeenCalledWith(
    expect.objectContaining({ prompt: "No list. [Retry] (command:workbench.action.quit)" }),
  );
});
